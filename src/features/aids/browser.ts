import type { GameWindow } from '../../browser/GameWindow.ts';
import { checkbox, labelled } from '../../browser/widgets/controls.ts';
import { div } from '../../browser/widgets/markup.ts';
import type { OptionsSession } from '../../browser/widgets/options.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { Options } from '../../session/parts/options.ts';
import type { Session } from '../../session/Session.ts';
import { element, letterOf } from '../../view/dom.ts';
import { isFinishedNumber } from './aids.ts';
import './aids.css';

const POINTER_ACTIONS = { open: 'onOpen', flag: 'onRightClick', chord: 'onChord' } as const;
type PointerAction = keyof typeof POINTER_ACTIONS;
const ACTION_NAMES = Object.keys(POINTER_ACTIONS) as PointerAction[];
/** Under the left hand, and no command's. */
const USUAL_KEYS = { open: 'z', flag: 'x', chord: 'a' };

/** One more listener on the model, which marks the numbers that are done, for the stylesheet to dim. */
export function dimFinishedNumbers({ board, watch }: GameWindow, { getState }: Pick<Session, 'getState'>): void {
  const { model, grid } = board;
  const isOn = (): boolean => getState().options.dimsFinished;
  function mark(cells: readonly Coordinate[]): void {
    for (const cell of cells) grid.buttonAt(cell).classList.toggle('finished', isOn() && isFinishedNumber(cell, model));
  }
  board.onChange((change) => {
    if (!isOn()) return;
    if (change.kind === 'start') mark(model.getRows().flat());
    else for (const cell of change.cells) mark([cell, ...model.getCellNeighbours(cell.row, cell.column)]);
  });
  let wasOn = false;
  watch('options', () => {
    if (wasOn !== isOn()) mark(model.getRows().flat());
    wasOn = isOn();
  });
}

/** Keys that act on the cell under the pointer. While it is on the board, they come before any command with the same key. */
export function bindPointerKeys(
  { board: { grid }, signal }: GameWindow,
  session: Pick<Session, 'getState' | 'actions'>,
): void {
  let pointer: PointerEvent | undefined;

  function onKey(event: KeyboardEvent): void {
    const keys = session.getState().options.pointerKeys;
    const name = ACTION_NAMES.find((action) => keys && keys[action] === letterOf(event));
    const isTyping = (event.target as Element).closest?.('input, select, textarea');
    const cell = name && pointer && !isTyping && grid.cellOf(document.elementFromPoint(pointer.x, pointer.y));
    if (!cell) return;
    event.preventDefault();
    event.stopPropagation();
    // Space would also click the cell that has the focus, as it comes up.
    window.addEventListener('keyup', (up) => up.preventDefault(), { once: true, capture: true });
    if (!event.repeat) session.actions[POINTER_ACTIONS[name]](cell.row, cell.column);
  }

  function onMove(event: PointerEvent): void {
    pointer = event.type === 'pointerleave' ? undefined : event;
  }
  // A pointer that has left the window, or a finger that has lifted, is over no cell.
  for (const type of ['pointermove', 'pointerover', 'pointerleave'] as const)
    document.documentElement.addEventListener(type, onMove, { signal, passive: true });
  window.addEventListener('keydown', onKey, { signal, capture: true });
}

/** A switch, and a field for each key that takes the next key pressed. A key that is in use changes places. */
export function pointerKeyControls({ getState, setOptions }: OptionsSession, locale: Locale): HTMLElement[] {
  const wording = locale.options.pointerKeys;
  const fields = ACTION_NAMES.map((action) => {
    const field = element('input', { type: 'text', size: 6, readonly: true });
    field.addEventListener('keydown', (event) => {
      const keys = getState().options.pointerKeys;
      const key = letterOf(event);
      if (!key || !keys) return;
      event.preventDefault();
      const holder = ACTION_NAMES.find((other) => keys[other] === key) ?? action;
      choose({ ...keys, [holder]: keys[action], [action]: key });
    });
    return field;
  });
  const row = div('fields', ...ACTION_NAMES.map((action, index) => labelled(wording[action], fields[index])));

  function choose(pointerKeys: Options['pointerKeys']): void {
    setOptions({ pointerKeys });
    row.hidden = !pointerKeys;
    for (const [index, action] of ACTION_NAMES.entries()) {
      const key = pointerKeys?.[action] ?? '';
      fields[index].value = key === ' ' ? locale.help.space : key.toUpperCase();
    }
  }
  const { pointerKeys } = getState().options;
  choose(pointerKeys);
  return [
    checkbox(wording.label, Boolean(pointerKeys), (isOn) => choose(isOn ? USUAL_KEYS : undefined), wording.note),
    row,
  ];
}
