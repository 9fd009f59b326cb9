/** What Progress and the library share: the controls that choose the games, and the bar that shows the judging. */

import { watch } from '../../browser/widgets/controls.ts';
import type { Locale } from '../../i18n/locale.ts';
import { element } from '../../view/dom.ts';
import type { GameFilter } from './gameFilter.ts';
import type { ProgressViewer } from './ProgressViewer.ts';
import './progress.css';

type Choice = 'level' | 'outcome' | 'cause' | 'player' | 'source';

/** A list of the values that one part of the filter can have, each with its label. It hides while it has none. */
export function filterList(
  viewer: ProgressViewer,
  name: Choice,
  choices: () => [string, string][],
  wording: Locale['library'],
): HTMLElement {
  const list = element('select');
  const label = element('label', {}, element('span', {}, wording.columns[name]), list);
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
    const batches = viewer
      .getState()
      .sources.batches.map(({ batch, source, count }): [string, string] => [batch, `${source} (${count})`]);
    return batches.length > 0 ? [['own', wording.own], ...batches] : [];
  }
  return [filterList(viewer, 'player', players, wording), filterList(viewer, 'source', sources, wording)];
}

export function judgingStatus(viewer: ProgressViewer, { progress: wording, numbers: { number } }: Locale): HTMLElement {
  const status = element('div', { class: 'judging' });
  function show(): void {
    const { judging, failure } = viewer.getState();
    const bar =
      judging &&
      element(
        'label',
        {},
        wording.judging(number(judging.done), number(judging.total)),
        element('progress', { max: judging.total, value: judging.done }),
      );
    status.replaceChildren(bar ?? (failure ? wording.failed(failure) : ''));
  }
  viewer.subscribe(show);
  show();
  return status;
}
