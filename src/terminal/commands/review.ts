import { reportOf } from '../../coach/reports.ts';
import { judgeGame } from '../../coach/review.ts';
import { Replay } from '../../history/Replay.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import { timelineOf } from '../../history/timeline.ts';
import { loadWording } from '../../i18n/language.ts';
import { accountSentences } from '../../i18n/library/accountSentences.ts';
import { libraryTranslations } from '../../i18n/library/index.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { traceOf } from '../../storage/traces.ts';
import type { Call, Subcommand } from '../cli/call.ts';
import { readContentFile } from '../cli/contentFile.ts';
import { Failure, UsageError } from '../cli/errors.ts';
import { inputName } from '../cli/files.ts';
import { print } from '../platform/output.ts';
import { loadCoachTables } from '../text/coachTables.ts';
import { judgedMoves, riskText } from '../text/reviewText.ts';
import { table } from '../text/width.ts';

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
  const { archive, store } = await (await import('../cli/archiveTools.ts')).openArchive(call);
  const game = (await archive.idsWithMoves()).has(id) ? await archive.replay(id) : undefined;
  return game && { ...game, trace: await traceOf(store, game) };
}
