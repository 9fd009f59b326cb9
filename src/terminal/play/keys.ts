/** Where the features join the full screen. Its help is made from the same commands. */

import { ScreenContest } from '../../features/daily/terminal.ts';
import { ScreenHints } from '../../features/hints/terminal.ts';
import { dealingText, toggleNoGuess } from '../../features/noGuess/terminal.ts';
import { recordTables } from '../../features/records/terminal.ts';
import { openReview } from '../../features/replay/ReviewDialog.terminal.ts';
import { goBackOnScreen, showUnfinished } from '../../features/unfinished/terminal.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Commands } from '../../session/commands.ts';
import type { Session } from '../../session/Session.ts';
import type { Input } from '../screen/input.ts';
import type { KeyCommand, ScreenControls } from '../screen/ScreenControls.ts';
import { table, widthOf } from '../text/width.ts';
import { LevelMenu } from './LevelMenu.ts';

/** In the help, commands share a line as long as what they do fits in this many columns. */
const HELP_WIDTH = 58;

type Keys = Record<keyof Locale['terminal']['keyHelp'], KeyCommand>;

interface ScreenGame {
  /** Resolves to whether the game goes on. */
  handle(input: Input): Promise<boolean>;
  /** To be printed once the terminal has been given back. */
  readonly lastLines: readonly string[];
}

export function addFeatures(screen: ScreenControls, session: Session): ScreenGame {
  const { view, locale } = screen;
  const { actions, commands } = session;
  const hints = new ScreenHints(screen, session);
  const contest = new ScreenContest(screen, session);
  const lastLines: string[] = [];

  const keys: Keys = {
    flag: { keys: ['f'], run: () => actions.onRightClick(view.cursor.row, view.cursor.column) },
    jump: { ...commands.jump, keys: ['j'], run: () => jumpToUnfinished(screen, commands.jump) },
    hint: { ...commands.hint, keys: ['h'], run: () => hints.showHint() },
    odds: { ...commands.odds, keys: ['m'], run: () => hints.toggleOdds() },
    watchSolver: { ...commands.watchSolver, keys: ['w'], run: () => hints.watchSolver() },
    review: { ...commands.review, keys: ['v'], run: () => openReview(screen, commands.review) },
    noGuess: { keys: ['g'], run: () => toggleNoGuess(screen, commands.noGuess) },
    daily: { keys: ['d'], run: () => contest.playDaily() },
    calendar: { keys: ['k'], run: () => contest.showCalendar() },
    share: { ...commands.share, keys: ['s'], run: () => contest.share(lastLines) },
    newGame: { ...commands.newGame, keys: ['n', 'f2'] },
    retry: { ...commands.retry, keys: ['r'] },
    previous: { keys: ['u'], run: () => goBackOnScreen(screen, session) },
    unfinished: { keys: ['c'], run: () => showUnfinished(screen, session) },
    levels: { keys: ['l'], run: () => screen.showDialog(new LevelMenu(session, locale)) },
    records: { keys: ['b'], run: async () => screen.showText(recordTables(await session.history(), locale)) },
    pause: { ...commands.pause, keys: ['p'], run: () => screen.pause() },
    // `handle` sees to this one, since it works in dialogs too.
    quit: { keys: ['q'], run() {} },
    help: { keys: ['?', 'f1'], run: () => screen.showText(helpLines(keys, locale)) },
  };
  /** The screen names these keys when they are of use. */
  const unlisted: KeyCommand[] = [
    { keys: ['space', 'enter'], run: () => actions.onLeftClick(view.cursor.row, view.cursor.column) },
    { keys: ['o'], run: commands.dealOrdinary.run },
    {
      keys: ['escape'],
      run: () => (session.getState().dealing.kind === 'idle' ? session.coach.dismiss() : session.dealer.cancel()),
    },
  ];

  function showAdvice(): void {
    const advice = hints.advice();
    const dealing = dealingText(session.getState(), locale);
    if (dealing) view.advise(dealing);
    else view.advise(advice.paragraphs, advice.faces);
  }

  async function handle(input: Input): Promise<boolean> {
    const key = input.kind === 'key' ? input.name : '';
    if (key === 'ctrl+d' || (keys.quit.keys.includes(key) && !view.dialog?.isTyping)) return false;
    const isTaken = !view.dialog && (contest.takesInput(input) || hints.takesInput(input));
    if (!isTaken) await screen.handle(input, [...Object.values(keys), ...unlisted]);
    // The chance that is written out is that of the cell under the cursor.
    showAdvice();
    return true;
  }

  session.subscribe(showAdvice);
  showAdvice();
  return { handle, lastLines };
}

function jumpToUnfinished({ view, locale: { terminal } }: ScreenControls, jump: Commands['jump']): void {
  const { cursor } = view;
  const next = jump.run(cursor);
  if (!next) view.say(terminal.nothingUnfinished);
  else if (next.row === cursor.row && next.column === cursor.column) view.say(terminal.onlyUnfinished);
  else view.moveCursor(next);
}

function helpLines(commands: Keys, { terminal }: Locale): string[] {
  const rows: string[][] = [];
  for (const [name, { keys }] of Object.entries(commands)) {
    const row = [keys.join(', ').toUpperCase(), terminal.keyHelp[name as keyof Keys]];
    const joined = rows.at(-1)?.map((text, column) => `${text}; ${row[column]}`);
    if (joined && widthOf(joined[1]) <= HELP_WIDTH) rows[rows.length - 1] = joined;
    else rows.push(row);
  }
  return [...table([...Object.entries(terminal.basicKeys), ...rows]), '', ...terminal.helpNotes];
}
