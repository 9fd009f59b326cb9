/** Credits each move of a game to the simplest proof of the cell that was played, and charges each mistake to a proof. */
import { originOf } from '../history/origin.ts';
import { playGame, playMove, type SavedGame, type TimedMove } from '../history/savedGame.ts';
import type { Coordinate } from '../model/layout.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { coordinateOf, positionOf } from '../solver/position.ts';
import { Adviser } from './Adviser.ts';
import { type Finding, keyOf, type Proof } from './advice.ts';
import { type Cause, isOpeningClick } from './causes.ts';
import { distanceBetween, nearestTo } from './distance.ts';
import { PlayerKnowledge } from './PlayerKnowledge.ts';
import { hardness, isMedium, type Named, type Topic } from './patterns.ts';
import { causeOf, cellsOfMove, type RiskyMove, verdictsOn } from './review.ts';

/** Each proof costs time in proportion to the board, so on a larger one only what single numbers show is credited. */
const MAX_CELLS = 2500;

const EASY = { safe: { pattern: 'all-safe', reduced: false }, mine: { pattern: 'all-mines', reduced: false } } as const;

/** A proof's name, or: `guess`, for a move that nothing proved; `other`, for one that shows no skill, as an opening click. */
export type Credit = Named | 'guess' | 'other';

export interface ChargedMistake {
  /** The index of the move. */
  readonly move: number;
  readonly cause: Exclude<Cause, 'luck'>;
  /** What would have avoided it. */
  readonly topic: Topic;
  readonly reduced: boolean;
  /** How much more likely to lose it was than the best move. */
  readonly extraRisk: number;
}

export interface Credits {
  /** One for each move. Where it took two numbers or more, it is the whole proof. */
  readonly credits: readonly (Credit | Proof)[];
  readonly mistakes: readonly ChargedMistake[];
  /** How many guesses were forced, and the sum of the risks that no better play would have avoided. */
  readonly guesses: number;
  readonly luck: number;
  /** Why the game was lost, if it was. */
  readonly cause?: Cause;
}

export function creditMoves(game: SavedGame): Credits {
  const { entries, summary } = verdictsOn(game);
  const model = new MinesweeperModel();
  playGame(model, game, 0);
  const known = new PlayerKnowledge(model);
  const onShow = new PlayerKnowledge(model);
  const { setUp = 0 } = originOf(game);
  const isSmall = game.rowCount * game.columnCount <= MAX_CELLS;
  /** For each wrong flag, the pattern that showed its cell to be safe when it was placed. */
  const misread = new Map<string, Named | undefined>();
  const mistakes: ChargedMistake[] = [];
  let guesses = 0;
  let luck = 0;

  const adviser = (): Adviser => new Adviser(positionOf(model));
  const isMined = ({ row, column }: Coordinate): boolean => Boolean(model.getCell(row, column)?.mined);

  function proofOf(cell: Coordinate, finding: Finding, isCertain?: () => boolean): Named | Proof | undefined {
    if (known.isEasy(cell)) return EASY[finding];
    return isSmall ? known.proofOf(cell, finding, isCertain) : undefined;
  }

  function learn(proof: Named | Proof | undefined): Credit | undefined {
    if (proof && 'steps' in proof) known.learn(proof);
    return proof;
  }

  function creditFlag(cell: Coordinate): Credit {
    if (isMined(cell)) return learn(proofOf(cell, 'mine', () => adviser().riskAt(cell) === 1)) ?? 'guess';
    misread.set(keyOf(cell), known.isEasy(cell) ? undefined : proofOf(cell, 'safe', () => false));
    return 'guess';
  }

  /** A chord may open cells that need different proofs. It is credited to the hardest. */
  function creditSafeMove(move: TimedMove): Credit {
    const proofs = cellsOfMove(move, model).opened.flatMap((cell) => learn(proofOf(cell, 'safe')) ?? []) as Named[];
    return proofs.sort((a, b) => hardness(b) - hardness(a))[0] ?? 'other';
  }

  /** A mistake shows that an earlier proof was not remembered, so this goes only by what single numbers show. */
  function freshProofOf(cell: Coordinate, finding: Finding): Named | Proof | undefined {
    if (onShow.isEasy(cell)) return EASY[finding];
    return isSmall ? onShow.proofOf(cell, finding) : undefined;
  }

  /** The pattern that would have shown the mine; or else one whose numbers touch the guess; or the nearest safe move. */
  function patternMissedBy(entry: RiskyMove): Named | undefined {
    if (entry.kind === 'chord') {
      const wrongFlags = cellsOfMove(entry, model).flags.filter((flag) => !isMined(flag));
      return wrongFlags.map((flag) => misread.get(keyOf(flag))).find(Boolean);
    }
    if (entry.verdict === 'mine') return freshProofOf(entry, 'mine');
    if (entry.verdict === 'forced' || !isSmall) return undefined;
    const safeCells = adviser().safeCells.map((cell) => coordinateOf(game, cell));
    const easiestOf = (proofs: Named[]): Named | undefined => proofs.sort((a, b) => hardness(a) - hardness(b))[0];
    const proofsOf = (cells: Coordinate[]): (Named | Proof)[] =>
      cells.flatMap((cell) => freshProofOf(cell, 'safe') ?? []);
    const touchesGuess = (proof: Named | Proof): boolean =>
      'clues' in proof && isMedium(proof) && proof.clues.some((clue) => distanceBetween(clue, entry) === 1);
    const close = safeCells.filter((cell) => distanceBetween(cell, entry) <= 2);
    return easiestOf(proofsOf(close).filter(touchesGuess)) ?? easiestOf(proofsOf(nearestTo(entry, safeCells)));
  }

  function charge(entry: RiskyMove, move: number): void {
    const { verdict, kind, risk, poor, better } = entry;
    if (verdict === 'forced' && kind === 'open') guesses++;
    const leastRisk = poor && better?.kind === 'guess' ? better.risk : 0;
    const isLuck = verdict === 'forced' && !poor;
    luck += isLuck ? risk : leastRisk;
    if (isLuck) return;
    const missed = patternMissedBy(entry);
    const topic = missed?.pattern ?? (kind === 'chord' ? 'flags' : 'guessing');
    const cause = causeOf(entry) as ChargedMistake['cause'];
    mistakes.push({ move, cause, topic, reduced: missed?.reduced ?? false, extraRisk: risk - leastRisk });
  }

  function credit(move: TimedMove, index: number): Credit {
    const entry = entries[index];
    if (summary.loss?.cause === 'skippedStart' && 'risk' in entry)
      mistakes.push({ move: index, cause: 'skippedStart', topic: 'guessing', reduced: false, extraRisk: 1 });
    if (index < setUp || model.status === 'ready') return 'other';
    // Of the flags that one tap on a number places, only the first took the player any time.
    if (move.kind === 'mark' && move.time === game.moves[index - 1].time && known.isEasy(move)) return 'other';
    if (move.kind === 'mark')
      return model.getCell(move.row, move.column)?.state === 'closed' ? creditFlag(move) : 'other';
    if (!('risk' in entry)) return creditSafeMove(move);
    if (isOpeningClick(causeOf(entry), move.time)) return 'other';
    charge(entry, index);
    return 'guess';
  }

  const credits = game.moves.map((move, index) => {
    const credited = credit(move, index);
    playMove(model, move);
    return credited;
  });
  return { credits, mistakes, guesses, luck, cause: summary.loss?.cause };
}
