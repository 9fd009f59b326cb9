import { MouseButtons } from '../../controller/MouseButtons.ts';
import type { PlayerActions } from '../../controller/PlayerActions.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';
import { type InputBinding, isMarkKey } from '../../view/bindClicks.ts';
import { element } from '../../view/dom.ts';
import type { Session } from '../game/session.ts';
import { bindMouse, type PointerBinding } from './bindMouse.ts';
import { bindTouch } from './bindTouch.ts';

/** How long after a release the browser may still send its `click` or `contextmenu`. */
const ECHO_MS = 500;
const CUE_MS = 450;

/** The full game's input: the expert's mouse, touch, keys, and the bare clicks of screen readers and voice control. */
export function gameInput(
  { model, options, flagMode }: Session,
  onPressing: (pressing: boolean) => void,
): InputBinding {
  return (grid, actions) => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    let pressed: HTMLButtonElement[] = [];
    let lastRelease: PointerEvent | undefined;

    const binding: PointerBinding = {
      grid,
      signal,
      showPressed(cells) {
        const buttons = cells.filter((cell) => isPressable(model, cell)).map((cell) => grid.buttonAt(cell));
        for (const button of pressed) if (!buttons.includes(button)) button.classList.remove('pressed');
        for (const button of buttons) button.classList.toggle('pressed', true);
        pressed = buttons;
        onPressing(buttons.length > 0);
      },
      onRelease(event) {
        lastRelease = event;
      },
    };

    const pointerActions = withFlagMode(actions, model, () => flagMode.value);
    const mouse = new MouseButtons(model, pointerActions);
    const gestures = [
      bindMouse(mouse, binding),
      bindTouch(
        {
          onTap: ({ row, column }) => pointerActions.onLeftClick(row, column),
          onLongPress(cell) {
            const before = model.getCell(cell.row, cell.column)?.state;
            actions[flagMode.value ? 'onOpen' : 'onRightClick'](cell.row, cell.column);
            if (model.getCell(cell.row, cell.column)?.state !== before) showCue(grid.buttonAt(cell));
          },
        },
        binding,
      ),
    ];

    function forgetGestures(): void {
      for (const gesture of gestures) gesture.forget();
      binding.showPressed([]);
    }

    function isEcho({ target, timeStamp }: Event): boolean {
      const followsRelease = lastRelease?.target === target && timeStamp - lastRelease.timeStamp < ECHO_MS;
      return followsRelease || gestures.some((gesture) => gesture.isUnderWay());
    }

    function forward(event: Event, action: 'onLeftClick' | 'onRightClick'): void {
      const cell = grid.cellOf(event.target);
      if (cell) actions[action](cell.row, cell.column);
    }

    function onClick(event: MouseEvent): void {
      if (!isEcho(event)) forward(event, 'onLeftClick');
      lastRelease = undefined;
    }

    function onContextMenu(event: MouseEvent): void {
      if (isEcho(event) || grid.cellOf(event.target)) event.preventDefault();
      if (!isEcho(event)) forward(event, 'onRightClick');
    }

    function onKey(event: KeyboardEvent): void {
      // The click that Enter or Space is about to make is no echo.
      lastRelease = undefined;
      if (isMarkKey(event)) forward(event, 'onRightClick');
    }

    grid.element.addEventListener('click', onClick, { signal });
    grid.element.addEventListener('keydown', onKey, { signal });
    window.addEventListener('contextmenu', onContextMenu, { signal });
    for (const type of ['blur', 'pointercancel']) window.addEventListener(type, forgetGestures, { signal });
    const unsubscribe = model.subscribe((change) => change.kind === 'start' && forgetGestures());
    const unwatch = options.watch(({ easyChording }) => {
      mouse.easyChording = easyChording;
    });

    return () => {
      forgetGestures();
      lifetime.abort();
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
