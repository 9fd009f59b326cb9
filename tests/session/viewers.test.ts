import { describe, expect, it } from 'vitest';
import { BOARD_A, pictureOf } from '../boards.ts';
import { at, heldSolver, open } from './rig.ts';

describe('a replay', () => {
  /** Three moves, a second apart; the last opens a provable mine. */
  async function viewLoss() {
    const { solver, questions } = heldSolver();
    const game = await open({ board: '*.*...*', start: [0, 1], solver });
    await game.wait(1000);
    game.actions.onRightClick(0, 2);
    await game.wait(1000);
    game.actions.onOpen(0, 0);
    return { ...game, questions, viewer: await game.openReplay() };
  }

  it('is not to be had of a game in progress, whose mines it would show', async () => {
    expect(await (await open({ board: BOARD_A, start: [0, 1] })).openReplay()).toBeUndefined();
  });

  it('opens at the losing move, can be stepped before its review comes, and then lights what a move missed', async () => {
    const { viewer, model, questions } = await viewLoss();
    expect(viewer.getState()).toMatchObject({ played: 2, elapsed: 1000, review: undefined });
    viewer.seek(1);
    viewer.seek(2);
    expect([pictureOf(viewer.model), model.status]).toEqual(['#2F####', 'lost']);
    await questions[0].answer();
    expect(viewer.getState().highlights).toContainEqual({ ...at(0, 0), role: 'mine' });
  });

  it('plays from the start at the chosen speed, and stops at the end', async () => {
    const { viewer, wait } = await viewLoss();
    viewer.setSpeed(2);
    viewer.play();
    await wait(800);
    expect(viewer.getState()).toMatchObject({ played: 2, playing: true });
    await wait(800);
    expect(viewer.getState()).toMatchObject({ played: 3, playing: false, elapsed: 2000 });
  });

  it('is played on from before its fatal move, as practice', async () => {
    const { viewer, model, getState } = await viewLoss();
    viewer.playOn();
    viewer.close();
    expect([pictureOf(model), getState()]).toMatchObject(['#2F####', { ranked: false, paused: false }]);
  });

  it('tells of a review that failed, and cancels one that is left', async () => {
    const { viewer, openReplay, questions } = await viewLoss();
    await questions[0].fail('gone');
    (await openReplay()).close();
    expect([viewer.getState().failure.message, questions.at(-2).signal.aborted]).toEqual(['gone', true]);
  });
});
