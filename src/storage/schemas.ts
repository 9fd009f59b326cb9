/** What a stored game and a stored result must look like. */
import * as v from 'valibot';
import { isDay } from '../history/days.ts';
import { ORIGINS } from '../history/origin.ts';
import type { Result } from '../history/results.ts';
import type { SavedGame } from '../history/savedGame.ts';
import { checkLayout, checkSettings } from '../model/settings.ts';
import { type Format, passes, wholeNumber } from './versioned.ts';

const MAX_DATE = 8.64e15;

/** Ids become parts of keys and file names, so they may not contain slashes or dots. */
export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const dateSchema = v.pipe(wholeNumber, v.maxValue(MAX_DATE));
const coordinate = { row: wholeNumber, column: wholeNumber };
const board = {
  rowCount: wholeNumber,
  columnCount: wholeNumber,
  mineCount: wholeNumber,
  kind: v.picklist(['ordinary', 'no-guess']),
};
const move = v.object({
  kind: v.picklist(['open', 'mark', 'chord']),
  ...coordinate,
  time: wholeNumber,
  questionMarks: v.optional(v.boolean()),
});
export const wastedSchema = v.array(v.object({ ...move.entries, after: wholeNumber }));
const day = v.optional(v.pipe(v.string(), v.check(isDay)));
const wallTime = v.pipe(v.string(), v.isoDateTimeSecond());
const mode = v.optional(v.picklist(['cheat', 'upk', 'lucky']));
const origin = v.object({
  kind: v.picklist(ORIGINS),
  safeStart: v.optional(v.object(coordinate)),
  setUp: v.optional(wholeNumber),
  mayNeedGuess: v.optional(v.boolean()),
  grade: v.optional(v.picklist(['easy', 'medium', 'hard'])),
  ghost: v.optional(v.string()),
  day,
  rival: v.optional(
    v.object({
      time: wholeNumber,
      clicks: wholeNumber,
      pace: v.array(wholeNumber),
      aided: v.boolean(),
      answers: v.optional(wholeNumber),
      challenger: v.optional(v.object({ clicks: wholeNumber, aided: v.boolean() })),
      lostAt: v.optional(wholeNumber),
    }),
  ),
  attempt: v.optional(idSchema),
});

/** What a saved game and a packed one have in common. */
export const gameEntries = {
  id: v.optional(idSchema),
  ...board,
  origin: v.optional(origin),
  questionMarks: v.boolean(),
  elapsed: wholeNumber,
  clicks: v.object({ left: wholeNumber, right: wholeNumber, chord: wholeNumber }),
  ranked: v.boolean(),
  stopped: v.optional(v.boolean()),
  player: v.optional(v.string()),
  date: v.optional(dateSchema),
  wallTime: v.optional(wallTime),
  mode,
};

/** The same as a SavedGame, but as a mapped type, which valibot's `forward` needs. */
type Checked = Pick<SavedGame, keyof SavedGame>;

export const gameChecks = [
  v.forward<Checked, v.CheckIssue<Checked>, ['mines']>(v.check<Checked>(hasPlayableBoard), ['mines']),
  v.forward<Checked, v.CheckIssue<Checked>, ['moves']>(v.check<Checked>(hasValidMoves), ['moves']),
] as const;

const savedGame: v.GenericSchema<unknown, SavedGame> = v.object({
  version: v.literal(1),
  ...gameEntries,
  mines: v.optional(v.array(v.object(coordinate))),
  moves: v.array(move),
  trace: v.optional(
    v.object({ points: v.array(v.tuple([wholeNumber, v.number(), v.number()])), wasted: wastedSchema }),
  ),
});

export const savedGameFormat: Format<SavedGame> = { version: 1, schema: v.pipe(savedGame, ...gameChecks) };

/** Checks a game that is passed to the library. Throws a RangeError that names the first bad field. */
export function checkGame(game: SavedGame): SavedGame {
  const checked = v.safeParse(savedGameFormat.schema, game, { abortEarly: true });
  if (checked.success) return checked.output;
  throw new RangeError(`The game cannot be played: see its "${v.getDotPath(checked.issues[0]) ?? 'version'}".`);
}

/** The parts of a result that its game's moves do not give. */
export const circumstanceEntries = {
  date: dateSchema,
  zone: v.optional(v.number()),
  order: v.optional(wholeNumber),
  imported: v.optional(
    v.object({
      batch: idSchema,
      source: v.string(),
      player: v.optional(v.string()),
      theirs: v.optional(v.boolean()),
      encoding: v.optional(v.string()),
      wallTime: v.optional(wallTime),
      mode,
    }),
  ),
};

export const resultFormat: Format<Result> = {
  version: 1,
  schema: v.object({
    version: v.literal(1),
    id: idSchema,
    ...circumstanceEntries,
    ...board,
    won: v.boolean(),
    ranked: v.boolean(),
    time: wholeNumber,
    bbbv: wholeNumber,
    solvedBbbv: wholeNumber,
    clicks: wholeNumber,
    day,
    challenge: v.optional(v.boolean()),
    gaveUp: v.optional(v.boolean()),
    flagless: v.optional(v.boolean()),
    stopped: v.optional(v.boolean()),
  }),
};

function hasPlayableBoard({ mines, moves, origin, ...size }: SavedGame): boolean {
  const { row = 0, column = 0 } = origin?.safeStart ?? {};
  if (row >= size.rowCount || column >= size.columnCount) return false;
  if (mines) return mines.length === size.mineCount && passes(checkLayout, { ...size, mines });
  return passes(checkSettings, size) && moves.every(({ kind }) => kind === 'mark');
}

function hasValidMoves({ moves, rowCount, columnCount, elapsed }: SavedGame): boolean {
  return moves.every(
    ({ row, column, time }, index) =>
      row < rowCount && column < columnCount && time <= (moves[index + 1]?.time ?? elapsed),
  );
}
