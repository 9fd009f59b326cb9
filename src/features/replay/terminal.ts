import { highlightsOf, withoutStripes } from '../../coach/advice.ts';
import { reportOf } from '../../coach/reports.ts';
import { judgeGame, type Review, type ReviewEntry } from '../../coach/review.ts';
import { PARTS, type Parts } from '../../coach/seconds.ts';
import { Replay } from '../../history/Replay.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import { sum } from '../../history/statistics.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session } from '../../session/Session.ts';
import { positionOf } from '../../solver/position.ts';
import { traceOf } from '../../storage/traces.ts';
import { type Call, Failure, type Subcommand, UsageError } from '../../terminal/cli/call.ts';
import { inputName, readContentFile } from '../../terminal/cli/files.ts';
import { openKeptGames } from '../../terminal/cli/keptGames.ts';
import { print, printLines } from '../../terminal/platform/stdio.ts';
import { highlightedBoard } from '../../terminal/text/drawings.ts';
import { table, wrap } from '../../terminal/text/width.ts';
import { failureText } from '../../terminal/text/wording.ts';
import { accountFor } from './account.ts';
import type { ReplayViewer } from './ReplayViewer.ts';
import { momentName, partText } from './sentences.ts';

const BAR_WIDTH = 40;

export const reviewCommand: Subcommand = {
  flags: ['json'],
  options: ['game'],
  operands: ['[FILE]'],
  async run(call) {
    const { locale } = call;
    const { coach, replay } = locale;
    const wording = locale.terminal.replay;
    const game = await chosenReplay(call);
    if (game.mode === 'lucky') throw new Failure(replay.minesMoved);
    const review = judgeGame(game);
    if (call.flags.has('json')) return print(JSON.stringify(reportOf(game, review, coach), null, 2));

    const { number } = locale.numbers;
    const moves = judgedMoves(review);
    const rows = moves.map(({ entry, index, number: order }) => [
      String(order),
      number(game.moves[index].time / 1000, 2),
      wording.actions[entry.kind],
      String(entry.row + 1),
      String(entry.column + 1),
      coach.verdicts[entry.verdict],
      'risk' in entry ? coach.odds(entry.risk, entry.exact) : '',
    ]);
    const account = accountFor(game);
    const moments = account.moments.map((moment) => [
      number(moment.seconds, 2),
      locale.seconds.parts[moment.part],
      number(game.moves[moment.move].time / 1000, 2),
      locale.board.place(game.moves[moment.move]),
      momentName(moment, locale),
    ]);
    printLines([
      ...table([wording.headings, ...rows], 'rrlrrlr'),
      '',
      locale.seconds.title,
      ...budgetLines(account.parts, locale),
    ]);
    printLines(wrap(`${locale.seconds.parts.extraClicks}: ${partText('extraClicks', account, locale)}`, 78));
    if (moments.length > 0) printLines(['', ...table([wording.momentHeadings, ...moments], 'rlr')]);
    printLines(['', ...riskText(review, new Replay(game), locale)]);
  },
};

/** A bar for each part of a game's time. */
export function budgetLines(parts: Parts, { seconds, numbers }: Locale): string[] {
  const total = sum(PARTS, (part) => parts[part]) || 1;
  const bar = (spent: number): string => '='.repeat(Math.round((BAR_WIDTH * spent) / total));
  return table(
    PARTS.map((part) => [seconds.parts[part], numbers.number(parts[part], 1), bar(parts[part])]),
    'lr',
  );
}

/** For line mode: the review of the game that has just ended. */
export async function reviewLines(session: Pick<Session, 'commands' | 'settled'>, locale: Locale): Promise<string[]> {
  const viewer = await session.commands.review.run();
  if (!viewer) return [];
  await session.settled();
  const { review, failure } = viewer.getState();
  const lines = review ? riskText(review, viewer, locale) : [failureText(failure?.message ?? '', locale)];
  viewer.close();
  return lines;
}

/** The game in FILE, or the kept game that `--game` names. */
async function chosenReplay(call: Call): Promise<SavedGame> {
  const { cli, library, terminal } = call.locale;
  const [path] = call.operands;
  const id = call.options.game;
  if (!id) {
    if (!path) throw new UsageError(cli.missingOperand('FILE'));
    const content = await readContentFile(path, call);
    if (content.kind !== 'game') throw new Failure(terminal.replay.notReplay(inputName(path, cli)));
    return content.game;
  }
  if (path) throw new UsageError(cli.extraOperand(path));
  const { archive, store } = await openKeptGames(call);
  const game = (await archive.idsWithMoves()).has(id) ? await archive.replay(id) : undefined;
  if (!game) throw new Failure(library.noGame(id));
  return { ...game, trace: await traceOf(store, game) };
}

/** An open or a chord. Its number is the one that the counter of moves showed; its index counts marks too. */
export interface JudgedMove {
  readonly entry: ReviewEntry;
  readonly index: number;
  readonly number: number;
}

export function judgedMoves({ entries }: Review): JudgedMove[] {
  const judged = entries.flatMap((entry, index) => (entry.verdict === 'mark' ? [] : { entry, index }));
  return judged.map((move, order) => ({ ...move, number: order + 1 }));
}

/** The move, its verdict and the steps of its lesson. */
export function verdictText({ entry, number }: JudgedMove, locale: Locale): string[] {
  const { move, actions } = locale.terminal.replay;
  return [
    move(number, actions[entry.kind], locale.board.place(entry), locale.coach.entry(entry)),
    ...locale.coach.lesson(entry),
  ];
}

/** Every move that ran a risk, and then the summary. */
function riskText(review: Review, replay: Replay | ReplayViewer, locale: Locale): string[] {
  const blocks = judgedMoves(review).flatMap(({ entry, ...move }) => {
    if (!('risk' in entry)) return [];
    const lesson = entry.lesson && withoutStripes(entry.lesson);
    const [verdict, ...steps] = verdictText({ ...move, entry: { ...entry, lesson } }, locale);
    replay.seek(move.index);
    // A short proof names each number by row and column. A longer one refers to highlights, so it needs the board.
    const isLong =
      lesson &&
      'steps' in lesson &&
      lesson.steps.some((step) => step.rule === 'total' || step.rule === 'opposite' || lesson.steps.length > 5);
    const needsBoard = lesson && (entry.fatal || isLong);
    const board = needsBoard ? highlightedBoard(positionOf(replay.model), highlightsOf(lesson), locale) : [];
    return [verdict, ...[...board, ...steps].map((line) => `  ${line}`), ''];
  });
  return [...blocks, ...locale.coach.summary(review.summary)];
}
