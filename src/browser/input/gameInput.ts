import type { PlayerActions } from '../../controller/PlayerActions.ts';
import { MouseButtons } from '../../input/MouseButtons.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';
import type { Options } from '../../session/parts/options.ts';
import { letterOf } from '../../view/dom.ts';
import type { BoardView } from '../board/BoardView.ts';
import { div } from '../widgets/markup.ts';
import { bindMouse } from './bindMouse.ts';
import { bindTouch } from './bindTouch.ts';
import { ignoreClicksAfterPresses, ignoreStrayClicks } from './ignoreFalseClicks.ts';

const CUE_MS = 450;

interface InputTools {
  readonly actions: PlayerActions;
  getOptions(): Pick<Options, 'flagMode' | 'easyChording' | 'longPress'>;
  onPressing?(isPressing: boolean): void;
}

/** The full game's input: the expert's mouse, touch, keys, and the bare clicks of screen readers and voice control. */
export function bindGameInput(board: BoardView, { actions, getOptions, onPressing }: InputTools): void {
  const { model, grid, signal } = board;
  const isFlagMode = (): boolean => getOptions().flagMode;
  const swapped = withFlagMode(actions, model, isFlagMode);
  const mouse = new MouseButtons(model, swapped);
  let pressed: HTMLButtonElement[] = [];

  function showPressed(cells: readonly Coordinate[]): void {
    const buttons = cells.filter((cell) => isPressable(model, cell)).map((cell) => grid.buttonAt(cell));
    for (const button of [...pressed, ...buttons]) button.classList.toggle('pressed', buttons.includes(button));
    pressed = buttons;
    onPressing?.(buttons.length > 0);
  }

  /** A mark shows at once, since it can be taken back. An open cannot, so it waits for the finger to lift. */
  function onLongPress(cell: Coordinate): ((wasLifted: boolean) => void) | undefined {
    const { row, column } = cell;
    if (model.refusal({ kind: isFlagMode() ? 'open' : 'mark', ...cell })) return undefined;
    showCue(grid.buttonAt(cell));
    if (isFlagMode()) {
      return (wasLifted) => {
        if (wasLifted) actions.onOpen(row, column);
      };
    }
    const before = model.getCellLook(row, column);
    actions.onRightClick(row, column);
    return (wasLifted) => {
      // The finger went on to pan, so undo the mark. Marks cycle, and one or two more restore the old one.
      for (let turn = 0; !wasLifted && turn < 2 && model.getCellLook(row, column) !== before; turn++)
        actions.onRightClick(row, column);
    };
  }

  function forward(event: Event, action: 'onLeftClick' | 'onRightClick'): void {
    const cell = grid.cellOf(event.target);
    if (!cell) return;
    event.preventDefault();
    const { openedNone, markedNone } = board.locale.window.spoken;
    const marks = action === 'onRightClick' && !isFlagMode();
    const kinds = marks ? (['mark'] as const) : (['open', 'chord'] as const);
    // A move that is made after all, such as a mark in flag mode, says what it did in place of this.
    if (kinds.every((kind) => model.refusal({ kind, ...cell }))) grid.say(marks ? markedNone : openedNone);
    swapped[action](cell.row, cell.column);
  }

  function resetInput(): void {
    resetMouse();
    resetTouch();
  }

  grid.element.addEventListener('pointerdown', () => {
    mouse.easyChording = getOptions().easyChording;
  });
  const onTap = ({ row, column }: Coordinate): void => swapped.onLeftClick(row, column);
  const pointing = { grid, signal, showPressed };
  const resetMouse = bindMouse(mouse, pointing);
  const resetTouch = bindTouch({ onTap, onLongPress, longPressTime: () => getOptions().longPress }, pointing);
  ignoreClicksAfterPresses(grid, signal);
  ignoreStrayClicks(grid, signal);
  grid.element.addEventListener('click', (event) => forward(event, 'onLeftClick'));
  grid.element.addEventListener('contextmenu', (event) => forward(event, 'onRightClick'));
  grid.element.addEventListener('keydown', (event) => {
    if (letterOf(event) === 'f' && !event.repeat) forward(event, 'onRightClick');
  });

  window.addEventListener('blur', resetInput, { signal });
  window.addEventListener('pointercancel', resetMouse, { signal });
  signal.addEventListener('abort', resetInput);
  board.onChange(({ kind }) => {
    if (kind === 'start') resetInput();
  });
}

function isPressable(model: ReadonlyModel, { row, column }: Coordinate): boolean {
  return !model.hasEnded() && ['closed', 'questioned'].includes(model.getCellLook(row, column));
}

/** In flag mode, what would have opened a cell marks it. A number is still chorded. */
function withFlagMode(actions: PlayerActions, model: ReadonlyModel, isOn: () => boolean): PlayerActions {
  const swap = (action: 'onLeftClick' | 'onOpen') => (row: number, column: number) =>
    actions[isOn() && model.getCell(row, column)?.state !== 'opened' ? 'onRightClick' : action](row, column);
  return { ...actions, onLeftClick: swap('onLeftClick'), onOpen: swap('onOpen') };
}

/** A ring wider than the finger. */
function showCue(button: HTMLElement): void {
  const { x, y, width, height } = button.getBoundingClientRect();
  const cue = div('press-cue');
  Object.assign(cue.style, { left: `${x + width / 2}px`, top: `${y + height / 2}px` });
  document.body.append(cue);
  setTimeout(() => cue.remove(), CUE_MS);
}
