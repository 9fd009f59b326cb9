import type { CascadeWording } from '../../i18n/cascade/en.ts';
import type { Coordinate } from '../../model/layout.ts';
import { element, setText } from '../../view/dom.ts';
import type { CascadeController } from '../controller/CascadeController.ts';
import type { CascadeChange, ReadonlyCascade, Swap } from '../model/ReadonlyCascade.ts';
import { bindDrags } from './bindDrags.ts';
import { ComboPanel } from './ComboPanel.ts';
import { GemGrid } from './GemGrid.ts';
import { playSwap } from './playSwap.ts';

/**
 * The puzzle as a grid of buttons. The model has settled a swap by the time it announces it, so while the
 * steps play, this view is behind the model. That is why it is the view that ignores input meanwhile.
 */
export class CascadeView {
  readonly #model: ReadonlyCascade;
  readonly #wording: CascadeWording;
  readonly #panel: ComboPanel;
  readonly #grid: GemGrid;
  readonly #message = element('p', { class: 'message', role: 'status' });
  readonly #root: HTMLElement;
  readonly #unsubscribe: () => void;
  readonly #unbindDrags: () => void;
  #playing: AbortController | undefined;

  constructor(model: ReadonlyCascade, controller: CascadeController, parent: HTMLElement, wording: CascadeWording) {
    this.#model = model;
    this.#wording = wording;
    this.#panel = new ComboPanel(controller, wording);
    this.#grid = new GemGrid(wording.board, wording.edges);
    const { form, readouts } = this.#panel;
    this.#root = element('div', { class: 'cascade' }, form.element, readouts, this.#grid.element, this.#message);

    this.#grid.element.addEventListener('click', (event) => {
      const cell = this.#grid.cellOf(event.target);
      if (cell && !this.#playing) controller.onClick(cell);
    });
    this.#grid.element.addEventListener('keydown', (event) => event.key === 'Escape' && controller.onCancel());
    this.#unbindDrags = bindDrags(this.#grid, {
      onDragStart: (cell) => this.#playing || controller.onDragStart(cell),
      onDrop: (cell) => controller.onDrop(cell),
    });
    this.#unsubscribe = model.subscribe((change) => this.syncWithModel(change));
    this.syncWithModel();
    parent.append(this.#root);
  }

  syncWithModel(change: CascadeChange = { kind: 'start' }): void {
    if (change.kind === 'start') this.#showNewBoard();
    else if (change.kind === 'select') this.#showSelection();
    else if (change.kind === 'swap') void this.#showSwap(change);
    else if (!this.#playing) this.#panel.showCombos(this.#model);
  }

  dispose(): void {
    this.#unsubscribe();
    this.#unbindDrags();
    this.#playing?.abort();
    this.#root.remove();
  }

  #showNewBoard(): void {
    this.#playing?.abort();
    this.#panel.showSettings(this.#model);
    this.#grid.resize(this.#model);
    this.#catchUp();
    this.#showSelection();
  }

  #showSelection(): void {
    const { selected } = this.#model;
    this.#grid.showSelected(selected);
    setText(this.#message, selected ? this.#wording.selected(this.#describe(selected)) : this.#wording.invitation);
  }

  async #showSwap(swap: Swap): Promise<void> {
    this.#grid.showSelected(undefined);
    // The steps begin from the settled board. A swap from another view may come before this one has reached it.
    if (!this.#playing && matchMedia('(prefers-reduced-motion: no-preference)').matches) {
      const playing = new AbortController();
      this.#setPlaying(playing);
      setText(this.#message, '');
      await playSwap(swap, { model: this.#model, grid: this.#grid, panel: this.#panel, signal: playing.signal });
      if (playing.signal.aborted) return;
    }
    this.#catchUp();
    // Another window may have done better while the steps played.
    const { combo, bestCombo } = this.#model;
    setText(this.#message, this.#wording.outcome(combo, swap.newBest && combo === bestCombo));
  }

  /** Stops whatever is playing, and draws the board from the model alone. */
  #catchUp(): void {
    this.#setPlaying(undefined);
    this.#panel.showCombos(this.#model);
    for (const cell of this.#grid.cells) {
      this.#grid.paint(cell, this.#model.colourAt(cell.row, cell.column));
      this.#grid.buttonAt(cell).setAttribute('aria-label', this.#describe(cell));
    }
  }

  #setPlaying(playing: AbortController | undefined): void {
    this.#playing?.abort();
    this.#playing = playing;
    this.#grid.element.setAttribute('aria-busy', String(playing !== undefined));
  }

  #describe(cell: Coordinate): string {
    const colour = this.#model.colourAt(cell.row, cell.column) as number;
    return `${this.#wording.gems[colour]}, ${this.#wording.place(cell)}`;
  }
}
