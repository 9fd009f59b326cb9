import type { Content } from '../formats/Content.ts';
import { startPractice } from '../formats/startPractice.ts';
import { Replay } from '../history/Replay.ts';
import type { Coordinate } from '../model/layout.ts';
import type { Hint } from '../solver/coach/advice.ts';
import { hintFor } from '../solver/coach/hint.ts';
import { flagsOf, positionOf } from '../solver/coach/position.ts';
import { type Analysis, analyse, type Position } from '../solver/index.ts';
import { ImpossiblePositionError } from '../solver/position.ts';
import type { Subcommand } from './call.ts';
import { explainedBoard, percentBoard } from './coach/drawings.ts';
import { adviceJson } from './coach/json.ts';
import { loadCoachWording } from './coach/wording.ts';
import { readContentFile } from './contentFile.ts';
import { Failure } from './errors.ts';
import { inputName } from './files.ts';
import { print } from './output.ts';

export default {
  flags: ['json'],
  operands: ['FILE'],
  async run(call) {
    const [path] = call.operands;
    const wording = await loadCoachWording(call.language);
    const { position, flags, isBeforeLoss } = sceneIn(await readContentFile(path, call));
    let analysis: Analysis;
    let hint: Hint | undefined;
    try {
      analysis = analyse(position);
      hint = hintFor(position, flags, 'anywhere');
    } catch (error) {
      if (!(error instanceof ImpossiblePositionError)) throw error;
      throw new Failure(wording.impossible(inputName(path, call.wording)));
    }

    if (call.flags.has('json')) {
      const { rowCount, columnCount, mineCount } = position;
      const odds = { exact: analysis.exact, probabilities: Array.from(analysis.probabilities) };
      return print(JSON.stringify({ rowCount, columnCount, mineCount, ...odds, next: adviceJson(hint, wording) }));
    }
    const advice = hint ? explainedBoard(position, flags, hint, wording) : [wording.gameOver];
    if (isBeforeLoss) print(wording.beforeLoss);
    print([...percentBoard(position, analysis, wording), '', ...advice].join('\n'));
  },
} satisfies Subcommand;

interface Scene {
  readonly position: Position;
  readonly flags: readonly Coordinate[];
  readonly isBeforeLoss?: boolean;
}

/** What a player would see: of a game, the last position in which it could go on; of a layout, its start. */
function sceneIn(content: Content): Scene {
  if (content.kind === 'position') return content;
  const { game } = content.kind === 'game' ? content : startPractice(content.layout);
  const start = content.kind === 'layout' && content.start;
  const replay = new Replay(start ? { ...game, moves: [{ kind: 'open', ...start, time: 0 }] } : game);
  replay.seek(Infinity);
  const isBeforeLoss = replay.model.isGameOver();
  if (isBeforeLoss) replay.seek(replay.position - 1);
  return { position: positionOf(replay.model), flags: flagsOf(replay.model), isBeforeLoss };
}
