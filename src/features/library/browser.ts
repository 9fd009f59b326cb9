/** Games: one Import and one Export, the cards of other features, and the library. */

import type { GameWindow, Page } from '../../browser/GameWindow.ts';
import { button, textButton } from '../../browser/widgets/controls.ts';
import { div } from '../../browser/widgets/markup.ts';
import type { Session } from '../../session/Session.ts';
import { element } from '../../view/dom.ts';
import { importFiles, importPanelFor } from '../import/browser.ts';
import { filterIn, libraryCard } from './list.browser.ts';
import './library.css';

interface GamesLinks {
  exportButton(): { button: HTMLElement; note: HTMLElement };
  readonly cardsOfGames: Record<'unfinished' | 'records' | 'calendar', () => Promise<HTMLElement>>;
}

/** The address may end in the name of a card, or in `library`, to go straight to it. */
export async function showGames(
  ui: GameWindow,
  session: Pick<Session, 'openLibrary' | 'importBackup'>,
  page: Page,
  links: GamesLinks,
): Promise<void> {
  const { locale } = ui;
  const overview = div('stack');
  // The cards come first, since an open library starts to judge its games.
  const cards = await showCards();
  const viewer = await page.keep(session.openLibrary(filterIn(page.query)));
  const exporting = links.exportButton();
  const importPanel = importPanelFor(ui, page, { importGames: viewer.importGames, importBackup: session.importBackup });
  const library = libraryCard(viewer, page, locale);
  const folder = button(
    { class: 'link' },
    () => importFiles(ui, undefined, { webkitdirectory: true }),
    locale.library.importFolder,
  );
  const dropping = element('p', { class: 'note' }, `${locale.library.dropping} `, folder);

  async function showCards(): Promise<Record<string, HTMLElement | undefined>> {
    const make = links.cardsOfGames;
    const [unfinished, records, calendar] = await Promise.all([make.unfinished(), make.records(), make.calendar()]);
    // With no game in it, the card is there only for a player who has asked for it.
    unfinished.hidden = page.path !== 'unfinished' && !unfinished.querySelector('li');
    overview.replaceChildren(unfinished, div('columns', records, calendar));
    return { unfinished, records, calendar };
  }

  page.actions.append(
    textButton(locale.backup.import, () => importFiles(ui)),
    exporting.button,
  );
  const named = page.path === 'library' ? library : cards[page.path];
  page.show(importPanel, overview, library, div('stack', exporting.note, dropping));
  named?.scrollIntoView();
  (named?.querySelector<HTMLElement>('li button') ?? named?.querySelector('h2'))?.focus({ preventScroll: true });
  let { sources } = viewer.getState();
  // An import or a removal changes the other cards too.
  viewer.subscribe(() => {
    if (sources !== viewer.getState().sources) void showCards();
    sources = viewer.getState().sources;
  });
}
