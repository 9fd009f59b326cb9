import { lit } from '../../coach/advice.ts';
import { adviceOf } from '../../coach/reports.ts';
import { study } from '../../coach/study.ts';
import type { Content } from '../../formats/Content.ts';
import { startPractice } from '../../formats/practice.ts';
import { Replay } from '../../history/Replay.ts';
import { type Fragment, isWhole, positionOf } from '../../solver/position.ts';
import { ASSUMED_DENSITY } from '../../solver/surround.ts';
import { type Call, Failure, type Subcommand, wholeNumberOption } from '../../terminal/cli/call.ts';
import { contentIn, explainingErrors, inputName, readInput } from '../../terminal/cli/files.ts';
import { print, printLines } from '../../terminal/platform/stdio.ts';
import { explainedBoard, percentBoard } from '../../terminal/text/drawings.ts';
import { checkPictureHeader } from '../picture/header.ts';
import { positionOfReading, type Reading } from '../picture/Reading.ts';

export const analyseCommand: Subcommand = {
  flags: ['json'],
  options: ['mines'],
  operands: ['FILE'],
  async run(call) {
    const [path] = call.operands;
    const { locale } = call;
    const { coach, editor, terminal } = locale;
    const wording = terminal.editor;
    const { position: read, isBeforeLoss, reading, description } = await readShown(path, call);
    const position = { ...read, mineCount: wholeNumberOption(call, 'mines', 0, read.cells.length) ?? read.mineCount };
    const isJson = call.flags.has('json');
    if (description && !isJson) printLines([...description, '']);
    if (reading?.isGridDoubtful && !isJson)
      throw new Failure(`${inputName(path, locale.cli)}: ${locale.picture.noAdvice}`);
    const { odds, hint, impossibility } = study(position);
    if (!odds) {
      const why = impossibility
        ? [editor.impossible(impossibility), coach.describeHighlights(lit('clue', impossibility.clues))]
        : [];
      throw new Failure([wording.impossible(inputName(path, locale.cli)), ...why].join(' ').trim());
    }

    if (isJson) {
      const { rowCount, columnCount } = position;
      const mineCount = isWhole(position) ? position.mineCount : null;
      const next = adviceOf(reading?.isGridDoubtful ? undefined : hint, coach);
      return print(JSON.stringify({ rowCount, columnCount, mineCount, ...odds, next, picture: reading }));
    }
    const advice = hint ? explainedBoard(position, hint, locale) : [terminal.refusals.ended];
    const estimated = isWhole(position)
      ? terminal.estimated
      : `${editor.assumption(locale.numbers.percent(ASSUMED_DENSITY))} ${wording.giveMines}`;
    if (isBeforeLoss) print(wording.beforeLoss);
    printLines([...percentBoard(position, odds, locale, estimated), '', ...advice]);
  },
};

interface Shown {
  readonly position: Fragment;
  readonly isBeforeLoss?: boolean;
  /** These two are present if the file is a screenshot. */
  readonly reading?: Reading;
  readonly description?: readonly string[];
}

async function readShown(path: string, call: Call): Promise<Shown> {
  const { cli } = call.locale;
  const bytes = await readInput(path, cli);
  const name = inputName(path, cli);
  const header = explainingErrors(name, call, () => checkPictureHeader(bytes));
  if (header) {
    // The reader and its decoders are large, and no other command needs them.
    const { describeReading, readPictureFile } = await import('../picture/terminal.ts');
    const reading = explainingErrors(name, call, () => readPictureFile(bytes, header));
    const description = describeReading(reading, call.options.mines !== undefined, call.locale);
    return { position: positionOfReading(reading), reading, description };
  }
  return shownIn(contentIn(bytes, path, call));
}

/** What a player would see: of a game, the last position in which it could go on; of a layout, its start. */
function shownIn(content: Content): Shown {
  if (content.kind === 'position') return content;
  const { game } = content.kind === 'game' ? content : startPractice(content.layout);
  const start = content.kind === 'layout' && content.start;
  const replay = new Replay(start ? { ...game, moves: [{ kind: 'open', ...start, time: 0 }] } : game);
  replay.seek(Infinity);
  const isBeforeLoss = replay.model.status === 'lost';
  if (isBeforeLoss) replay.seek(replay.played - 1);
  return { position: positionOf(replay.model), isBeforeLoss };
}
