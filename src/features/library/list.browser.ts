/** The list of all games. Its filter, its order and its page are in the address, so Back returns to the same row. */

import type { Page } from '../../browser/GameWindow.ts';
import { download } from '../../browser/platform/transfer.ts';
import { button, iconButton, input, labelled, link, textButton, watch } from '../../browser/widgets/controls.ts';
import { openDialog } from '../../browser/widgets/dialog.ts';
import { dateFormat, gameName, reviewOf } from '../../browser/widgets/games.ts';
import { buttonRow, card, details, div, note } from '../../browser/widgets/markup.ts';
import { say } from '../../browser/widgets/say.ts';
import { isUnaided } from '../../history/results.ts';
import type { Locale } from '../../i18n/locale.ts';
import { LEVELS, type Level } from '../../model/settings.ts';
import { element, setText } from '../../view/dom.ts';
import { marksOf } from '../records/sentences.ts';
import { filterList, judgingStatus, originLists } from './filters.browser.ts';
import { FILTERS, type GameFilter, rangeOf, SORTS } from './gameFilter.ts';
import type { LibraryViewer } from './LibraryViewer.ts';

const PAGE_SIZE = 50;
const COLUMNS = [...SORTS, 'player'] as const;
/** These begin with the latest or the highest, and the others with the lowest. */
const DESCENDING_SORTS = ['date', 'bbbv', 'speed', 'efficiency'];
const RANGE_EXAMPLES = { bbbv: '120, 100-130', speed: '2.5, 2-3', efficiency: '80, 60-90' };

/** An address can hold anything. A value that is no choice of its filter lets no game pass. */
export function filterIn(query: URLSearchParams): GameFilter {
  const given = FILTERS.flatMap((name) => (query.has(name) ? [[name, query.get(name)]] : []));
  return {
    ...Object.fromEntries(given),
    sort: SORTS.find((sort) => sort === query.get('sort')),
    reversed: query.has('reversed'),
  };
}

export function libraryCard(viewer: LibraryViewer, page: Page, locale: Locale): HTMLElement {
  const { library: wording, progress, records } = locale;
  const { number } = locale.numbers;
  const dates = dateFormat(locale);
  const list = div('game-list');
  list.style.setProperty('--seconds-unit', JSON.stringify(locale.figures.secondsUnit));
  const place = element('span');
  const origins = div('origins');
  const batch = div('buttons');
  let start = Number(page.query.get('start')) || 0;

  function change(changes: Record<string, string | undefined>): void {
    start = 0;
    page.remember({ ...changes, start: undefined });
    viewer.setFilter(filterIn(page.query));
    say(viewer.getState().total > 0 ? place : list);
  }
  const choose = (name: string) => (value: string | undefined) => change({ [name]: value });

  function sortBy(sort: string): void {
    const { sort: current = 'date', reversed } = viewer.getState().filter;
    change({ sort, reversed: sort === current && !reversed ? '1' : undefined });
  }
  const headings = COLUMNS.map((column) => {
    const name = wording.columns[column];
    const content = column === 'player' ? name : button({ class: 'sorter' }, () => sortBy(column), name);
    return element('th', { 'data-column': column }, content);
  });
  const head = element('thead', {}, element('tr', {}, ...headings));

  function row(game: ReturnType<LibraryViewer['games']>[number]): HTMLElement {
    const outcome = game.gaveUp ? records.gaveUp : wording.outcomes[game.won ? 'won' : 'lost'];
    const cells = {
      date: link(reviewOf(game.id), dates.format(game.date)),
      level: gameName({ ...game, ranked: isUnaided(game) }, locale),
      outcome: element('span', { class: game.won ? 'won' : 'lost' }, outcome),
      cause: game.cause ? progress.causes[game.cause] : '',
      seconds: number(game.seconds, 2),
      bbbv: number(game.bbbv),
      speed: game.speed === undefined ? '–' : number(game.speed, 2),
      efficiency: game.efficiency === undefined ? '–' : locale.numbers.percent(game.efficiency),
      style: game.flagless === undefined ? '' : wording.styles[game.flagless ? 'flagless' : 'flagged'],
      player: [game.imported?.player, ...marksOf(game, locale)].filter(Boolean).join(' · '),
    };
    return element('tr', {}, ...COLUMNS.map((column) => element('td', { 'data-column': column }, cells[column])));
  }

  function showList(): void {
    const { filter, total, sources } = viewer.getState();
    if (start >= total) start = 0;
    const rows = viewer.games(start, PAGE_SIZE).map(row);
    const focused = list.contains(document.activeElement) ? (document.activeElement as HTMLElement) : undefined;
    list.replaceChildren(
      total > 0
        ? element('table', {}, head, element('tbody', {}, ...rows))
        : note(sources.months.length > 0 ? wording.none : records.none),
    );
    const { sort = 'date', reversed = false } = filter;
    const order = DESCENDING_SORTS.includes(sort) === reversed ? 'ascending' : 'descending';
    for (const heading of headings) heading.ariaSort = heading.dataset.column === sort ? order : null;
    const sameLink = [...list.querySelectorAll('a')].find(({ href }) => href === (focused as HTMLAnchorElement)?.href);
    (sameLink ?? focused)?.focus({ preventScroll: true });
    setText(place, total > 0 ? wording.page(number(start + 1), number(start + rows.length), number(total)) : '');
    pager.hidden = total === 0;
    csv.hidden = total === 0;
    batch.replaceChildren(...batchButtons(viewer, locale, () => change({ source: undefined, player: undefined })));
  }

  function turnPage(by: number): void {
    if (start + by < 0 || start + by >= viewer.getState().total) return;
    start += by;
    page.remember({ start: start || undefined });
    showList();
    say(place);
  }

  function typedFilter(name: keyof typeof RANGE_EXAMPLES | 'from' | 'to'): HTMLElement {
    const placeholder = name === 'from' || name === 'to' ? undefined : RANGE_EXAMPLES[name];
    const field = input(
      { type: placeholder ? 'text' : 'date', placeholder, value: page.query.get(name) ?? '' },
      ({ value }) => {
        field.setCustomValidity(placeholder && value && !rangeOf(value) ? wording.needsRange : '');
        if (field.reportValidity()) change({ [name]: value || undefined });
      },
    );
    return labelled(wording.columns[name], field);
  }

  const levels = {
    ...Object.fromEntries(Object.keys(LEVELS).map((level) => [level, locale.commands[level as Level]])),
    custom: locale.window.tabs.custom,
  };
  const lists = Object.entries({
    level: levels,
    outcome: wording.outcomes,
    cause: progress.causes,
    style: wording.styles,
  }).map(([name, labels]) =>
    filterList(
      wording.columns[name as 'level'],
      [['', wording.any], ...Object.entries(labels)],
      page.query.get(name),
      choose(name),
    ),
  );
  const filters = div(
    'fields',
    ...lists,
    ...(['bbbv', 'speed', 'efficiency', 'from', 'to'] as const).map(typedFilter),
    origins,
  );
  const csv = textButton(wording.csv, () =>
    download('minesweeper-results.csv', new Blob([viewer.csv({ everyone: true })])),
  );
  const pager = div(
    'pager',
    iconButton('left', wording.earlier, () => turnPage(-PAGE_SIZE)),
    place,
    iconButton('right', wording.later, () => turnPage(PAGE_SIZE)),
  );

  watch(viewer, 'sources', (sources) => origins.replaceChildren(...originLists(sources, page, locale, choose)));
  // While games are being judged, only the count changes.
  viewer.subscribe(() => viewer.getState().judging ?? showList());
  watch(viewer, 'filter', showList);
  const isFiltered = FILTERS.some((name) => page.query.has(name));
  return card(
    wording.title,
    details(wording.filter, [filters], { open: isFiltered }),
    batch,
    judgingStatus(viewer, locale),
    pager,
    list,
    buttonRow(csv),
  );
}

/** For the import that the filter has chosen, if any: whose it is, and a way to remove it that asks first. */
function batchButtons(viewer: LibraryViewer, locale: Locale, onRemoved: () => void): HTMLElement[] {
  const wording = locale.library;
  const { sources, filter } = viewer.getState();
  const chosen = sources.batches.find(({ batch }) => batch === filter.source);
  if (!chosen) return [];
  const { batch, source, count, theirs } = chosen;

  function askToRemove(): void {
    const confirm = textButton(wording.confirmRemove(locale.numbers.number(count), source), async () => {
      confirm.replaceWith(element('progress', { 'aria-label': wording.remove }));
      await viewer.removeBatch(batch);
      dialog.close();
      onRemoved();
    });
    const keep = textButton(locale.window.cancel, () => dialog.close());
    const dialog = openDialog(locale, 'remove', wording.remove, confirm, keep);
    keep.focus();
  }
  return [
    textButton(theirs ? wording.makeMine : wording.makeTheirs, () => viewer.reassignBatch(batch, !theirs)),
    textButton(wording.remove, askToRemove),
  ];
}
