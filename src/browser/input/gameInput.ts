import type { Session } from '../../app/Session.ts';
import type { PlayerActions } from '../../controller/PlayerActions.ts';
import { MouseButtons } from '../../input/MouseButtons.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';
import { bindClicks, type InputBinding } from '../../view/bindClicks.ts';
import { element } from '../../view/dom.ts';
import { watch } from '../window/watch.ts';
import { bindMouse } from './bindMouse.ts';
import { bindTouch } from './bindTouch.ts';
import { swallowEchoes } from './swallowEchoes.ts';

const CUE_MS = 450;

/** The full game's input: the expert's mouse, touch, keys, and the bare clicks of screen readers and voice control. */
export function gameInput(session: Session, onPressing: (pressing: boolean) => void): InputBinding {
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

    function onLongPress({ row, column }: Coordinate): void {
      const before = model.getCellLook(row, column);
      actions[isFlagMode() ? 'onOpen' : 'onRightClick'](row, column);
      if (model.getCellLook(row, column) !== before) showCue(grid.buttonAt({ row, column }));
    }

    const forgetMouse = bindMouse(mouse, { grid, signal, showPressed });
    const forgetTouch = bindTouch({ onTap, onLongPress }, { grid, signal, showPressed });
    swallowEchoes(grid, signal);
    const unbindClicks = bindClicks(grid, swapped);

    function forget(): void {
      forgetMouse();
      forgetTouch();
    }

    for (const type of ['blur', 'pointercancel']) window.addEventListener(type, forget, { signal });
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

/** A ring wider than the finger, and a buzz where the device has one. */
function showCue(button: HTMLElement): void {
  const { x, y, width, height } = button.getBoundingClientRect();
  const cue = element('div', { class: 'press-cue' });
  Object.assign(cue.style, { left: `${x + width / 2}px`, top: `${y + height / 2}px` });
  document.body.append(cue);
  setTimeout(() => cue.remove(), CUE_MS);
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(20);
}
