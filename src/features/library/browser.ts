import type { GameWindow } from '../../browser/GameWindow.ts';
import { askForFiles, offered } from '../../browser/platform/transfer.ts';
import { gameName } from '../../browser/widgets/boardName.ts';
import { iconButton, textButton, watch } from '../../browser/widgets/controls.ts';
import { buttonRow, dateFormat, openDialog, paragraphs, table } from '../../browser/widgets/dialog.ts';
import type { Level } from '../../model/settings.ts';
import { LEVELS } from '../../model/settings.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import type { ImportSummary, OfferedFile } from '../import/importGames.ts';
import { changeFilter, filterList, judgingStatus, originLists } from '../progress/filters.browser.ts';
import { SORTS } from '../progress/gameFilter.ts';
import { figureText } from '../progress/tables.ts';
import './library.css';

const PAGE = 50;

/** Lists the kept games, a page at a time. With files, it begins by importing them. */
export async function openLibrary(
  { locale }: GameWindow,
  session: Pick<Session, 'openProgress'>,
  { watchGame }: { watchGame(id: string): Promise<boolean> },
  files?: readonly OfferedFile[],
): Promise<void> {
  const viewer = await session.openProgress();
  const { library: wording, imports, progress, records } = locale;
  const { cancel } = locale.window;
  const { number } = locale.numbers;
  const dates = dateFormat(locale);
  const list = element('div', { class: 'games' });
  const status = element('div', { class: 'news', role: 'status' });
  const place = element('span');
  let start = 0;
  let importing: AbortController | undefined;

  const sorters = SORTS.map((sort) => {
    const button = element('button', { type: 'button', class: 'sorter', 'data-sort': sort }, wording.columns[sort]);
    button.addEventListener('click', () => {
      const { filter } = viewer.getState();
      changeFilter(viewer, { sort, reversed: sort === (filter.sort ?? 'date') && !filter.reversed });
      button.focus();
    });
    return button;
  });

  function showPage(first: number): void {
    const {
      progress: { games: total },
      filter,
    } = viewer.getState();
    if (first < 0 || (first > 0 && first >= total)) return;
    start = first;
    const rows = viewer.games(start, PAGE).map((game) => [
      iconButton('play', records.watch(dates.format(game.date)), async () => {
        if (!(await watchGame(game.id))) status.replaceChildren(records.noReplay);
      }),
      dates.format(game.date),
      gameName({ ...game, ranked: game.ranked || Boolean(game.imported) }, locale),
      wording.outcomes[game.won ? 'won' : 'lost'],
      game.cause ? progress.causes[game.cause] : '',
      number(game.seconds, 2),
      figureText('speed', game.speed, locale),
      figureText('efficiency', game.efficiency, locale),
      game.imported?.player ?? '',
    ]);
    const hadFocus = sorters.find((button) => button === document.activeElement);
    list.replaceChildren(
      table([records.replay, ...sorters, wording.columns.player], rows),
      ...paragraphs(total === 0 ? [wording.none] : []),
    );
    sorters[SORTS.indexOf(filter.sort ?? 'date')]
      .closest('th')
      ?.setAttribute('aria-sort', filter.reversed ? 'ascending' : 'descending');
    hadFocus?.focus();
    list.scrollTop = 0;
    setText(place, wording.page(number(Math.min(start + 1, total)), number(start + rows.length), number(total)));
  }

  function summaryOf({ added, skipped, stopped }: ImportSummary): Node[] {
    const lines = skipped.map(({ name, why }) =>
      element('li', {}, `${name}: ${typeof why === 'string' ? imports.skips[why] : locale.formats.explain(why)}`),
    );
    const details = element(
      'details',
      { open: lines.length < 6 },
      element('summary', {}, imports.skipped(number(lines.length))),
      element('ul', { tabindex: 0 }, ...lines),
    );
    return [
      ...paragraphs([`${imports.added(number(added))} ${stopped ? imports.stopped[stopped] : ''}`]),
      ...(lines.length > 0 ? [details] : []),
    ];
  }

  async function importAll(all: readonly OfferedFile[]): Promise<void> {
    if (importing || all.length === 0) return;
    importing = new AbortController();
    const text = element('span');
    const bar = element('progress');
    status.replaceChildren(
      buttonRow(
        element('label', { 'aria-live': 'off' }, text, bar),
        textButton(cancel, () => importing?.abort()),
      ),
    );
    const tops = new Set(all.map(({ name }) => name.split('/')[0]));
    const summary = await viewer.importGames(all, {
      source: [...tops].slice(0, 2).join(', ') + (tops.size > 2 ? ', …' : ''),
      signal: importing.signal,
      onProgress(done, total) {
        setText(text, imports.importing(number(done), number(total)));
        bar.value = done / total;
      },
    });
    importing = undefined;
    status.replaceChildren(...summaryOf(summary));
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
    status.replaceChildren(
      buttonRow(
        confirm,
        textButton(cancel, () => status.replaceChildren()),
      ),
    );
    confirm.focus();
  });

  const days = (['from', 'to'] as const).map((name) => {
    const input = element('input', { type: 'date' });
    input.addEventListener('change', () => changeFilter(viewer, { [name]: input.value || undefined }));
    return element('label', {}, element('span', {}, wording.columns[name]), input);
  });
  const levels = (Object.keys(LEVELS) as Level[]).map((level): [string, string] => [level, locale.commands[level]]);
  levels.push(['custom', locale.window.tabs.custom]);
  const filters = element(
    'div',
    { class: 'filters' },
    filterList(viewer, 'level', () => levels, wording),
    filterList(viewer, 'outcome', () => Object.entries(wording.outcomes), wording),
    filterList(viewer, 'cause', () => Object.entries(progress.causes), wording),
    ...days,
    ...originLists(viewer, wording),
  );
  const choose = (how: Parameters<typeof askForFiles>[1]) => (): void =>
    askForFiles((chosen) => importAll(offered(chosen)), how);
  const dialog = openDialog(locale, 'library', wording.title, filters, status, judgingStatus(viewer, locale), list);
  dialog.append(
    buttonRow(
      element(
        'div',
        { class: 'pages' },
        iconButton('back', wording.earlier, () => showPage(start - PAGE)),
        place,
        iconButton('forward', wording.later, () => showPage(start + PAGE)),
      ),
      remove,
      textButton(wording.importFiles, choose({ multiple: true })),
      textButton(wording.importFolder, choose({ webkitdirectory: true })),
    ),
  );
  dialog.addEventListener('close', () => {
    importing?.abort();
    viewer.close();
  });
  watch(viewer, 'filter', () => {
    start = 0;
  });
  watch(viewer, 'progress', () => {
    remove.hidden = !chosenBatch();
    showPage(start < viewer.getState().progress.games ? start : 0);
  });
  if (files) await importAll(files);
}
