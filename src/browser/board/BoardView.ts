import { moveCells } from '../../coach/advice.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { ModelChange, ModelListener, ReadonlyModel } from '../../model/ReadonlyModel.ts';
import { element, setText } from '../../view/dom.ts';
import { drawCell } from '../../view/drawCell.ts';
import type { View } from '../../view/View.ts';
import { readout } from '../widgets/controls.ts';
import { div } from '../widgets/markup.ts';
import { BoardGrid } from './BoardGrid.ts';
import { addScrollCues } from './scrollCues.ts';

interface BoardOptions {
  /** What stands above the board. */
  readonly panel?: HTMLElement;
  readonly mayTurn?: boolean;
}

/** The board of the full game, and of its other pages. Unlike MinesweeperView it has no form, and binds no input. */
export class BoardView implements View {
  readonly element: HTMLElement;
  readonly model: ReadonlyModel;
  readonly grid: BoardGrid;
  /** Its sentences name each cell by where it is seen on this board. */
  readonly locale: Locale;
  readonly #lifetime = new AbortController();

  constructor(model: ReadonlyModel, locale: Locale, { panel = element('div'), mayTurn = true }: BoardOptions = {}) {
    this.model = model;
    this.grid = new BoardGrid(locale.board, mayTurn);
    this.locale = localeAsSeen(locale, this.grid);
    this.element = div('minesweeper', panel, this.grid.element);
    this.onChange((change) => this.syncWithModel(change));
    this.syncWithModel();
  }

  /** Aborted when the view is disposed, for whatever has been added to it. */
  get signal(): AbortSignal {
    return this.#lifetime.signal;
  }

  /** Subscribes to the model until the view is disposed. */
  onChange(listener: ModelListener): void {
    this.signal.addEventListener('abort', this.model.subscribe(listener));
  }

  syncWithModel(change?: ModelChange): void {
    const { model, grid } = this;
    const wording = this.locale.board;
    const isWhole = !change || change.kind === 'start';
    if (isWhole) grid.resize(model);
    for (const cell of isWhole ? model.getRows().flat() : change.cells) {
      drawCell(grid.buttonAt(cell), cell, model.getCellLook(cell.row, cell.column), wording);
    }
    this.element.dataset.status = model.status;
  }

  dispose(): void {
    this.#lifetime.abort();
    this.element.remove();
  }
}

/** A second model's board, for as long as a page is open, under a counter of its mines and any other readouts. */
export function pageBoard(
  model: ReadonlyModel,
  locale: Locale,
  page: { signal: AbortSignal },
  readouts: HTMLElement[] = [],
): BoardView {
  const mines = readout(locale.board.minesLeft, 'mines');
  const board = new BoardView(model, locale, { panel: div('readouts', mines.element, ...readouts) });
  const showMines = (): void => setText(mines.value, String(model.minesLeft));
  board.onChange(showMines);
  showMines();
  addScrollCues(board.grid.element, board.signal);
  page.signal.addEventListener('abort', () => board.dispose());
  return board;
}

function localeAsSeen(locale: Locale, grid: BoardGrid): Locale {
  const { board, coach } = locale;
  const seen =
    <Data, Words>(word: (data: Data) => Words) =>
    (data: Data): Words =>
      word(grid.isTurned ? moveCells(data, (cell) => grid.asSeen(cell)) : data);
  return {
    ...locale,
    board: { ...board, place: (cell) => board.place(grid.asSeen(cell)), lost: seen(board.lost) },
    coach: {
      ...coach,
      entry: seen(coach.entry),
      summary: seen(coach.summary),
      cause: seen(coach.cause),
      describeHighlights: seen(coach.describeHighlights),
    },
  };
}
