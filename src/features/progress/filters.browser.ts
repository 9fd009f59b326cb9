/** What Progress and the library share: the controls that choose the games, and the bar that shows the judging. */

import { labelled, watch } from '../../browser/widgets/controls.ts';
import { div } from '../../browser/widgets/markup.ts';
import type { Locale } from '../../i18n/locale.ts';
import { element } from '../../view/dom.ts';
import type { GameFilter } from './gameFilter.ts';
import type { ProgressViewer } from './ProgressViewer.ts';
import './progress.css';

type FilterName = 'level' | 'outcome' | 'cause' | 'player' | 'source';

/** A list of the values that one part of the filter can have, each with its label. It hides while it has none. */
export function filterList(
  viewer: ProgressViewer,
  name: FilterName,
  choices: () => [string, string][],
  wording: Locale['library'],
): HTMLElement {
  const list = element('select');
  const label = labelled(wording.columns[name], list);
  list.addEventListener('change', () => changeFilter(viewer, { [name]: list.value || undefined }));
  watch(viewer, 'sources', () => {
    const chosen = viewer.getState().filter[name];
    const options = [['', wording.any], ...choices()].map(([value, text]) =>
      element('option', { value, selected: value === chosen }, text),
    );
    list.replaceChildren(...options);
    label.hidden = options.length === 1;
  });
  return label;
}

export function changeFilter(viewer: ProgressViewer, changes: GameFilter): void {
  viewer.setFilter({ ...viewer.getState().filter, ...changes });
}

/** Whose games, and from where. There is nothing to choose until some have been imported. */
export function originLists(viewer: ProgressViewer, wording: Locale['library']): HTMLElement[] {
  const players = (): [string, string][] => viewer.getState().sources.players.map((name) => [name, name]);
  function sources(): [string, string][] {
    const { batches } = viewer.getState().sources;
    const imported = batches.map(({ batch, source, count, theirs }): [string, string] => [
      batch,
      `${source} (${count}${theirs ? `, ${wording.marks.theirs}` : ''})`,
    ]);
    return imported.length > 0 ? [['own', wording.own], ...imported] : [];
  }
  return [filterList(viewer, 'player', players, wording), filterList(viewer, 'source', sources, wording)];
}

export function judgingStatus(viewer: ProgressViewer, { progress: wording, numbers: { number } }: Locale): HTMLElement {
  const status = div('judging');
  function show(): void {
    const { judging, failure } = viewer.getState();
    if (judging) {
      const text = wording.judging(number(judging.done), number(judging.total));
      const bar = element('progress', { max: judging.total, value: judging.done });
      status.replaceChildren(element('label', {}, text, bar));
    } else status.replaceChildren(failure ? wording.failed(failure) : '');
  }
  viewer.subscribe(show);
  show();
  return status;
}
