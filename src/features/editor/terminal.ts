import { lit } from '../../coach/advice.ts';
import { adviceOf } from '../../coach/reports.ts';
import { study } from '../../coach/study.ts';
import type { Content } from '../../formats/Content.ts';
import { startPractice } from '../../formats/startPractice.ts';
import { Replay } from '../../history/Replay.ts';
import { editorTranslations } from '../../i18n/editor/index.ts';
import { loadWording } from '../../i18n/language.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { type Fragment, isWhole, positionOf } from '../../solver/position.ts';
import { ASSUMED_DENSITY } from '../../solver/surround.ts';
import { Failure, type Subcommand, wholeNumberOption } from '../../terminal/cli/call.ts';
import { inputName, readContentFile } from '../../terminal/cli/files.ts';
import { colourDepth, print } from '../../terminal/platform/stdio.ts';
import { loadCoachTables } from '../../terminal/text/coachTables.ts';
import { explainedBoard, percentBoard } from '../../terminal/text/drawings.ts';

export default {
  flags: ['json'],
  options: ['mines'],
  operands: ['FILE'],
  async run(call) {
    const [path] = call.operands;
    const [wording, editor] = await Promise.all([
      loadCoachTables(call.language),
      loadWording(editorTranslations, call.language),
    ]);
    const { position: read, isBeforeLoss } = sceneIn(await readContentFile(path, call));
    const position = { ...read, mineCount: wholeNumberOption(call, 'mines', 0, read.cells.length) ?? read.mineCount };
    const { odds, hint, impossibility } = study(position);
    if (!odds) {
      const why = impossibility
        ? [editor.impossible(impossibility), wording.whereLit(lit('clue', impossibility.clues))]
        : [];
      throw new Failure([wording.impossible(inputName(path, call.wording)), ...why].join(' ').trim());
    }

    if (call.flags.has('json')) {
      const { rowCount, columnCount } = position;
      const mineCount = isWhole(position) ? position.mineCount : null;
      return print(JSON.stringify({ rowCount, columnCount, mineCount, ...odds, next: adviceOf(hint, wording) }));
    }
    const advice = hint ? explainedBoard(position, hint, wording) : [wording.gameOver];
    const estimated = isWhole(position)
      ? wording.estimated
      : `${editor.assumption(numbersIn(call.language).percent(ASSUMED_DENSITY))} ${wording.giveMines}`;
    if (isBeforeLoss) print(wording.beforeLoss);
    print([...percentBoard(position, odds, { ...wording, estimated }, colourDepth()), '', ...advice].join('\n'));
  },
} satisfies Subcommand;

interface Scene {
  readonly position: Fragment;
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
