import { EDITOR_SIDE, type Sign } from '../../app/editor/EditorModel.ts';
import type { PositionViewer } from '../../app/viewers/position.ts';
import type { EditorWording } from '../../i18n/editor/en.ts';
import { EDGES } from '../../model/position.ts';
import { element } from '../../view/dom.ts';
import { watch } from '../window/watch.ts';

const SIGNS: readonly Sign[] = ['closed', 'flag', 0, 1, 2, 3, 4, 5, 6, 7, 8];

/** Each brush looks like the cell that it paints. */
export function brushes(editor: PositionViewer, wording: EditorWording): HTMLElement {
  const buttons = SIGNS.map((sign) => {
    const state = typeof sign === 'number' ? 'opened' : sign === 'flag' ? 'flagged' : 'closed';
    const digit = typeof sign === 'number' && sign > 0 ? String(sign) : '';
    const name = digit || wording.signs[typeof sign === 'number' ? 'empty' : sign];
    const button = element(
      'button',
      { type: 'button', 'data-state': state, 'data-look': digit || state, 'aria-label': name, title: name },
      digit,
    );
    button.addEventListener('click', () => editor.setBrush(sign));
    watch(editor, 'brush', (brush) => (button.ariaPressed = String(brush === sign)));
    return button;
  });
  return element('div', { class: 'ms-grid brushes', role: 'group', 'aria-label': wording.brush }, ...buttons);
}

/** The size, the mine total and the open edges. */
export function boardSettings(editor: PositionViewer, wording: EditorWording): HTMLElement {
  const [rows, columns] = [0, 1].map(() => element('input', { type: 'number', ...EDITOR_SIDE, required: true }));
  const mines = element('input', { type: 'number', min: 0, max: EDITOR_SIDE.max ** 2, placeholder: wording.unknown });
  for (const side of [rows, columns]) {
    side.addEventListener('change', () => {
      if (rows.reportValidity() && columns.reportValidity())
        editor.resize({ rowCount: rows.valueAsNumber, columnCount: columns.valueAsNumber });
    });
  }
  mines.addEventListener(
    'change',
    () => mines.reportValidity() && editor.setMineCount(mines.value ? mines.valueAsNumber : undefined),
  );
  const edges = EDGES.map((edge) => {
    const box = element('input', { type: 'checkbox' });
    box.addEventListener('change', () => editor.setEdge(edge, box.checked));
    watch(editor, 'fragment', ({ openEdges }) => (box.checked = openEdges?.includes(edge) ?? false));
    return element('label', {}, box, wording.edges[edge]);
  });
  watch(editor, 'fragment', ({ rowCount, columnCount, mineCount, openEdges }) => {
    [rows.value, columns.value, mines.value] = [rowCount, columnCount, mineCount ?? ''].map(String);
    // The total of a part of a board says nothing.
    mines.disabled = Boolean(openEdges?.length);
  });
  const numbers = [
    element('label', {}, wording.rows, rows),
    element('label', {}, wording.columns, columns),
    element('label', {}, wording.mines, mines),
  ];
  return element(
    'div',
    { class: 'board-settings' },
    element('div', { class: 'numbers' }, ...numbers),
    element('fieldset', {}, element('legend', {}, wording.openEdges), ...edges),
  );
}
