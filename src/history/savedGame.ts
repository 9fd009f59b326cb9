import * as v from 'valibot';
import type { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { checkLayout, checkSettings } from '../model/settings.ts';
import { type Format, wholeNumber } from './versioned.ts';

/** Ids become parts of keys and file names, so they hold nothing that could mean something there. */
export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

export const boardEntries = {
  rowCount: wholeNumber,
  columnCount: wholeNumber,
  mineCount: wholeNumber,
  kind: v.picklist(['ordinary', 'no-guess']),
};

const coordinateEntries = { row: wholeNumber, column: wholeNumber };

const moveSchema = v.object({
  kind: v.picklist(['open', 'mark', 'chord']),
  ...coordinateEntries,
  /** Milliseconds on the game's clock. */
  time: wholeNumber,
  /** Present when the option was changed to this before the move. */
  questionMarks: v.optional(v.boolean()),
});

const gameSchema = v.object({
  version: v.literal(1),
  /** Given at the first open, so two tabs that resume one untouched board play two games. */
  id: v.optional(idSchema),
  ...boardEntries,
  /** Absent until the mines are laid. */
  mines: v.optional(v.array(v.object(coordinateEntries))),
  /** The option as it was at the start. */
  questionMarks: v.boolean(),
  /** Accepted moves only. */
  moves: v.array(moveSchema),
  elapsed: wholeNumber,
  /** Every click, the wasted ones too. */
  clicks: v.object({ left: wholeNumber, right: wholeNumber, chord: wholeNumber }),
  ranked: v.boolean(),
  /** Known only for games from other programs. */
  player: v.optional(v.string()),
});

/** A game in progress and a replay are the same thing: a layout, and the moves made on it. */
export type SavedGame = v.InferOutput<typeof gameSchema>;
type TimedMove = v.InferOutput<typeof moveSchema>;
export type BoardKind = SavedGame['kind'];

export const savedGameFormat: Format<SavedGame> = {
  version: 1,
  schema: v.pipe(
    gameSchema,
    v.forward(v.check(hasPlayableBoard), ['mines']),
    v.forward(v.check(hasSensibleMoves), ['moves']),
  ),
};

/** Starts the game on a model, and makes its first `moveCount` moves. */
export function playGame(model: MinesweeperModel, game: SavedGame, moveCount = game.moves.length): void {
  if (game.mines) model.loadLayout({ ...game, mines: game.mines });
  else model.startGame(game.rowCount, game.columnCount, game.mineCount);
  model.options.questionMarks = game.questionMarks;
  for (const move of game.moves.slice(0, moveCount)) playMove(model, move);
}

export function playMove(model: MinesweeperModel, { kind, row, column, questionMarks }: TimedMove): void {
  model.options.questionMarks = questionMarks ?? model.options.questionMarks;
  if (kind === 'open') model.openCell(row, column);
  else if (kind === 'chord') model.chord(row, column);
  else model.nextCellMark(row, column);
}

/** A new practice game that stands where this one stood after `moveCount` moves. */
export function practiceFrom(game: SavedGame, moveCount: number): SavedGame {
  const moves = game.moves.slice(0, moveCount);
  const count = (kind: TimedMove['kind']): number => moves.filter((move) => move.kind === kind).length;
  const clicks = { left: count('open'), right: count('mark'), chord: count('chord') };
  // A board needs no guess only from the cell at which it was begun.
  const kind = clicks.left > 0 ? game.kind : 'ordinary';
  return {
    ...game,
    id: undefined,
    player: undefined,
    kind,
    moves,
    clicks,
    elapsed: moves.at(-1)?.time ?? 0,
    ranked: false,
  };
}

function hasPlayableBoard(game: SavedGame): boolean {
  try {
    if (game.mines) checkLayout({ ...game, mines: game.mines });
    else checkSettings(game);
  } catch {
    return false;
  }
  return game.mines ? game.mines.length === game.mineCount : game.moves.every((move) => move.kind === 'mark');
}

function hasSensibleMoves({ moves, rowCount, columnCount, elapsed }: SavedGame): boolean {
  return moves.every(
    ({ row, column, time }, index) =>
      row < rowCount && column < columnCount && time <= (moves[index + 1]?.time ?? elapsed),
  );
}
