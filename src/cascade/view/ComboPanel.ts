import type { CascadeWording } from '../../i18n/cascade/en.ts';
import { element, setText } from '../../view/dom.ts';
import { SpinboxForm } from '../../view/SpinboxForm.ts';
import type { CascadeController } from '../controller/CascadeController.ts';
import { type CascadeField, type CascadeSettings, COLOURS, SIDE } from '../model/settings.ts';

/** What stands above the board: the spinboxes with New Game, and the two combos. */
export class ComboPanel {
  readonly form: SpinboxForm<CascadeField>;
  readonly readouts: HTMLElement;
  readonly #combo = element('b', { class: 'combo' });
  readonly #best = element('b', { class: 'best' });

  constructor(controller: CascadeController, wording: CascadeWording) {
    const read = (field: CascadeField): number => this.form.read(field) ?? Number.NaN;
    this.form = new SpinboxForm({
      labels: wording.fields,
      ranges: { rows: SIDE, columns: SIDE, colours: COLOURS },
      submitLabel: wording.newGame,
      onSubmit: () =>
        controller.startNewGame({ rowCount: read('rows'), columnCount: read('columns'), colourCount: read('colours') }),
      explain: wording.badSetting,
    });
    this.readouts = element(
      'div',
      { class: 'readouts' },
      element('p', { class: 'readout' }, element('span', {}, wording.combo), this.#combo),
      element('p', { class: 'readout' }, element('span', {}, wording.bestCombo), this.#best),
    );
  }

  showSettings({ rowCount, columnCount, colourCount }: CascadeSettings): void {
    this.form.write({ rows: rowCount, columns: columnCount, colours: colourCount });
  }

  showCombos({ combo, bestCombo }: { combo: number; bestCombo: number }): void {
    setText(this.#combo, String(combo));
    setText(this.#best, String(bestCombo));
  }

  /** Shows a combo that is still growing. Once it passes the best, the two climb together. */
  countUp(combo: number): void {
    this.showCombos({ combo, bestCombo: Math.max(combo, Number(this.#best.textContent)) });
  }
}
