import type { SavedGame } from '../history/savedGame.ts';
import { numbersIn } from '../i18n/numbers.ts';
import { type Review, reviewGame } from '../solver/coach/review.ts';
import type { Subcommand } from './call.ts';
import { adviceJson } from './coach/json.ts';
import { judgedMoves, riskText } from './coach/reviewText.ts';
import { loadCoachWording, type Wording } from './coach/wording.ts';
import { readContentFile } from './contentFile.ts';
import { Failure } from './errors.ts';
import { inputName } from './files.ts';
import { print } from './output.ts';
import { table } from './text.ts';

export default {
  flags: ['json'],
  operands: ['FILE'],
  async run(call) {
    const [path] = call.operands;
    const wording = await loadCoachWording(call.language);
    const content = await readContentFile(path, call);
    if (content.kind !== 'game') throw new Failure(wording.notReplay(inputName(path, call.wording)));
    const { game } = content;
    const review = reviewGame(game);
    if (call.flags.has('json')) return print(JSON.stringify(reviewJson(game, review, wording), null, 2));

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
    print([...table([wording.headings, ...rows], 'rrlrrlr'), '', ...riskText(game, review, wording)].join('\n'));
  },
} satisfies Subcommand;

function reviewJson(game: SavedGame, { entries, summary }: Review, wording: Wording): object {
  const moves = entries.map((entry, index) => {
    const { kind, row, column, verdict } = entry;
    const move = { kind, row, column, seconds: game.moves[index].time / 1000, verdict };
    if (!('risk' in entry)) return move;
    const { risk, exact, fatal, better, proof } = entry;
    return { ...move, risk, exact, fatal, better: adviceJson(better, wording), proof: adviceJson(proof, wording) };
  });
  const { status, counts, survival, exact } = summary;
  const outcome = status === 'won' || status === 'lost' ? status : 'unfinished';
  return { outcome, counts, survival, exact, summary: wording.summary(summary).join('\n'), moves };
}
