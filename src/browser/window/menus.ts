import { LANGUAGES } from '../../i18n/language.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session } from '../../session/Session.ts';
import type { WindowCommand, WindowCommandName, WindowCommands } from './commands.ts';

export type MenuName = keyof Locale['window']['menus'];

/** `lang` is the label's language, where it is not the page's. One item of a group of `isChoice` is checked at a time. */
export type MenuItem = WindowCommand & { readonly label: string; readonly lang?: string; readonly isChoice?: boolean };

/** A menu's groups of items. They are made at each opening, so they are always up to date. */
export function menuGroups(
  name: MenuName,
  commands: WindowCommands,
  { getState, setOptions }: Pick<Session, 'getState' | 'setOptions'>,
  locale: Locale,
): MenuItem[][] {
  const items = (...names: WindowCommandName[]): MenuItem[] =>
    names.map((each) => ({ ...commands[each], label: locale.commands[each] }));
  // The other pages are not part of the one-file game.
  const pages = (...names: WindowCommandName[]) => (import.meta.env.MODE === 'single' ? [] : [items(...names)]);
  const { grade = 'any', theme } = getState().options;
  return {
    game: [
      items('newGame', 'retry', 'pause', 'previous', 'unfinished'),
      items('beginner', 'intermediate', 'expert', 'custom', 'daily').map((item) => ({ ...item, isChoice: true })),
      items('records', 'progress', 'library'),
      items('open', 'saveAs', 'copyLink'),
      ...pages('cascade'),
    ],
    options: [
      items('questionMarks', 'safeNeighbours', 'easyChording', 'noGuess'),
      oneOf(locale.noGuess.grades, grade, (chosen) =>
        setOptions({ grade: chosen === 'any' ? undefined : chosen, noGuess: true }),
      ),
      items('larger', 'smaller', 'fit', 'look'),
      oneOf(locale.appearance.themes, theme, (chosen) => setOptions({ theme: chosen })),
      oneOf(LANGUAGES, locale.language, (chosen) => setOptions({ language: chosen })),
    ],
    help: [
      items('tutorial', 'drills', 'book', 'rules'),
      items('hint', 'odds', 'editor', 'watchSolver'),
      ...pages('learn', 'lab', 'classic'),
    ],
  }[name];
}

/** An item for each label, of which one is checked. A language's label is in that language. */
function oneOf<Value extends string>(
  labels: Record<Value, string>,
  current: NoInfer<Value> | undefined,
  choose: (value: Value) => void,
): MenuItem[] {
  return (Object.keys(labels) as Value[]).map((value) => ({
    label: labels[value],
    lang: value in LANGUAGES ? value : undefined,
    isChoice: true,
    isChecked: () => current === value,
    run: () => choose(value),
  }));
}
