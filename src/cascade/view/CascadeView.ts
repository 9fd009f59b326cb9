import type { Locale } from '../../i18n/locale.ts';
import type { Coordinate } from '../../model/layout.ts';
import { element, setText } from '../../view/dom.ts';
import { SpinboxForm } from '../../view/SpinboxForm.ts';
import type { CascadeController } from '../controller/CascadeController.ts';
import type { CascadeChange, ReadonlyCascade, Swap } from '../model/ReadonlyCascade.ts';
import { type CascadeField, type CascadeSettings, COLOURS, SIDE } from '../model/settings.ts';
import { animateSwap } from './animateSwap.ts';
import { bindDrags, GemGrid } from './GemGrid.ts';

/**
 * The puzzle as a grid of buttons. The model has finished a swap by the time it announces it, so during the animation
 * this view shows an older board than the model's. That is why the view, and not the model, ignores input meanwhile.
 */
export class CascadeView {
  readonly #model: ReadonlyCascade;
  readonly #wording: Locale['cascade'];
  readonly #form: SpinboxForm<CascadeField>;
  readonly #grid: GemGrid;
  readonly #root = element('div', { class: 'cascade' });
  readonly #combo = element('b', { class: 'combo' });
  readonly #best = element('b', { class: 'best' });
  readonly #message = element('p', { class: 'message', role: 'status' });
  readonly #unsubscribe: () => void;
  readonly #unbindDrags: () => void;
  /** Set while a swap is being animated. */
  #animation: AbortController | undefined;

  constructor(model: ReadonlyCascade, controller: CascadeController, parent: HTMLElement, wording: Locale['cascade']) {
    this.#model = model;
    this.#wording = wording;
    this.#grid = new GemGrid(wording.board, wording.edges);
    this.#form = new SpinboxForm({
      labels: wording.fields,
      ranges: { rows: SIDE, columns: SIDE, colours: COLOURS },
      submitLabel: wording.newGame,
      onSubmit: () => controller.startNewGame(this.#readSettings()),
      explain: wording.badSetting,
    });
    const readouts = element(
      'div',
      { class: 'readouts' },
      element('p', { class: 'readout' }, element('span', {}, wording.combo), this.#combo),
      element('p', { class: 'readout' }, element('span', {}, wording.bestCombo), this.#best),
    );
    this.#root.append(this.#form.element, readouts, this.#grid.element, this.#message);

    this.#grid.element.addEventListener('click', (event) => {
      const cell = this.#grid.cellOf(event.target);
      if (cell && !this.#animation) controller.onClick(cell);
    });
    this.#grid.element.addEventListener('keydown', (event) => {
      if (event.key === 'Escape') controller.onCancel();
    });
    this.#unbindDrags = bindDrags(this.#grid, {
      onDragStart: (cell) => {
        if (!this.#animation) controller.onDragStart(cell);
      },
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
    else if (!this.#animation) this.#showCombos(this.#model.combo, this.#model.bestCombo);
  }

  dispose(): void {
    this.#unsubscribe();
    this.#unbindDrags();
    this.#animation?.abort();
    this.#root.remove();
  }

  #readSettings(): CascadeSettings {
    const read = (field: CascadeField): number => this.#form.read(field) ?? Number.NaN;
    return { rowCount: read('rows'), columnCount: read('columns'), colourCount: read('colours') };
  }

  #showNewBoard(): void {
    const { rowCount, columnCount, colourCount } = this.#model;
    // An aborted animation resets its gems, so it has to stop before they are replaced.
    this.#setAnimation(undefined);
    this.#form.write({ rows: rowCount, columns: columnCount, colours: colourCount });
    this.#grid.resize(this.#model);
    this.#drawBoard();
    this.#showSelection();
  }

  #showSelection(): void {
    const { selected } = this.#model;
    this.#grid.showSelected(selected);
    setText(this.#message, selected ? this.#wording.selected(this.#describe(selected)) : this.#wording.invitation);
  }

  async #showSwap(swap: Swap): Promise<void> {
    this.#grid.showSelected(undefined);
    // An animation starts from the board before the swap. If the last one is still running, because this swap came
    // from another view, the grid does not show that board yet. The result is then drawn at once.
    if (!this.#animation && matchMedia('(prefers-reduced-motion: no-preference)').matches) {
      const animation = new AbortController();
      this.#setAnimation(animation);
      setText(this.#message, '');
      await animateSwap(swap, {
        model: this.#model,
        grid: this.#grid,
        signal: animation.signal,
        showCombo: (combo) => this.#showGrowingCombo(combo),
      });
      if (animation.signal.aborted) return;
    }
    this.#setAnimation(undefined);
    this.#drawBoard();
    // Another window may have set a higher best during the animation.
    const { combo, bestCombo } = this.#model;
    setText(this.#message, this.#wording.outcome(combo, swap.newBest && combo === bestCombo));
  }

  #drawBoard(): void {
    this.#showCombos(this.#model.combo, this.#model.bestCombo);
    for (const cell of this.#grid.cells) {
      this.#grid.setColour(cell, this.#model.colourAt(cell.row, cell.column));
      this.#grid.buttonAt(cell).setAttribute('aria-label', this.#describe(cell));
    }
  }

  #showCombos(combo: number, bestCombo: number): void {
    setText(this.#combo, String(combo));
    setText(this.#best, String(bestCombo));
  }

  /** The model's best already includes this swap, so the best on screen is raised only as the combo passes it. */
  #showGrowingCombo(combo: number): void {
    this.#showCombos(combo, Math.max(combo, Number(this.#best.textContent)));
  }

  /** Stops the animation that is running, if there is one. */
  #setAnimation(animation: AbortController | undefined): void {
    this.#animation?.abort();
    this.#animation = animation;
    this.#grid.element.setAttribute('aria-busy', String(animation !== undefined));
  }

  #describe(cell: Coordinate): string {
    const colour = this.#model.colourAt(cell.row, cell.column) as number;
    return `${this.#wording.gems[colour]}, ${this.#wording.place(cell)}`;
  }
}
