import type { GameWindow } from '../../browser/GameWindow.ts';
import { askForFiles, offeredFiles } from '../../browser/platform/transfer.ts';
import { button, iconButton, input, labelled, textButton, watch } from '../../browser/widgets/controls.ts';
import { closeWithDialog, openDialog } from '../../browser/widgets/dialog.ts';
import { dateFormat, gameName } from '../../browser/widgets/games.ts';
import { buttonRow, div, paragraph, table } from '../../browser/widgets/markup.ts';
import { isUnaided } from '../../history/results.ts';
import { LEVELS, type Level } from '../../model/settings.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import { showImport } from '../import/browser.ts';
import type { OfferedFile } from '../import/importGames.ts';
import { changeFilter, filterList, judgingStatus, originLists } from '../progress/filters.browser.ts';
import { SORTS } from '../progress/gameFilter.ts';
import { figureText } from '../progress/tables.ts';
import type { PastGame } from '../records/records.ts';
import './library.css';

const PAGE_SIZE = 50;

/** Lists the kept games, a page at a time. With files, it begins by importing them. */
export async function openLibrary(
  { locale, notices }: GameWindow,
  session: Pick<Session, 'openProgress'>,
  { watchGame }: { watchGame(id: string): Promise<boolean> },
  files?: readonly OfferedFile[],
): Promise<void> {
  const viewer = await session.openProgress();
  const { library: wording, progress, records } = locale;
  const { cancel } = locale.window;
  const { number } = locale.numbers;
  const dates = dateFormat(locale);
  const list = div('games');
  const status = element('div', { class: 'news', role: 'status' });
  const importPanel = element('div', { class: 'import', role: 'status' });
  const place = element('span');
  let start = 0;

  const sorters = SORTS.map((sort) =>
    button({ class: 'sorter', 'data-sort': sort }, () => sortBy(sort), wording.columns[sort]),
  );

  function sortBy(sort: (typeof SORTS)[number]): void {
    const { filter } = viewer.getState();
    changeFilter(viewer, { sort, reversed: sort === (filter.sort ?? 'date') && !filter.reversed });
    sorters[SORTS.indexOf(sort)].focus();
  }

  function showPage(first: number): void {
    const { filter, total } = viewer.getState();
    if (first < 0 || (first > 0 && first >= total)) return;
    start = first;
    const rows = viewer.games(start, PAGE_SIZE).map((game) => [
      iconButton('play', records.watch(dates.format(game.date)), async () => {
        if (!(await watchGame(game.id))) status.replaceChildren(records.noReplay);
      }),
      dates.format(game.date),
      gameName({ ...game, ranked: isUnaided(game) }, locale),
      wording.outcomes[game.won ? 'won' : 'lost'],
      game.cause ? progress.causes[game.cause] : '',
      number(game.seconds, 2),
      figureText('speed', game.speed, locale),
      figureText('efficiency', game.efficiency, locale),
      playerOf(game),
    ]);
    const hadFocus = sorters.find((sorter) => sorter === document.activeElement);
    list.replaceChildren(table([records.replay, ...sorters, wording.columns.player], rows));
    if (total === 0) list.append(paragraph(wording.none));
    const sortedColumn = sorters[SORTS.indexOf(filter.sort ?? 'date')].closest('th');
    sortedColumn?.setAttribute('aria-sort', filter.reversed ? 'ascending' : 'descending');
    hadFocus?.focus();
    list.scrollTop = 0;
    setText(place, wording.page(number(Math.min(start + 1, total)), number(start + rows.length), number(total)));
  }

  function playerOf({ imported }: PastGame): string {
    if (!imported) return '';
    return `${imported.player ?? ''} (${imported.theirs ? wording.marks.theirs : wording.marks.imported})`.trim();
  }

  async function importAll(all: readonly OfferedFile[]): Promise<void> {
    if (!importPanel.ariaBusy && all.length > 0) await showImport(importPanel, all, viewer, locale);
  }

  const chosenBatch = () =>
    viewer.getState().sources.batches.find(({ batch }) => batch === viewer.getState().filter.source);
  const remove = textButton(wording.remove, () => {
    const { batch = '', source = '', count = 0 } = chosenBatch() ?? {};
    const confirm = textButton(wording.confirmRemove(number(count), source), async () => {
      status.replaceChildren(element('progress', { 'aria-label': wording.remove }));
      const removed = await viewer.removeBatch(batch);
      changeFilter(viewer, { source: undefined, player: undefined });
      status.replaceChildren(wording.removed(number(removed)));
    });
    const keep = textButton(cancel, () => status.replaceChildren());
    status.replaceChildren(buttonRow(confirm, keep));
    confirm.focus();
  });

  const reassign = textButton('', async () => {
    const { batch = '', theirs } = chosenBatch() ?? {};
    status.replaceChildren(element('progress', { 'aria-label': reassign.textContent }));
    await viewer.reassignBatch(batch, !theirs);
    status.replaceChildren();
  });

  const days = (['from', 'to'] as const).map((name) => {
    const day = input({ type: 'date' }, ({ value }) => changeFilter(viewer, { [name]: value || undefined }));
    return labelled(wording.columns[name], day);
  });
  const levels = (Object.keys(LEVELS) as Level[]).map((level): [string, string] => [level, locale.commands[level]]);
  levels.push(['custom', locale.window.tabs.custom]);
  const filters = div(
    'filters',
    filterList(viewer, 'level', () => levels, wording),
    filterList(viewer, 'outcome', () => Object.entries(wording.outcomes), wording),
    filterList(viewer, 'cause', () => Object.entries(progress.causes), wording),
    ...days,
    ...originLists(viewer, wording),
  );
  const importChosen = (chosen: File[]) => importAll(offeredFiles(chosen));
  const dialog = openDialog(
    locale,
    'library',
    wording.title,
    filters,
    importPanel,
    status,
    judgingStatus(viewer, locale),
    list,
  );
  const earlier = iconButton('back', wording.earlier, () => showPage(start - PAGE_SIZE));
  const later = iconButton('forward', wording.later, () => showPage(start + PAGE_SIZE));
  const importFiles = textButton(wording.importFiles, () => askForFiles(importChosen, { multiple: true }));
  const importFolder = textButton(wording.importFolder, () => askForFiles(importChosen, { webkitdirectory: true }));
  dialog.append(buttonRow(div('pages', earlier, place, later), reassign, remove, importFiles, importFolder));
  // An import goes on when the library is closed.
  dialog.addEventListener('close', () => {
    if (importPanel.ariaBusy) notices.show('import', { text: [importPanel], stays: true });
  });
  closeWithDialog(dialog, viewer);
  watch(viewer, 'filter', () => {
    start = 0;
  });
  watch(viewer, 'progress', () => {
    remove.hidden = !chosenBatch();
    reassign.hidden = remove.hidden;
    setText(reassign, chosenBatch()?.theirs ? wording.makeMine : wording.makeTheirs);
    showPage(start < viewer.getState().total ? start : 0);
  });
  if (files) await importAll(files);
}
