import type { Hint } from '../../coach/advice.ts';
import { findHint } from '../../coach/hint.ts';
import { adviceOf } from '../../coach/reports.ts';
import type { Content } from '../../formats/Content.ts';
import { startPractice } from '../../formats/startPractice.ts';
import { Replay } from '../../history/Replay.ts';
import { positionOf } from '../../model/position.ts';
import { ImpossiblePositionError } from '../../solver/checkPosition.ts';
import { type Analysis, analyse, type Position } from '../../solver/index.ts';
import type { Subcommand } from '../cli/call.ts';
import { readContentFile } from '../cli/contentFile.ts';
import { Failure } from '../cli/errors.ts';
import { inputName } from '../cli/files.ts';
import { colourDepth, print } from '../platform/output.ts';
import { loadCoachTables } from '../text/coachTables.ts';
import { explainedBoard, percentBoard } from '../text/drawings.ts';

export default {
  flags: ['json'],
  operands: ['FILE'],
  async run(call) {
    const [path] = call.operands;
    const wording = await loadCoachTables(call.language);
    const { position, isBeforeLoss } = sceneIn(await readContentFile(path, call));
    let analysis: Analysis;
    let hint: Hint | undefined;
    try {
      analysis = analyse(position);
      hint = findHint(position, { minesAreLaid: true });
    } catch (error) {
      if (!(error instanceof ImpossiblePositionError)) throw error;
      throw new Failure(wording.impossible(inputName(path, call.wording)));
    }

    if (call.flags.has('json')) {
      const { rowCount, columnCount, mineCount } = position;
      const odds = { exact: analysis.exact, probabilities: Array.from(analysis.probabilities) };
      return print(JSON.stringify({ rowCount, columnCount, mineCount, ...odds, next: adviceOf(hint, wording) }));
    }
    const advice = hint ? explainedBoard(position, hint, wording) : [wording.gameOver];
    if (isBeforeLoss) print(wording.beforeLoss);
    print([...percentBoard(position, analysis, wording, colourDepth()), '', ...advice].join('\n'));
  },
} satisfies Subcommand;

interface Scene {
  readonly position: Position;
  readonly isBeforeLoss?: boolean;
}

/** What a player would see: of a game, the last position in which it could go on; of a layout, its start. */
function sceneIn(content: Content): Scene {
  if (content.kind === 'position') return content;
  const { game } = content.kind === 'game' ? content : startPractice(content.layout);
  const start = content.kind === 'layout' && content.start;
  const replay = new Replay(start ? { ...game, moves: [{ kind: 'open', ...start, time: 0 }] } : game);
  replay.seek(Infinity);
  const isBeforeLoss = replay.model.status === 'lost';
  if (isBeforeLoss) replay.seek(replay.played - 1);
  return { position: positionOf(replay.model), isBeforeLoss };
}
