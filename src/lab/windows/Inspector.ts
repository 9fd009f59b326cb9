import { svg } from '../../browser/widgets/art.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { CellState } from '../../model/MinesweeperCell.ts';
import { ButtonGrid } from '../../view/ButtonGrid.ts';
import { element } from '../../view/dom.ts';
import type { CellSnapshot, Snapshot } from '../trace/snapshot.ts';
import { arrow, box, label, titledWindow } from './drawing.ts';

/** Shows the model's fields. Unlike a view, it is given more than a ReadonlyModel, so it sees the mines. */
export class Inspector {
  readonly element: HTMLElement;
  readonly #locale: Locale;
  readonly #grid: ButtonGrid;
  readonly #note = element('p', { class: 'note' });
  readonly #modelFields = element('dl', { translate: 'no' });
  readonly #cellName = element('code', { translate: 'no' });
  readonly #cellFields = element('dl', { translate: 'no' });
  readonly #states: Record<CellState, SVGElement> = {
    closed: box('closed', [2, 20], [76, 34]),
    flagged: box('flagged', [126, 20], [102, 34]),
    opened: box('opened', [2, 124], [76, 34]),
    questioned: box('questioned', [126, 124], [102, 34]),
  };
  readonly #diagram = svg(
    'svg',
    { class: 'diagram states', viewBox: '0 0 230 176', role: 'img', translate: 'no' },
    ...Object.values(this.#states),
    arrow('78,37 125,37', '', label('nextMark()', [102, 9])),
    arrow('216,54 216,123', '', label('nextMark()', [210, 70], 'end')),
    arrow('140,124 66,55', '', label('nextMark()', [112, 108], 'end')),
    arrow('12,54 12,123', '', label('open()', [18, 76], 'start')),
    arrow('126,141 79,141', '', label('open()', [102, 168])),
  );
  #model: Snapshot;
  #selected: Coordinate = { row: 0, column: 0 };

  constructor(model: Snapshot, locale: Locale) {
    const { inspector } = locale.lab;
    this.#model = model;
    this.#locale = locale;
    this.#grid = new ButtonGrid(inspector.map, locale.board.edges);
    // Safari gives no focus to a button that is clicked.
    for (const type of ['focusin', 'click']) {
      this.#grid.element.addEventListener(type, ({ target }) =>
        this.select(this.#grid.cellOf(target) ?? this.#selected),
      );
    }
    const board = element('div', { class: 'minesweeper' }, this.#grid.element, this.#note);
    const cell = element('div', { class: 'cell' }, this.#cellName, this.#diagram);
    const values = element('footer', {}, this.#modelFields, this.#cellFields);
    this.element = titledWindow(
      'inspector',
      inspector.title,
      element('div', { class: 'content' }, board, cell, values),
    );
    this.show(model);
  }

  get selected(): Coordinate {
    return this.#selected;
  }

  show(model: Snapshot): void {
    this.#model = model;
    const { status, moveCount, layout } = model;
    this.#grid.resize(model);
    for (const cell of model.getRows().flat()) this.#drawCell(cell);
    this.#note.textContent = this.#locale.lab.inspector[layout ? 'secret' : 'noMines'];
    showFields(this.#modelFields, { status: `'${status}'`, moveCount });
    this.select(model.getCell(this.#selected.row, this.#selected.column) ?? { row: 0, column: 0 });
  }

  /** Off the board, the selection stays where it is. */
  select({ row, column }: Coordinate): void {
    const cell = this.#model.getCell(row, column);
    if (!cell) return;
    this.#selected = { row, column };
    this.#grid.element.querySelector('[aria-selected]')?.removeAttribute('aria-selected');
    this.#grid.buttonAt(cell).setAttribute('aria-selected', 'true');
    this.#cellName.textContent = `getCell(${row}, ${column})`;
    showFields(this.#cellFields, { mined: cell.mined, counter: cell.counter });
    for (const [state, shape] of Object.entries(this.#states)) shape.classList.toggle('current', state === cell.state);
    this.#diagram.setAttribute('aria-label', this.#locale.lab.inspector.states(cell.state));
  }

  #drawCell(cell: CellSnapshot): void {
    const { board, lab } = this.#locale;
    const button = this.#grid.buttonAt(cell);
    button.dataset.look = cell.mined ? 'mine' : 'safe';
    button.classList.toggle('uncovered', cell.state === 'opened');
    button.setAttribute('aria-label', `${cell.mined ? board.looks.mine : lab.inspector.safe}, ${board.place(cell)}`);
  }
}

function showFields(list: HTMLElement, fields: Record<string, string | number | boolean>): void {
  const pairs = Object.entries(fields).map(([name, value]) => [element('dt', {}, name), element('dd', {}, `${value}`)]);
  list.replaceChildren(...pairs.flat());
}
