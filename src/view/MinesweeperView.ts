import type { PlayerActions } from '../controller/PlayerActions.ts';
import english from '../i18n/en/board.ts';
import type { ModelChange, ReadonlyModel, VisibleCell } from '../model/ReadonlyModel.ts';
import { type GameSettings, SIDE } from '../model/settings.ts';
import { ButtonGrid } from './ButtonGrid.ts';
import { element, letterOf, setText } from './dom.ts';
import { drawCell } from './drawCell.ts';
import { SpinboxForm } from './SpinboxForm.ts';
import type { BoardWording, View, ViewOptions } from './View.ts';

/** The game as a grid of plain buttons. It passes on what the player does, and shows what the model says. */
export class MinesweeperView implements View {
  readonly #model: ReadonlyModel;
  readonly #controller: PlayerActions;
  readonly #wording: BoardWording;
  readonly #form: SpinboxForm<'rows' | 'columns' | 'mines'>;
  readonly #grid: ButtonGrid;
  readonly #root = element('div', { class: 'minesweeper' });
  readonly #minesLeft = element('p', { class: 'mines-left' });
  readonly #message = element('p', { class: 'message', role: 'status' });
  /** A finger has no right button, so a touch screen shows this. While it is ticked, a tap marks. */
  readonly #markModeCheckbox = element('input', { type: 'checkbox' });
  /** The DOM's way to remove several listeners at once. Despite its name, it is no part of MVC. */
  readonly #listening = new AbortController();
  readonly #unsubscribe: () => void;
  #shownSettings: GameSettings | undefined;

  constructor(model: ReadonlyModel, controller: PlayerActions, parent: HTMLElement, options: ViewOptions = {}) {
    const wording = { ...english.board, ...options.wording };
    this.#model = model;
    this.#controller = controller;
    this.#wording = wording;
    this.#grid = new ButtonGrid(wording.board, wording.edges);
    this.#form = new SpinboxForm({
      labels: wording.fields,
      ranges: { rows: SIDE, columns: SIDE, mines: { min: 1 } },
      submitLabel: wording.newGame,
      onSubmit: () => this.#onNewGame(),
      explain: wording.badSetting,
    });
    const markSwitch = element('label', { class: 'ms-mark-switch' }, this.#markModeCheckbox, wording.tapsMark);
    this.#root.append(this.#form.element, this.#minesLeft, markSwitch, this.#grid.element, this.#message);

    // Events bubble up from the buttons, so three listeners serve a board of any size.
    const { signal } = this.#listening;
    this.#grid.element.addEventListener('click', (event) => this.#onClick(event), { signal });
    this.#grid.element.addEventListener('contextmenu', (event) => this.#onMark(event), { signal });
    this.#grid.element.addEventListener('keydown', (event) => this.#onKey(event), { signal });

    this.#unsubscribe = model.subscribe((change) => this.syncWithModel(change));
    this.syncWithModel();
    parent.append(this.#root);
  }

  // From the player to the controller. Nothing is drawn here: that waits for the model to announce a change.

  /** Enter and Space click a button too. */
  #onClick(event: Event): void {
    const cell = this.#grid.cellOf(event.target);
    if (!cell) return;
    if (this.#markModeCheckbox.checked) this.#controller.onRightClick(cell.row, cell.column);
    else this.#controller.onLeftClick(cell.row, cell.column);
  }

  /** A right click, or the F key. */
  #onMark(event: Event): void {
    const cell = this.#grid.cellOf(event.target);
    if (!cell) return;
    event.preventDefault();
    this.#controller.onRightClick(cell.row, cell.column);
  }

  #onKey(event: KeyboardEvent): void {
    if (letterOf(event) === 'f' && !event.repeat) this.#onMark(event);
  }

  #onNewGame(): void {
    this.#controller.startNewGame(this.getGameSettings());
  }

  /** The settings as they stand in the spinboxes. The model checks them. */
  getGameSettings(): GameSettings {
    return {
      rowCount: this.#form.read('rows') ?? Number.NaN,
      columnCount: this.#form.read('columns') ?? Number.NaN,
      mineCount: this.#form.read('mines'),
    };
  }

  // From the model to the screen

  /** The model calls this after each change, since the constructor subscribed it. */
  syncWithModel(change?: ModelChange): void {
    if (!change || change.kind === 'start') this.createBoard();
    else this.#drawCells(change.cells);

    this.#root.dataset.status = this.#model.status;
    setText(this.#minesLeft, `${this.#wording.minesLeft}: ${this.#model.minesLeft}`);
    if (this.#model.isWin()) this.showWinMessage();
    else if (this.#model.isGameOver()) this.showGameOverMessage();
    else setText(this.#message, '');
  }

  /** Gives each of the model's cells a button, and draws them all. */
  createBoard(): void {
    this.#grid.resize(this.#model);
    this.#drawCells(this.#model.getRows().flat());
    this.#showSettings();
  }

  showWinMessage(): void {
    setText(this.#message, this.#wording.won);
  }

  showGameOverMessage(): void {
    const { loss } = this.#model;
    if (loss) setText(this.#message, this.#wording.lost(loss));
  }

  dispose(): void {
    this.#unsubscribe();
    this.#listening.abort();
    this.#root.remove();
  }

  #drawCells(cells: readonly VisibleCell[]): void {
    for (const cell of cells) {
      const look = this.#model.getCellLook(cell.row, cell.column);
      drawCell(this.#grid.buttonAt(cell), cell, look, this.#wording);
    }
  }

  /** Only new settings are written, so that a restart from another view does not wipe what the player is typing. */
  #showSettings(): void {
    const { settings } = this.#model;
    if (settings === this.#shownSettings) return;
    this.#form.write({ rows: settings.rowCount, columns: settings.columnCount, mines: settings.mineCount });
    this.#shownSettings = settings;
  }
}
