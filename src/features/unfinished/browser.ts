import { svg } from '../../browser/widgets/art.ts';
import { gameName } from '../../browser/widgets/boardName.ts';
import { dateFormat, dialogWording, openDialog } from '../../browser/widgets/dialog.ts';
import type { GameWindow } from '../../browser/widgets/GameWindow.ts';
import { clockText } from '../../history/Stopwatch.ts';
import { MOST_UNFINISHED } from '../../storage/OpenGames.ts';
import { element } from '../../view/dom.ts';
import type { UnfinishedGame } from './UnfinishedGames.ts';

/** The unfinished games, each a button with its picture. */
export async function openUnfinished(ui: GameWindow): Promise<void> {
  const [{ unfinished: wording }, games] = await Promise.all([dialogWording(ui), ui.session.unfinishedGames()]);
  const dates = dateFormat(ui);

  function entry(game: UnfinishedGame): HTMLElement {
    const name = gameName(game, ui.wording);
    const progress = `${ui.board.moves}: ${game.moveCount} · ${clockText(game.elapsed)}`;
    const when = game.isOnBoard ? wording.onBoard : game.date > 0 ? dates.format(game.date) : '';
    const words = element('span', {}, element('b', {}, name), ` ${progress} `, element('small', {}, when));
    const button = element('button', { type: 'button', class: 'button' }, pictureOf(game), words);
    button.addEventListener('click', async () => {
      dialog.close();
      await ui.session.resume(game.id).catch(() => ui.notices.show('undo', { text: wording.gone }));
      ui.focusBoard();
    });
    return element('li', {}, button);
  }

  const list = games.length > 0 ? element('ul', {}, ...games.map(entry)) : element('p', {}, ui.wording.noPrevious);
  const dialog = openDialog(
    ui,
    'unfinished',
    wording.title,
    list,
    element('p', { class: 'note' }, wording.limit(MOST_UNFINISHED)),
  );
  list.querySelector('button')?.focus();
}

function pictureOf({ picture, rowCount, columnCount }: UnfinishedGame): SVGElement {
  const shape = (name: string, runs: RegExp): SVGElement => {
    const bars = picture.flatMap((signs, row) =>
      [...signs.matchAll(runs)].map(({ 0: run, index }) => `M${index} ${row}h${run.length}v1H${index}z`),
    );
    return svg('path', { class: name, d: bars.join('') });
  };
  const closed = svg('rect', { width: columnCount, height: rowCount });
  return svg(
    'svg',
    { viewBox: `0 0 ${columnCount} ${rowCount}`, 'aria-hidden': 'true' },
    closed,
    shape('opened', /\.+/g),
    shape('flagged', /F+/g),
  );
}
