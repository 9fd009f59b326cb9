/// <reference lib="dom" preserve="true" />
/** `minesweeper-mvc/testing`: what every view must do, as checks for any test runner. */

import { findSigns } from '../formats/rows.ts';
import type { MineLayout } from '../model/layout.ts';
import type { Session } from '../session/Session.ts';
import { openSession } from './session.ts';

/** A view, as the checks look at it. Each function may return a promise, if the view draws later. */
export interface ViewUnderTest {
  /**
   * The board on show, its rows parted by spaces, as in `F1. #1.`. The signs are the digits, `.` for an empty cell,
   * `#` for a closed one, `F`, `?`, `*` for a mine and `X` for a wrong flag.
   */
  picture(): string | Promise<string>;
  /** All the words on show. They must include "You won" or "You lost" when that is so. */
  text(): string | Promise<string>;
  dispose(): unknown;
  /** If the view can be asked to draw again. */
  syncWithModel?(): unknown;
}

type Attach = (session: Session) => ViewUnderTest | Promise<ViewUnderTest>;

interface Rig {
  readonly session: Session;
  readonly view: ViewUnderTest;
  dispose(): unknown;
  /** Makes moves such as `open 0 1; mark 0 0`, counted from 0. */
  play(moves: string): void;
  shows(picture: string, hint: string): Promise<void>;
  says(words: string, isExpected: boolean, hint: string): Promise<void>;
}

const BOARD = '*..* ...* ...* ****';
const LOOKS = 'getCellLook tells of the mines after a loss';

/** The board's mines, the moves that are made before the view is, and then the check. */
const CHECKS: Record<string, [mines: string, before: string, check: (rig: Rig) => Promise<void>]> = {
  'draws the board as soon as it is made': [
    '*.. ...',
    '',
    ({ shows }) => shows('### ###', 'a view draws itself in its constructor'),
  ],
  'follows opens, floods and marks': [
    '*...* ..... ....*',
    '',
    async ({ play, shows }) => {
      play('open 0 1');
      await shows('#1### ##### #####', 'a view subscribes to the model, and redraws when told');
      play('mark 0 0; mark 0 4; mark 0 4');
      await shows('F1##? ##### #####', 'flags and question marks must differ');
      play('open 2 0');
      await shows('F1.1? 11.2# ...1#', 'one move can change many cells');
    },
  ],
  'attaches late, to a game in progress': [
    BOARD,
    'open 0 1; mark 0 0',
    ({ shows }) => shows('F1## #### #### ####', 'a view draws from the model, not from what it has heard'),
  ],
  'attaches late, to a game that is over': [
    '*.. ..*',
    'open 0 0',
    async ({ shows, says }) => {
      await shows('*## ##*', LOOKS);
      await says('You lost', true, "model.status is 'lost'");
    },
  ],
  'follows a new game of another size': [
    BOARD,
    '',
    async ({ session, play, shows }) => {
      play('open 0 1');
      session.actions.startNewGame({ rowCount: 5, columnCount: 6, mineCount: 3 });
      await shows('###### ###### ###### ###### ######', 'the size can change at every start');
      session.playLayout(layoutOf('*.'));
      await shows('##', 'a board can shrink too');
    },
  ],
  'follows a start on a board that is already under way': [
    BOARD,
    '',
    async ({ session, play, shows }) => {
      play('open 0 1; open 0 0');
      session.takeBack();
      await shows('#1## #### #### ####', 'after a start, draw every cell as the model has it');
    },
  ],
  'shows a win, with every digit and every mine flagged': [
    '*.. ... ...',
    '',
    async ({ play, shows, says }) => {
      await says('You won', false, 'nothing is won yet');
      play('open 2 2');
      await shows('F1. 11. ...', 'a win flags the mines');
      await says('You won', true, "model.status is 'won'");
    },
  ],
  'shows a loss, with the mines and the wrong flags': [
    '*.* ..*',
    '',
    async ({ play, shows, says }) => {
      play('mark 0 1; mark 1 2; open 0 0');
      await shows('*X* ##F', LOOKS);
      await says('You lost', true, "model.status is 'lost'");
    },
  ],
  'shows the mine that was hit as a mine, whatever lies beside it': [
    '**. ...',
    '',
    ({ play, shows }) => {
      play('open 0 0');
      return shows('**# ###', "that cell is open and has a counter too: show a digit only when the look is 'opened'");
    },
  ],
  'forgets the ending when the next game starts': [
    '*.. ...',
    '',
    async ({ session, play, shows, says }) => {
      play('open 0 0');
      await shows('*## ###', LOOKS);
      session.actions.retry();
      await shows('### ###', 'a start closes every cell');
      await says('You lost', false, 'the message belongs to the old game');
    },
  ],
  'draws the same again when asked, and changes nothing': [
    BOARD,
    '',
    async ({ session, view, play, shows }) => {
      play('open 0 1');
      await view.syncWithModel?.();
      await shows('#1## #### #### ####', 'syncWithModel() without a change draws everything');
      expectSame(session.model.moveCount, 1, 'drawing makes no move');
    },
  ],
  'stops listening when disposed': [
    BOARD,
    '',
    async ({ session, view, dispose, play, shows }) => {
      await dispose();
      const before = await view.picture();
      play('open 0 1');
      session.actions.startNewGame({ rowCount: 5, columnCount: 5 });
      await shows(before, 'the view drew again: dispose() calls the function that subscribe() returned');
    },
  ],
};

/** `attach` makes a view of the session, or of its `model` and `actions`. A check that fails rejects, and says why. */
export function viewContract(attach: Attach): { name: string; run(): Promise<void> }[] {
  return Object.entries(CHECKS).map(([name, [mines, before, check]]) => ({
    name,
    async run() {
      const session = await openSession();
      const play = (moves: string): void => {
        for (const [, kind, row, column] of moves.matchAll(/(\w+) (\d) (\d)/g)) {
          session.actions[kind === 'open' ? 'onOpen' : 'onRightClick'](Number(row), Number(column));
        }
      };
      session.playLayout(layoutOf(mines));
      play(before);
      const view = await attach(session);
      let isDisposed = false;
      const dispose = (): unknown => {
        const wasDisposed = isDisposed;
        isDisposed = true;
        return wasDisposed || view.dispose();
      };
      const shows: Rig['shows'] = async (picture, hint) => expectSame(await view.picture(), picture, hint);
      const says: Rig['says'] = async (words, isExpected, hint) =>
        expectSame((await view.text()).includes(words) ? words : '', isExpected ? words : '', hint);
      try {
        await check({ session, view, dispose, play, shows, says });
      } finally {
        await session.close();
        await dispose();
      }
    },
  }));
}

function layoutOf(picture: string): MineLayout {
  const rows = picture.split(' ');
  return { rowCount: rows.length, columnCount: rows[0].length, mines: findSigns(rows, '*') };
}

/** Test runners show the difference between an error's `actual` and `expected`. */
function expectSame(actual: unknown, expected: unknown, hint: string): void {
  if (actual === expected) return;
  const error = new Error(`${hint}: expected ${JSON.stringify(actual)} to be ${JSON.stringify(expected)}`);
  throw Object.assign(error, { name: 'AssertionError', actual, expected });
}
