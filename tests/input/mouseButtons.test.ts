import { describe, expect, it } from 'vitest';
import { MinesweeperController } from '../../src/controller/MinesweeperController.ts';
import { GameRecorder } from '../../src/history/GameRecorder.ts';
import { MouseButtons } from '../../src/input/MouseButtons.ts';
import { BOARD_A, modelOf, pictureOf } from '../boards.ts';

const PLACES = { M: [0, 0], N: [0, 1], S: [2, 0], off: [-1, -1] };
const BUTTONS = { L: 'left', R: 'right', W: 'middle' };
const at = (name) => ({ row: PLACES[name][0], column: PLACES[name][1] });

const UNTOUCHED = '#1## #### #### ####';
const FLAGGED = 'F1## #### #### ####';
const CHORDED = 'F12# 113# #### ####';
const S_OPENED = '#1## #### 2### ####';

/** Plays events such as `L+N L-S` (left down on N, up on S) on Board A with N open. W is the wheel button. */
function play(events, { easyChording = true, flagged = false } = {}) {
  const model = modelOf(BOARD_A);
  const recorder = new GameRecorder(model, { now: () => 0, newId: () => 'id' });
  model.openCell(0, 1);
  if (flagged) model.nextCellMark(0, 0);
  const mouse = new MouseButtons(model, recorder.countClicks(new MinesweeperController(model)));
  mouse.easyChording = easyChording;
  for (const event of events.split(' ')) {
    const [, button, direction, place, modifier] = event.match(/(\w)([+-])(\w+):?(\w*)/) ?? [];
    if (event === 'reset') mouse.reset();
    else mouse[direction === '+' ? 'press' : 'release'](BUTTONS[button], at(place), { [modifier]: true });
  }
  const pressed = (place) =>
    mouse
      .pressedCells(at(place))
      .map(({ row, column }) => `${row}${column}`)
      .sort()
      .join(' ');
  return { picture: pictureOf(model), clicks: Object.values(recorder.game.clicks), pressed };
}

describe('the left button', () => {
  it('presses the cell under the pointer, and opens the one where it is released', () => {
    expect(['M', 'S', 'off'].map(play('L+M').pressed)).toEqual(['00', '20', '']);
    expect(play('L+M L-S').picture).toBe(S_OPENED);
  });

  it.each(['L+M L-off', 'L+M reset L-M', 'L-M'])('does nothing after %s', (events) => {
    const { picture, pressed, clicks } = play(events);
    expect([picture, pressed('M'), clicks]).toEqual([UNTOUCHED, '', [0, 0, 0]]);
  });

  it('chords a number with easy chording, and never slides from one onto a closed cell', () => {
    expect(play('L+N', { flagged: true }).pressed('N')).toBe('02 10 11 12');
    expect(play('L+N L-N', { flagged: true }).picture).toBe(CHORDED);
    expect(play('L+N').pressed('S')).toBe('');
    expect(play('L+N L-S').picture).toBe(UNTOUCHED);
  });

  it('slides, and does not chord, without easy chording', () => {
    expect(play('L+N L-N', { flagged: true, easyChording: false }).picture).toBe(FLAGGED);
    expect(play('L+N L-S', { easyChording: false }).picture).toBe(S_OPENED);
  });

  it('marks once with Control, and opens nothing', () => {
    expect(play('L+M:control L-M:control')).toMatchObject({ picture: FLAGGED, clicks: [0, 1, 0] });
  });
});

describe('the right button', () => {
  it('marks as it goes down', () => {
    expect(play('R+M').picture).toBe(FLAGGED);
    expect(play('R+M R-S')).toMatchObject({ picture: FLAGGED, clicks: [0, 1, 0] });
  });

  it('does not mark while the left is held', () => {
    expect(play('L+M R+M R-M L-M').picture).toBe(UNTOUCHED);
  });

  it('wastes a click on a number, and marks nothing where it is released', () => {
    expect(play('R+N R-M')).toMatchObject({ picture: UNTOUCHED, clicks: [0, 1, 0] });
  });
});

describe.each([true, false])('chords, with easy chording %s', (easyChording) => {
  it.each([
    'L+N R+N L-N R-N',
    'L+N R+N R-N L-N',
    'R+N L+N L-N R-N',
    'R+N L+N R-N L-N',
    'W+N W-N',
    'L+N L-N:shift',
    'L+N:shift L-N',
  ])('%s is one chord', (events) => {
    expect(play(events, { flagged: true, easyChording })).toMatchObject({ picture: CHORDED, clicks: [0, 0, 1] });
  });

  it('presses the 3×3 while both are held', () => {
    expect(play('L+N R+N', { easyChording }).pressed('S')).toBe('10 11 20 21 30 31');
  });

  it('opens nothing with the left release that follows', () => {
    expect(play('L+N R+N R-N L-S', { easyChording }).picture).toBe(UNTOUCHED);
  });

  it('flags and chords with the 1.5 click, again and again', () => {
    expect(play('R+M L+N L-N L+N L-N R-N', { easyChording })).toMatchObject({ picture: CHORDED, clicks: [0, 1, 2] });
  });
});
