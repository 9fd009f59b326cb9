import { highlightsOf, withoutStripes } from '../../coach/advice.ts';
import { reportOf } from '../../coach/reports.ts';
import { judgeGame, type Review, type ReviewEntry } from '../../coach/review.ts';
import { Replay } from '../../history/Replay.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import { loadWording } from '../../i18n/language.ts';
import { libraryTranslations } from '../../i18n/library/index.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';
import { positionOf } from '../../solver/position.ts';
import { traceOf } from '../../storage/traces.ts';
import { type Call, Failure, type Subcommand, UsageError } from '../../terminal/cli/call.ts';
import { inputName, readContentFile } from '../../terminal/cli/files.ts';
import { print } from '../../terminal/platform/stdio.ts';
import { type CoachTables, loadCoachTables } from '../../terminal/text/coachTables.ts';
import { highlightedBoard } from '../../terminal/text/drawings.ts';
import { table } from '../../terminal/text/width.ts';
import { accountSentences, timelineOf } from './timeline.ts';

export default {
  flags: ['json'],
  options: ['game'],
  operands: ['[FILE]'],
  async run(call) {
    const [wording, library] = await Promise.all([
      loadCoachTables(call.language),
      loadWording(libraryTranslations, call.language),
    ]);
    const {
      operands: [path],
      options: { game: id },
    } = call;
    if (!path === !id)
      throw new UsageError(path ? call.wording.extraOperand(path) : call.wording.missingOperand('FILE'));
    const content = id ? undefined : await readContentFile(path, call);
    const game = id ? await keptGame(id, call) : content?.kind === 'game' && content.game;
    if (!game) throw new Failure(id ? library.noGame(id) : wording.notReplay(inputName(path, call.wording)));
    const review = judgeGame(game);
    if (call.flags.has('json')) return print(JSON.stringify(reportOf(game, review, wording), null, 2));

    const { number } = numbersIn(call.language);
    const rows = judgedMoves(review).map(({ entry, index, number: order }) => [
      String(order),
      number(game.moves[index].time / 1000, 2),
      wording.actions[entry.kind],
      String(entry.row + 1),
      String(entry.column + 1),
      wording.verdicts[entry.verdict],
      'risk' in entry ? wording.odds(entry.risk, entry.exact) : '',
    ]);
    const timeline = timelineOf(game);
    const pauses = timeline.pauses.map(({ played, time }) => {
      const next = judgedMoves(review).find(({ index }) => index >= played)?.number ?? rows.length;
      return `  ${library.account.pause(number(time / 1000, 1), number(next))}`;
    });
    const account = [
      accountSentences(timeline, library, numbersIn(call.language)).join(' '),
      ...(pauses.length > 0 ? [library.account.pauses, ...pauses] : []),
    ];
    print(
      [
        ...table([wording.headings, ...rows], 'rrlrrlr'),
        '',
        ...account,
        '',
        ...riskText(review, new Replay(game), wording),
      ].join('\n'),
    );
  },
} satisfies Subcommand;

async function keptGame(id: string, call: Call): Promise<SavedGame | undefined> {
  const { archive, store } = await (await import('../../terminal/cli/keptGames.ts')).openArchive(call);
  const game = (await archive.idsWithMoves()).has(id) ? await archive.replay(id) : undefined;
  return game && { ...game, trace: await traceOf(store, game) };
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
export function verdictText({ entry, number }: JudgedMove, wording: CoachTables): string[] {
  const move = wording.move(number, wording.actions[entry.kind], wording.place(entry), wording.entry(entry));
  return [move, ...wording.lesson(entry)];
}

/** Every move that ran a risk, and then the summary. */
export function riskText(
  review: Review,
  replay: { model: ReadonlyModel; seek(played: number): void },
  wording: CoachTables,
): string[] {
  const blocks = judgedMoves(review).flatMap(({ entry, ...move }) => {
    if (!('risk' in entry)) return [];
    const lesson = entry.lesson && withoutStripes(entry.lesson);
    const [verdict, ...steps] = verdictText({ ...move, entry: { ...entry, lesson } }, wording);
    replay.seek(move.index);
    // A short proof names all its numbers. A longer one points to them, and so needs the board.
    const isLong =
      lesson &&
      'steps' in lesson &&
      lesson.steps.some((step) => step.rule === 'total' || step.rule === 'opposite' || lesson.steps.length > 5);
    const board =
      lesson && (entry.fatal || isLong)
        ? highlightedBoard(positionOf(replay.model), highlightsOf(lesson), wording)
        : [];
    return [verdict, ...[...board, ...steps].map((line) => `  ${line}`), ''];
  });
  return [...blocks, ...wording.summary(review.summary)];
}
