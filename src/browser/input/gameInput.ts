import type { PlayerActions } from '../../controller/PlayerActions.ts';
import { MouseButtons } from '../../input/MouseButtons.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';
import type { Published } from '../../session/parts/Publisher.ts';
import type { Options } from '../../storage/options.ts';
import { bindClicks, type InputBinding } from '../../view/bindClicks.ts';
import { element } from '../../view/dom.ts';
import { watch } from '../widgets/GameWindow.ts';
import { bindMouse } from './bindMouse.ts';
import { bindTouch } from './bindTouch.ts';
import { swallowEchoes, swallowStrays } from './ignoreFalseClicks.ts';

const CUE_MS = 450;

/** The full game's input: the expert's mouse, touch, keys, and the bare clicks of screen readers and voice control. */
export function gameInput(
  session: Published<{ options: Pick<Options, 'flagMode' | 'easyChording' | 'longPress'> }>,
  onPressing: (pressing: boolean) => void,
): InputBinding {
  return (grid, actions) => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const { model } = session;
    const isFlagMode = (): boolean => session.getState().options.flagMode;
    const swapped = withFlagMode(actions, model, isFlagMode);
    const mouse = new MouseButtons(model, swapped);
    let pressed: HTMLButtonElement[] = [];

    function showPressed(cells: readonly Coordinate[]): void {
      const buttons = cells.filter((cell) => isPressable(model, cell)).map((cell) => grid.buttonAt(cell));
      for (const button of [...pressed, ...buttons]) button.classList.toggle('pressed', buttons.includes(button));
      pressed = buttons;
      onPressing(buttons.length > 0);
    }

    function onTap({ row, column }: Coordinate): void {
      swapped.onLeftClick(row, column);
    }

    /** A mark shows at once, since it can be taken back. An open cannot, so it waits for the finger to lift. */
    function onLongPress(cell: Coordinate): (isMeant: boolean) => void {
      const { row, column } = cell;
      if (model.refusal?.({ kind: isFlagMode() ? 'open' : 'mark', ...cell })) return () => {};
      showCue(grid.buttonAt(cell));
      if (isFlagMode()) return (isMeant) => isMeant && actions.onOpen(row, column);
      const before = model.getCellLook(row, column);
      actions.onRightClick(row, column);
      return (isMeant) => {
        for (let turn = 0; !isMeant && turn < 2 && model.getCellLook(row, column) !== before; turn++)
          actions.onRightClick(row, column);
      };
    }

    const pointing = { grid, signal, showPressed };
    const longPressTime = (): number => session.getState().options.longPress;
    const forgetMouse = bindMouse(mouse, pointing);
    const forgetTouch = bindTouch({ onTap, onLongPress, longPressTime }, pointing);
    swallowEchoes(grid, signal);
    swallowStrays(grid, signal);
    const unbindClicks = bindClicks(grid, swapped);

    function forget(): void {
      forgetMouse();
      forgetTouch();
    }

    window.addEventListener('blur', forget, { signal });
    window.addEventListener('pointercancel', forgetMouse, { signal });
    const unsubscribe = model.subscribe((change) => change.kind === 'start' && forget());
    const unwatch = watch(session, 'options', ({ easyChording }) => {
      mouse.easyChording = easyChording;
    });

    return () => {
      forget();
      lifetime.abort();
      unbindClicks();
      unsubscribe();
      unwatch();
    };
  };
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
  const cue = element('div', { class: 'press-cue' });
  Object.assign(cue.style, { left: `${x + width / 2}px`, top: `${y + height / 2}px` });
  (button.closest('dialog') ?? document.body).append(cue);
  setTimeout(() => cue.remove(), CUE_MS);
}
