import english from '../i18n/en/board.ts';
import type { CellLook, ModelChange, ReadonlyModel, VisibleCell } from '../model/ReadonlyModel.ts';
import type { BoardWording, View, ViewOptions } from './View.ts';

const SIGNS: Record<CellLook, string> = {
  closed: '#',
  opened: '.',
  flagged: 'F',
  questioned: '?',
  mine: '*',
  exploded: '*',
  wrongFlag: 'X',
};

/** The game as text. It writes through the function it is given, so it runs in a terminal and in a page. */
export class ConsoleView implements View {
  readonly #model: ReadonlyModel;
  readonly #write: (text: string) => void;
  readonly #wording: BoardWording;
  readonly #unsubscribe: () => void;

  constructor(model: ReadonlyModel, write: (text: string) => void, options: ViewOptions = {}) {
    this.#model = model;
    this.#write = write;
    this.#wording = { ...english.board, ...options.wording };
    this.#unsubscribe = model.subscribe((change) => this.syncWithModel(change));
    this.syncWithModel();
  }

  /** Written text cannot be changed, so whatever the change was, the whole board is written again. */
  syncWithModel(_change?: ModelChange): void {
    this.#write(`${[...this.#boardLines(), this.#statusLine()].join('\n')}\n`);
  }

  dispose(): void {
    this.#unsubscribe();
  }

  #boardLines(): string[] {
    const rows = this.#model.getRows();
    const labelWidth = String(this.#model.rowCount).length;
    const cellWidth = String(this.#model.columnCount).length + 1;
    const line = (label: string, signs: string[]): string =>
      `${label.padStart(labelWidth)} ${signs.map((sign) => sign.padStart(cellWidth)).join('')}`;

    const columnNumbers = rows[0].map((cell) => String(cell.column + 1));
    const signs = rows.map((cells) => cells.map((cell) => this.#sign(cell)));
    return [line('', columnNumbers), ...signs.map((rowSigns, row) => line(String(row + 1), rowSigns))];
  }

  #sign(cell: VisibleCell): string {
    const look = this.#model.getCellLook(cell.row, cell.column);
    return look === 'opened' && cell.counter > 0 ? String(cell.counter) : SIGNS[look];
  }

  #statusLine(): string {
    const { loss, minesLeft, moveCount } = this.#model;
    const counters = `${this.#wording.minesLeft}: ${minesLeft}   ${this.#wording.moves}: ${moveCount}`;
    if (loss) return `${counters}\n${this.#wording.lost(loss)}`;
    return this.#model.isWin() ? `${counters}\n${this.#wording.won}` : counters;
  }
}
