import { openSession } from '../../src/library/session.ts';
import { viewContract } from '../../src/library/testing.ts';
import { layoutOf } from '../boards.js';
import { expect, it } from '../checking.js';
import { itPlaysLikeTheSolution } from '../comparing.js';
import { SessionView as Solution } from './solution/SessionView.ts';
import { SessionView } from './starter/SessionView.ts';

function attach(session, AnyView = SessionView) {
  const parent = document.createElement('div');
  const view = new AnyView(session, parent);
  const root = parent.firstElementChild;
  return {
    picture: () => [...root.querySelectorAll('.row')].map((row) => row.textContent).join(' '),
    text: (selector) => (selector ? root.querySelector(selector) : root).textContent,
    button: (label) => [...root.querySelectorAll('button')].find((button) => button.textContent === label),
    dispose: () => view.dispose(),
    syncWithModel: () => view.syncWithModel(),
  };
}

/** Runs a check on a game that has one cell open, and a clock that the check turns. */
const inGame = (check) => async () => {
  const clock = { time: 0 };
  const session = await openSession({ now: () => clock.time });
  session.playLayout(layoutOf('*.*..'), { row: 0, column: 1 });
  try {
    await check({ session, clock, ...attach(session) });
  } finally {
    await session.close();
  }
};

it(
  'draws again after a move',
  inGame(({ session, picture }) => {
    session.actions.onRightClick(0, 0);
    expect(picture(), 'TODO 1: session.subscribe takes a function, () => this.syncWithModel()').toBe('F2###');
  }),
);

it(
  'shows the session’s clock',
  inGame(({ session, clock, text }) => {
    expect(text('.clock'), 'TODO 2: clockText(state.elapsed) is the text for this.#clock').toBe('00:00');
    clock.time = 65_000;
    session.actions.onRightClick(0, 0);
    expect(text('.clock'), 'TODO 2: keep no time of your own; the session has it, in state.elapsed').toBe('01:05');
    clock.time = 70_000;
    session.setPaused(true);
    expect(text('.clock'), 'TODO 1: the model announces only moves, so subscribe to the session').toBe('01:10');
  }),
);

it(
  'asks the coach for a hint, and shows it while there is one',
  inGame(async ({ session, button, text }) => {
    button('Hint')?.click();
    expect(session.getState().coach.stage, "TODO 3: a button called 'Hint' calls session.coach.showHint()").toBe(
      'look',
    );
    await session.settled();
    expect(text('.hint'), 'TODO 4: coachWording().title(state.coach.hint) is its name').toBe('Mine count');
    session.coach.dismiss();
    expect(text('.hint'), "TODO 4: draw from the state every time; with no hint, the text is ''").toBe('');
  }),
);

// The very checks that the game's own views pass.
for (const { name, run } of viewContract(attach)) it(name, run);

itPlaysLikeTheSolution({
  hint: 'the board, the clock and the hint all come from the session, each time that it changes',
  yours: SessionView,
  solution: Solution,
  gameCount: 12,
  movesAt: (row, column) => [['click', row, column], ['rightClick', row, column], ['wait', 7], ['hint'], ['retry']],
  async start(AnyView, rows) {
    let time = 0;
    const session = await openSession({ now: () => time });
    session.playLayout(layoutOf(rows.join(' ')));
    const { picture, text, button } = attach(session, AnyView);
    return {
      click: (row, column) => session.actions.onLeftClick(row, column),
      rightClick: (row, column) => session.actions.onRightClick(row, column),
      retry: () => session.actions.retry(),
      wait(seconds) {
        time += seconds * 1000;
        // A pause has the session read its clock now, and not at its next tick.
        session.setPaused(true);
        session.setPaused(false);
      },
      hint() {
        button('Hint')?.click();
        return session.settled();
      },
      look: () => `${picture()} ${text('.clock')} ${text('.hint')}`.trim(),
      close: () => session.close(),
    };
  },
});
