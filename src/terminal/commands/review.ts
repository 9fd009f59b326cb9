import { reportOf } from '../../coach/reports.ts';
import { judgeGame } from '../../coach/review.ts';
import { Replay } from '../../history/Replay.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import type { Subcommand } from '../cli/call.ts';
import { readContentFile } from '../cli/contentFile.ts';
import { Failure } from '../cli/errors.ts';
import { inputName } from '../cli/files.ts';
import { print } from '../platform/output.ts';
import { loadCoachTables } from '../text/coachTables.ts';
import { judgedMoves, riskText } from '../text/reviewText.ts';
import { table } from '../text/width.ts';

export default {
  flags: ['json'],
  operands: ['FILE'],
  async run(call) {
    const [path] = call.operands;
    const wording = await loadCoachTables(call.language);
    const content = await readContentFile(path, call);
    if (content.kind !== 'game') throw new Failure(wording.notReplay(inputName(path, call.wording)));
    const { game } = content;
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
    print(
      [...table([wording.headings, ...rows], 'rrlrrlr'), '', ...riskText(review, new Replay(game), wording)].join('\n'),
    );
  },
} satisfies Subcommand;
