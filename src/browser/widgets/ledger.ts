import { element } from '../../view/dom.ts';
import { div } from './markup.ts';

export interface LedgerEntry {
  readonly name: string;
  readonly amount: number;
  readonly text: string;
  /** One of the tokens' five series, or the colour of a mistake. */
  readonly series: number | 'bad';
  /** What the entry is made of, shown when it is opened. */
  readonly content: readonly Node[];
  readonly isOpen?: boolean;
}

/** A bar of coloured shares. What they leave of `whole` stays empty. */
export function shareBar(entries: readonly Pick<LedgerEntry, 'amount' | 'series'>[], whole: number): HTMLElement {
  const shares = entries.map(({ amount, series }) => {
    const share = element('i', { 'data-series': series });
    share.style.width = `${(100 * amount) / (whole || 1)}%`;
    return share;
  });
  return element('div', { class: 'share-bar', 'aria-hidden': 'true' }, ...shares);
}

/** One picture of how a whole is shared out. Each share, and its line under the bar, opens on what it is made of. */
export function ledger(entries: readonly LedgerEntry[], whole: number): HTMLElement {
  const bar = shareBar(entries, whole);
  // Lines that share a name open one at a time.
  const group = entries.map(({ name }) => name).join();
  const lines = entries.map(({ name, text, series, content, isOpen }, index) => {
    const summary = element(
      'summary',
      {},
      element('i', { 'data-series': series }),
      element('span', {}, name),
      ' ',
      element('b', {}, text),
    );
    const line = element('details', { name: group, open: isOpen }, summary, div('stack', ...content));
    const share = bar.children[index] as HTMLElement;
    share.title = `${name}: ${text}`;
    share.addEventListener('click', () => summary.click());
    return line;
  });
  return div('ledger', bar, ...lines);
}
