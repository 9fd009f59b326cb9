/** What is said of an import, the same on the page and in the terminal. */
import type { Locale } from '../../i18n/locale.ts';
import type { ImportSummary } from './importGames.ts';

const LISTED = 5;

export function outcomeText(
  { added, mended, stopped }: ImportSummary,
  { imports, numbers: { number } }: Locale,
): string {
  const sentences = [imports.added(number(added)), mended > 0 && imports.mended(number(mended))];
  return [...sentences, stopped && imports.stopped[stopped]].filter(Boolean).join(' ');
}

/** Games that the history has are only counted if they are many, so that the files with a fault stand out. */
export function skipLines({ skipped }: ImportSummary, { imports, formats, backup, numbers }: Locale): string[] {
  const others = skipped.filter(({ why }) => why !== 'known');
  const knownCount = skipped.length - others.length;
  const lines = (knownCount > LISTED ? others : skipped).map(({ name, why }) => {
    if (typeof why === 'string') return `${name}: ${imports.skips[why]}`;
    return `${name}: ${'code' in why ? formats.explain(why) : backup.notImported(why)}`;
  });
  return knownCount > LISTED ? [...lines, imports.known(numbers.number(knownCount))] : lines;
}

/** Only a name with letters beyond ASCII can have been read in the wrong code page. */
export const dependsOnCodePage = (name: string): boolean => /[^ -~]/.test(name);

/** The names that were read, with those first that a wrong code page would spoil. */
export function namesText({ players }: ImportSummary, { imports }: Locale): string {
  const names = players.toSorted((a, b) => Number(dependsOnCodePage(b)) - Number(dependsOnCodePage(a)));
  return imports.players(names.slice(0, LISTED).join(', ') + (names.length > LISTED ? ', …' : ''));
}

/** What a batch is called, from the names of what was chosen. */
export function sourceName(names: readonly string[]): string {
  const unique = [...new Set(names)];
  return unique.slice(0, 2).join(', ') + (unique.length > 2 ? ', …' : '');
}
