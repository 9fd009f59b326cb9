import type { PastGame } from '../../app/records.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { element } from '../../view/dom.ts';
import { dateFormat, dialogWording } from '../dialogs/dialog.ts';
import { gameName } from './boardName.ts';
import { type GameWindow, onDemand } from './GameWindow.ts';

const LISTED = 8;

/** From now on, lists the latest games where the screen has room for them. Each opens its replay. */
export default async function showLatest(ui: GameWindow): Promise<void> {
  const { results, records, secondsUnit } = await dialogWording(ui);
  const [{ number }, dates] = [numbersIn(ui.language), dateFormat(ui)];
  const latest = element('div', { class: 'latest' });

  function entry(game: PastGame): HTMLElement {
    const name = gameName(game, ui.wording);
    const outcome = game.won ? element('b', {}, `${number(game.seconds, 2)} ${secondsUnit}`) : records.lost;
    const attributes = { type: 'button', title: records.watch(dates.format(game.date)) };
    const button = element('button', attributes, element('span', {}, `${name} `), outcome);
    button.addEventListener('click', () =>
      onDemand(ui, import('../dialogs/replay.ts'), async ({ openReplay }) => {
        if (!(await openReplay(ui, game.id))) ui.notices.show('replay', { text: records.noReplay });
      }),
    );
    return element('li', {}, button);
  }

  async function update(): Promise<void> {
    if (!latest.checkVisibility()) return;
    const games = (await ui.session.history()).recent.slice(0, LISTED);
    if (games.length > 0)
      latest.replaceChildren(element('h2', {}, results.latest), element('ol', {}, ...games.map(entry)));
  }

  ui.footer.append(latest);
  ui.watch('result', (result) => (result || !latest.firstChild) && update());
  // An import in the records dialog may have added games.
  document.addEventListener('close', update, { capture: true, signal: ui.signal });
}
