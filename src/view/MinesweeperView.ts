import type { PlayerActions } from '../controller/PlayerActions.ts';
import english, { type BoardTable, type BoardWording } from '../i18n/board/en.ts';
import type { ModelChange, ReadonlyModel, VisibleCell } from '../model/ReadonlyModel.ts';
import type { GameSettings } from '../model/settings.ts';
import { ButtonGrid } from './ButtonGrid.ts';
import { bindClicksWithSwitch, type InputBinding } from './bindClicks.ts';
import { element, setText } from './dom.ts';
import { createSettingsPanel, type Panel, type PanelMaker } from './settingsPanel.ts';
import type { View } from './View.ts';

interface ViewOptions {
  /** Messages to use instead of the English ones. */
  readonly wording?: Partial<BoardWording>;
  /** @internal */
  readonly bindInput?: InputBinding;
  /** @internal */
  readonly createPanel?: PanelMaker;
}

/** The game as a grid of plain buttons. It shows what the model says, and passes on what the player does. */
export class MinesweeperView implements View {
  /** @internal */
  readonly grid: ButtonGrid;
  readonly #model: ReadonlyModel;
  readonly #wording: BoardTable;
  readonly #panel: Panel;
  readonly #message = element('p', { class: 'message', role: 'status' });
  readonly #root: HTMLElement;
  readonly #unbind: () => void;
  readonly #unsubscribe: () => void;

  constructor(model: ReadonlyModel, controller: PlayerActions, parent: HTMLElement, options: ViewOptions = {}) {
    const { wording, createPanel = createSettingsPanel } = options;
    this.#model = model;
    this.#wording = { ...english, ...wording };
    const { bindInput = bindClicksWithSwitch(this.#wording.tapsMark) } = options;
    this.#panel = createPanel(model, controller, this.#wording);
    this.grid = new ButtonGrid(this.#wording.board, this.#wording.edges);
    this.#root = element('div', { class: 'minesweeper' }, this.#panel.element, this.grid.element, this.#message);

    // Clicks and keys are handled in bindClicks.ts, which passes them on to the controller.
    this.#unbind = bindInput(this.grid, controller);
    this.#unsubscribe = model.subscribe((change) => this.syncWithModel(change));
    this.syncWithModel();
    parent.append(this.#root);
  }

  syncWithModel(change?: ModelChange): void {
    if (!change || change.kind === 'start') this.createBoard();
    else for (const cell of change.cells) this.#drawCell(cell);

    this.#root.dataset.status = this.#model.status;
    this.#panel.sync();
    if (this.#model.status === 'won') this.showWinMessage();
    else if (this.#model.status === 'lost') this.showGameOverMessage();
    else setText(this.#message, '');
  }

  /** Gives each of the model's cells a button, and draws them all. */
  createBoard(): void {
    this.grid.resize(this.#model);
    for (const cell of this.#model.getRows().flat()) this.#drawCell(cell);
  }

  /** The settings as they stand in the panel, unchecked. */
  getGameSettings(): GameSettings {
    return this.#panel.getSettings?.() ?? this.#model.settings;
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
    this.#unbind();
    this.#root.remove();
  }

  /** Says what the cell is. The stylesheet decides what that looks like. */
  #drawCell(cell: VisibleCell): void {
    const look = this.#model.getCellLook(cell.row, cell.column);
    const digit = look === 'opened' && cell.counter > 0 ? String(cell.counter) : '';
    const button = this.grid.buttonAt(cell);
    button.setAttribute('data-state', cell.state);
    button.setAttribute('data-look', digit || look);
    button.setAttribute('aria-label', `${digit || this.#wording.looks[look]}, ${this.#wording.place(cell)}`);
    setText(button, look === 'questioned' ? '?' : digit);
  }
}
