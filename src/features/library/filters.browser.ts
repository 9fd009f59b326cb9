/** What Train and Games share: the lists that choose the games, and the bar that shows the judging. */

import type { Page } from '../../browser/GameWindow.ts';
import { labelled, select } from '../../browser/widgets/controls.ts';
import { div } from '../../browser/widgets/markup.ts';
import type { Locale } from '../../i18n/locale.ts';
import { element } from '../../view/dom.ts';
import type { Sources } from './gameFilter.ts';
import type { LibraryViewer } from './LibraryViewer.ts';

/** Each choice is a value and its label. The first, whose value is empty, filters nothing. With no other, the list hides. */
export function filterList(
  caption: string,
  choices: readonly (readonly [string, string])[],
  chosen: string | null,
  onChange: (value: string | undefined) => void,
): HTMLElement {
  const selected = Math.max(
    choices.findIndex(([value]) => value === chosen),
    0,
  );
  const labels = choices.map(([, label]) => label);
  const field = labelled(
    caption,
    select(labels, selected, (index) => onChange(choices[index][0] || undefined)),
  );
  field.hidden = choices.length === 1;
  return field;
}

/** Whose games, and from where. There is nothing to choose until some have been imported. */
export function originLists(
  { players, batches }: Sources,
  { query }: Page,
  { library: wording }: Locale,
  choose: (name: 'player' | 'source') => (value: string | undefined) => void,
): HTMLElement[] {
  const imported = batches.map(({ batch, source, count, theirs }): [string, string] => [
    batch,
    `${source} (${count}${theirs ? `, ${wording.marks.theirs}` : ''})`,
  ]);
  const choices: Record<'player' | 'source', [string, string][]> = {
    player: players.map((name) => [name, name]),
    source: imported.length > 0 ? [['own', wording.own], ...imported] : [],
  };
  return (['player', 'source'] as const).map((name) =>
    filterList(wording.columns[name], [['', wording.any], ...choices[name]], query.get(name), choose(name)),
  );
}

export function judgingStatus(viewer: LibraryViewer, { progress: wording, numbers: { number } }: Locale): HTMLElement {
  const status = div('judging note');
  function show(): void {
    const { judging, failure } = viewer.getState();
    if (judging) {
      const text = wording.judging(number(judging.done), number(judging.total));
      const bar = element('progress', { max: judging.total, value: judging.done });
      status.replaceChildren(element('label', {}, text, bar));
    } else status.replaceChildren(...(failure ? [wording.failed(failure)] : []));
  }
  viewer.subscribe(show);
  show();
  return status;
}
