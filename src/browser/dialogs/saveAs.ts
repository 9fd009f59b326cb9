import type { ReplayViewer } from '../../app/viewers/replay.ts';
import { writeContent } from '../../formats/files.ts';
import { ENDINGS, type Ending } from '../../formats/formats.ts';
import { positionOf } from '../../model/position.ts';
import { element } from '../../view/dom.ts';
import { download } from '../platform/transfer.ts';
import type { GameWindow } from '../window/GameWindow.ts';
import { dialogWording, openDialog } from './dialog.ts';

/** Offers a game in each format that can hold it. Without a replay that is being watched, it is the game in progress. */
export async function openSaveAs(ui: GameWindow, watched?: ReplayViewer): Promise<void> {
  const { files } = await dialogWording(ui);
  const { model } = watched ?? ui.session;
  const isSecret = !watched && ui.session.getState().ranked && model.status === 'playing';

  function save(ending: Ending): void {
    // Even a position is shared as the game is: opened again, it comes with its hint.
    const game = watched?.game ?? ui.session.shareGame();
    const bytes = writeContent(
      ending === 'mine' ? { kind: 'position', position: positionOf(model) } : { kind: 'game', game },
      ending,
    );
    download(`minesweeper-${game.rowCount}x${game.columnCount}.${ending}`, bytes);
    dialog.close();
  }

  const endings: Ending[] = model.minesAreLaid ? ENDINGS.toReversed() : ['json', 'mine'];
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
    ui,
    'save',
    files.saveTitle,
    ...(isSecret ? [element('p', {}, files.willBePractice)] : []),
    ...buttons,
  );
  buttons[0].focus();
}
