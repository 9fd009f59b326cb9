import type { PlayerActions } from '../controller/PlayerActions.ts';
import type { BoardWording } from '../i18n/board/en.ts';
import type { ReadonlyModel } from '../model/ReadonlyModel.ts';
import { type GameSettings, SIDE } from '../model/settings.ts';
import { element, setText } from './dom.ts';
import { SpinboxForm } from './SpinboxForm.ts';

/** The part of a view that stands above the board. */
export interface Panel {
  readonly element: HTMLElement;
  sync(): void;
  /** Only a panel that has settings of its own needs this. */
  getSettings?(): GameSettings;
}

export type PanelMaker = (model: ReadonlyModel, actions: PlayerActions, wording: BoardWording) => Panel;

/** Spinboxes for the rows, columns and mines, and New Game. */
export function createSettingsForm(
  model: ReadonlyModel,
  actions: Pick<PlayerActions, 'startNewGame'>,
  wording: BoardWording,
): Panel {
  const form = new SpinboxForm({
    labels: wording.fields,
    ranges: { rows: SIDE, columns: SIDE, mines: { min: 1 } },
    submitLabel: wording.newGame,
    onSubmit: () => actions.startNewGame(getSettings()),
    explain: wording.badSetting,
  });
  let shown: GameSettings | undefined;

  function getSettings(): GameSettings {
    return {
      rowCount: form.read('rows') ?? Number.NaN,
      columnCount: form.read('columns') ?? Number.NaN,
      mineCount: form.read('mines'),
    };
  }

  function sync(): void {
    // A move must not wipe what the player is typing.
    if (shown === model.settings) return;
    const { rowCount, columnCount, mineCount } = model.settings;
    form.write({ rows: rowCount, columns: columnCount, mines: mineCount });
    shown = model.settings;
  }

  return { element: form.element, sync, getSettings };
}

/** The settings form, with the mines-left counter under it. */
export const createSettingsPanel: PanelMaker = (model, actions, wording) => {
  const form = createSettingsForm(model, actions, wording);
  const counter = element('p', { class: 'mines-left' });
  return {
    element: element('div', {}, form.element, counter),
    getSettings: form.getSettings,
    sync() {
      form.sync();
      setText(counter, `${wording.minesLeft}: ${model.minesLeft}`);
    },
  };
};
