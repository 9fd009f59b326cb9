import { LANGUAGES, type Language } from '../../i18n/language.ts';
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
  { setOptions }: Pick<Session, 'setOptions'>,
  locale: Locale,
): MenuItem[][] {
  const items = (...names: WindowCommandName[]): MenuItem[] =>
    names.map((each) => ({ ...commands[each], label: locale.commands[each] }));
  // The other pages are not part of the one-file game.
  const pages = (...names: WindowCommandName[]) => (import.meta.env.MODE === 'single' ? [] : [items(...names)]);
  return {
    game: [
      items('newGame', 'retry', 'pause', 'previous', 'unfinished'),
      items('beginner', 'intermediate', 'expert', 'custom', 'daily').map((item) => ({ ...item, isChoice: true })),
      items('review', 'records', 'progress', 'library'),
      items('open', 'saveAs', 'copyLink'),
      ...pages('cascade'),
    ],
    options: [
      items('questionMarks', 'safeNeighbours', 'easyChording', 'noGuess'),
      items('larger', 'smaller', 'fit', 'options'),
      (Object.keys(LANGUAGES) as Language[]).map((language) => ({
        label: LANGUAGES[language],
        lang: language,
        isChoice: true,
        isGlobal: true,
        isChecked: () => language === locale.language,
        run: () => setOptions({ language }),
      })),
    ],
    help: [
      items('tutorial', 'drills', 'book', 'rules'),
      items('hint', 'odds', 'editor', 'watchSolver'),
      ...pages('learn', 'lab', 'classic'),
    ],
  }[name];
}
