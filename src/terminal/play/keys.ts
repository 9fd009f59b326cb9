/** Where the features join the full screen. Its help is made from the same commands. */

import { whyNoJump } from '../../features/aids/sentences.ts';
import { ScreenContest } from '../../features/daily/terminal.ts';
import { raceLines } from '../../features/ghost/terminal.ts';
import { ScreenHints } from '../../features/hints/terminal.ts';
import { dealingText, toggleNoGuess } from '../../features/noGuess/terminal.ts';
import { recordTables } from '../../features/records/terminal.ts';
import { openReview } from '../../features/replay/ReviewDialog.terminal.ts';
import { goBackOnScreen, showUnfinished } from '../../features/unfinished/terminal.ts';
import type { Commands } from '../../session/commands.ts';
import type { Session } from '../../session/Session.ts';
import { type Input, keyOf } from '../screen/input.ts';
import type { KeyCommand, ScreenControls } from '../screen/ScreenControls.ts';
import { table } from '../text/width.ts';
import { LevelMenu } from './LevelMenu.ts';

interface ScreenGame {
  /** Resolves to whether the game goes on. */
  handle(input: Input): Promise<boolean>;
  /** To be printed once the terminal has been given back. */
  lastLines(): readonly string[];
}

export function addFeatures(screen: ScreenControls, session: Session): ScreenGame {
  const { view, locale } = screen;
  const { actions, commands } = session;
  const { commands: labels, daily, terminal } = locale;
  const { keyHelp } = terminal;
  const hints = new ScreenHints(screen, session);
  const contest = new ScreenContest(screen, session);

  const keys: KeyCommand[] = [
    { keys: ['space', 'enter'], run: () => actions.onLeftClick(view.cursor.row, view.cursor.column) },
    { keys: ['f'], label: keyHelp.flag, run: () => actions.onRightClick(view.cursor.row, view.cursor.column) },
    { ...commands.jump, keys: ['j'], label: labels.jump, run: () => jumpToUnfinished(screen, commands.jump) },
    { ...commands.hint, keys: ['h'], label: labels.hint, run: () => hints.showHint() },
    { ...commands.odds, keys: ['m'], label: labels.odds, run: () => hints.toggleOdds() },
    { ...commands.watchSolver, keys: ['w'], label: labels.watchSolver, run: () => hints.watchSolver() },
    { ...commands.review, keys: ['v'], label: keyHelp.review, run: () => openReview(screen, commands.review) },
    { ...commands.pause, keys: ['p'], label: labels.pause, run: () => screen.pause() },
    { keys: ['d'], label: labels.daily, run: () => contest.playDaily() },
    { keys: ['k'], label: daily.calendar, run: () => contest.showCalendar() },
    { ...commands.share, keys: ['s'], label: daily.share, run: () => contest.share() },
    { ...commands.newGame, keys: ['n', 'f2'], label: labels.newGame },
    { ...commands.retry, keys: ['r'], label: labels.retry },
    { keys: ['l'], label: keyHelp.levels, run: () => screen.showDialog(new LevelMenu(session, locale)) },
    { keys: ['g'], label: labels.noGuess, run: () => toggleNoGuess(screen, commands.noGuess) },
    { keys: ['u'], label: labels.previous, run: () => goBackOnScreen(screen, session) },
    { keys: ['c'], label: labels.unfinished, run: () => showUnfinished(screen, session) },
    { keys: ['b'], label: labels.records, run: showRecords },
    { keys: ['?', 'f1'], label: labels.rules, run: () => showHelp(screen, keys) },
    { keys: ['o'], run: commands.dealOrdinary.run },
    { keys: ['escape'], run: cancel },
  ];

  async function showRecords(): Promise<void> {
    screen.showText(recordTables(await session.bests(), locale));
  }

  function cancel(): void {
    if (session.getState().dealing.kind === 'idle') session.coach.dismiss();
    else session.dealer.cancel();
  }

  function refresh(): void {
    const advice = hints.advice();
    const dealing = dealingText(session.getState(), locale);
    view.showOverlay({
      cover: contest.cover(),
      paragraphs: [...raceLines(session, locale), ...(dealing ?? advice.paragraphs)],
      faces: dealing ? [] : advice.faces,
    });
  }

  async function handle(input: Input): Promise<boolean> {
    const key = keyOf(input);
    if (key === 'ctrl+d' || (key === 'q' && !view.dialog?.isTyping)) return false;
    const isTaken = !view.dialog && (contest.takesInput(input) || hints.takesInput(input));
    if (!isTaken) await screen.handle(input, keys);
    // The cursor may have moved, and the chance of its cell is written under the board.
    refresh();
    return true;
  }

  session.subscribe(refresh);
  refresh();
  return { handle, lastLines: () => contest.sharedLines };
}

function jumpToUnfinished({ view, locale }: ScreenControls, jump: Commands['jump']): void {
  const { cursor } = view;
  const next = jump.run(cursor);
  const why = whyNoJump(cursor, next, locale);
  if (why) view.say(why);
  else if (next) view.moveCursor(next);
}

/** The commands stand in two columns, or in one if the screen is narrow. */
function showHelp(screen: ScreenControls, commands: readonly KeyCommand[]): void {
  const { basicKeys, keyHelp, helpNotes } = screen.locale.terminal;
  const rows = commands.flatMap(({ keys, label }) =>
    label ? [[keys.join(', ').toUpperCase(), label.replace('…', '')]] : [],
  );
  rows.push(['Q', keyHelp.quit]);
  const half = Math.ceil(rows.length / 2);
  const pairs = rows.slice(0, half).map((row, index) => [...row, '', ...(rows[half + index] ?? [])]);
  const page = (keyRows: string[][]) => [...table(Object.entries(basicKeys)), '', ...table(keyRows), '', ...helpNotes];
  screen.showText(page(pairs), page(rows));
}
