import { expect, it } from 'vitest';
import { LEVELS } from '../../src/index.ts';
import { lose, open, win } from './rig.ts';

const refusalsOf = ({ commands }) =>
  Object.fromEntries(
    Object.entries(commands).flatMap(([name, { refusal }]) => (refusal?.() ? [[name, refusal()]] : [])),
  );
const checkedIn = ({ commands }) => Object.keys(commands).filter((name) => commands[name].isChecked?.());

/** Runs each refused command, which must change nothing. Returns the reasons. */
async function runRefused(rig) {
  await rig.settled();
  const before = rig.getState();
  const refusals = refusalsOf(rig);
  for (const name of Object.keys(refusals)) expect(rig.commands[name].run()).toBeUndefined();
  await rig.settled();
  expect(rig.getState()).toBe(before);
  return refusals;
}

it('says why each command is refused, and a refused command changes nothing', async () => {
  const rig = await open();
  expect(await runRefused(rig)).toEqual({
    pause: 'notPlaying',
    takeBack: 'notLost',
    start: 'notWaiting',
    share: 'nothingToShare',
    copyLink: 'noMines',
    review: 'notEnded',
    dealOrdinary: 'nothingHeld',
  });
  rig.actions.onOpen(4, 4);
  rig.commands.pause.run();
  expect(await runRefused(rig)).toMatchObject({
    hint: 'paused',
    odds: 'paused',
    watchSolver: 'paused',
    jump: 'paused',
  });
  rig.commands.pause.run();
  lose(rig);
  const afterLoss = await runRefused(rig);
  expect(afterLoss).toMatchObject({ hint: 'ended', pause: 'notPlaying', share: 'nothingToShare' });
  expect([afterLoss.takeBack, afterLoss.review]).toEqual([undefined, undefined]);
  rig.commands.takeBack.run();
  win(rig);
  expect((await runRefused(rig)).share).toBeUndefined();
});

it('checks the board on show and the options that are on', async () => {
  const rig = await open();
  const defaults = ['questionMarks', 'safeNeighbours', 'easyChording'];
  expect(checkedIn(rig)).toEqual(['beginner', ...defaults]);
  rig.commands.custom.run({ ...LEVELS.expert, mineCount: 98 });
  rig.commands.flagMode.run();
  expect(checkedIn(rig)).toEqual(['custom', ...defaults, 'flagMode']);
  await rig.commands.daily.run();
  expect(checkedIn(rig)[0]).toBe('daily');
});

it('a waiting board takes no move and no help, by any way in, until it is started', async () => {
  const rig = await open();
  const { actions, coach, getState, model } = rig;
  await rig.playDaily();
  expect(await runRefused(rig)).toMatchObject({ hint: 'waiting', retry: 'waiting', jump: 'waiting' });
  const { revision, safeStart } = getState();
  for (const action of ['onLeftClick', 'onRightClick', 'onOpen', 'onChord']) actions[action](0, 0);
  actions.onRightClick(safeStart.row, safeStart.column);
  coach.showHint();
  coach.showOdds(true);
  coach.watch('playing');
  expect(await rig.hint()).toBeNull();
  await rig.wait(5000);
  expect(getState()).toMatchObject({
    revision,
    waiting: true,
    ranked: true,
    coach: { showsOdds: false, watching: 'off' },
  });

  actions.onOpen(safeStart.row, safeStart.column);
  expect([getState().waiting, getState().ranked, model.moveCount]).toEqual([false, true, 1]);
  expect(rig.shareGame().clicks).toEqual({ left: 1, right: 0, chord: 0 });
});
