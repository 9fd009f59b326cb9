import { type Ending, writeContent } from '../../formats/writeContent.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';
import { flagsOf, positionOf } from '../../solver/coach/position.ts';
import { element } from '../../view/dom.ts';
import type { App } from '../game/App.ts';
import { openDialog, panelWording } from './dialog.ts';
import { download } from './transfer.ts';

/** Offers a game in each format that can hold it. Without a replay that is being watched, it is the game in progress. */
export async function openSaveAs(app: App, watched?: { game: SavedGame; model: ReadonlyModel }): Promise<void> {
  const { files } = await panelWording(app);
  const { game, model } = watched ?? { game: app.recorder.game, model: app.model };
  const isSecret = !watched && game.ranked && model.status === 'playing';

  function save(ending: Ending): void {
    const shown = positionOf(model);
    const position = { ...shown, cells: Array.from(shown.cells) };
    const content =
      ending === 'mine'
        ? ({ kind: 'position', position, flags: flagsOf(model) } as const)
        : ({ kind: 'game', game } as const);
    // Even a position is help: opened again, it comes with its hint.
    if (!watched && game.mines) app.recorder.markPractice();
    download(`minesweeper-${game.rowCount}x${game.columnCount}.${ending}`, writeContent(content, ending));
    dialog.close();
  }

  const endings: Ending[] = game.mines ? ['json', 'rawvf', 'mine', 'mbf', 'txt'] : ['json', 'mine'];
  const buttons = endings.map((ending) => {
    const button = element(
      'button',
      { type: 'button', class: 'button' },
      element('b', {}, `.${ending} `),
      files.formats[ending],
    );
    button.addEventListener('click', () => save(ending));
    return button;
  });
  const dialog = openDialog(
    app,
    'save',
    files.saveTitle,
    ...(isSecret ? [element('p', {}, files.willBePractice)] : []),
    ...buttons,
  );
  buttons[0].focus();
}
