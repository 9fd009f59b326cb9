import { type Highlight, keyOf, lit } from '../../coach/advice.ts';
import { cellsWith, loadDiagram } from '../../coach/diagram.ts';
import type { Topic } from '../../coach/patterns.ts';
import type { PlayerActions } from '../../controller/PlayerActions.ts';
import { playMove } from '../../history/savedGame.ts';
import type { Coordinate } from '../../model/layout.ts';
import { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import type { Move } from '../../model/ReadonlyModel.ts';
import { type BoardState, Publisher } from '../../session/parts/Publisher.ts';
import type { Puzzle } from './solverJobs.ts';

/**
 * `lucky`: it would have done no harm, but nothing proved it. `other`: it was proven, but not what was asked for.
 * `tooMany`: the patch took more clicks than it needs. `shown`: the player asked for the answer.
 */
export type PuzzleOutcome = 'right' | 'lucky' | 'wrong' | 'other' | 'tooMany' | 'shown';

export interface PuzzleAnswer {
  readonly outcome: PuzzleOutcome;
  readonly move?: Move;
  /** The chance of a mine in the move's cell, or in the riskiest cell of a chord. */
  readonly risk?: number;
  /** Milliseconds since the position was shown. */
  readonly time: number;
}

export interface PuzzleState extends BoardState {
  /** Counted from 0. */
  readonly index: number;
  readonly count: number;
  readonly topic: Topic;
  readonly source: Puzzle['source'];
  /** The simplest answer, or for efficiency the fewest clicks. A drill hides them until the player has given theirs. */
  readonly hint: Puzzle['hint'];
  readonly route: Puzzle['route'];
  /** What the task points at: the last move, or the patch to clear. After the answer, the route. */
  readonly highlights: readonly Highlight[];
  /** For efficiency: the clicks so far, and how many are enough. */
  readonly clicks: number;
  readonly par: number | undefined;
  /** One for each puzzle that has been answered, by its index. */
  readonly answers: readonly (PuzzleAnswer | undefined)[];
}

interface PuzzleTools {
  now(): number;
  onAnswer(puzzle: Puzzle, answer: PuzzleAnswer): void;
}

const ROLE_OF_MOVE = { mark: 'mine', chord: 'clue', open: 'safe' } as const;

/** Positions that are answered with one move, or a few. Only a proven move reaches the model, so none can be lost. */
export class PuzzleBoard {
  readonly publisher: Publisher<PuzzleState>;
  readonly actions: PlayerActions;
  readonly #model = new MinesweeperModel({ questionMarks: false });
  readonly #puzzles: readonly Puzzle[];
  readonly #tools: PuzzleTools;
  #index = 0;
  #shownAt = 0;
  #clicks = 0;
  #highlights: readonly Highlight[] = [];
  #answers: PuzzleState['answers'] = [];

  constructor(puzzles: readonly Puzzle[], tools: PuzzleTools = { now: () => 0, onAnswer() {} }) {
    this.#puzzles = puzzles;
    this.#tools = tools;
    this.publisher = new Publisher(this.#model, (revision) => {
      const index = this.#index;
      const answers = this.#answers;
      const { topic, source, hint, route } = puzzles[index];
      const isRevealed = answers[index] || source === 'book';
      const solution = isRevealed ? { hint, route } : { hint: undefined, route: undefined };
      const task = { highlights: this.#highlights, clicks: this.#clicks, par: route?.length };
      return { revision, index, count: puzzles.length, topic, source, answers, ...task, ...solution };
    });
    const judged = (given?: Move['kind']) => (row: number, column: number) =>
      this.publisher.run(() => {
        const cell = this.#model.getCell(row, column);
        if (cell && !this.#answers[this.#index])
          this.#take({ kind: given ?? (cell.state === 'opened' ? 'chord' : 'open'), row, column });
      });
    this.actions = {
      startNewGame() {},
      retry() {},
      onLeftClick: judged(),
      onRightClick: judged('mark'),
      onOpen: judged('open'),
      onChord: judged('chord'),
    };
    this.show(0);
  }

  /** Sets a puzzle up afresh. */
  show(index: number): void {
    this.publisher.run(() => {
      const rows = this.#puzzles[index]?.shown;
      if (!rows) return;
      this.#index = index;
      this.#shownAt = this.#tools.now();
      this.#clicks = 0;
      this.#highlights = [...lit('clue', cellsWith('@', rows)), ...lit('dotted', cellsWith('o', rows))];
      this.#setAnswer(undefined);
      this.#setUp();
    });
  }

  giveUp(): void {
    this.publisher.run(() => {
      if (!this.#answers[this.#index]) this.#answer({ outcome: 'shown' });
    });
  }

  #setUp(): void {
    this.publisher.asOneStart(() => loadDiagram(this.#model, this.#puzzles[this.#index].shown));
  }

  #take(move: Move): void {
    const { route, topic } = this.#puzzles[this.#index];
    const judged = this.#judge(move);
    const isProven = judged?.outcome === 'right' || judged?.outcome === 'other';
    // Even the best guess may be a mine.
    const isPlayed = route ? isProven : judged?.outcome === 'right' && topic !== 'guessing';
    if (isPlayed) playMove(this.#model, { ...move, time: 0 });
    if (judged && !(route && isProven)) this.#answer(judged);
    else if (route) this.#countClick(route.length);
  }

  /** A click that does nothing counts too, as it does in a game. */
  #countClick(par: number): void {
    const { targets } = this.#puzzles[this.#index];
    this.#clicks++;
    const isOpen = ({ row, column }: Coordinate): boolean => this.#model.getCell(row, column)?.state === 'opened';
    this.#highlights = lit(
      'dotted',
      targets.filter((cell) => !isOpen(cell)),
    );
    if (targets.every(isOpen)) this.#answer({ outcome: 'right' });
    else if (this.#clicks >= par) this.#answer({ outcome: 'tooMany' });
  }

  #answer(given: Omit<PuzzleAnswer, 'time'>): void {
    const puzzle = this.#puzzles[this.#index];
    const answer = { ...given, time: Math.round(this.#tools.now() - this.#shownAt) };
    this.#setAnswer(answer);
    this.#tools.onAnswer(puzzle, answer);
    if (!puzzle.route || answer.outcome === 'right') return;
    const moves = puzzle.route.flatMap(({ kind, row, column }) => lit(ROLE_OF_MOVE[kind], [{ row, column }]));
    this.#highlights = [...lit('dotted', puzzle.targets), ...moves];
    this.#setUp();
  }

  #setAnswer(answer: PuzzleAnswer | undefined): void {
    this.#answers = this.#puzzles.map((_, index) => (index === this.#index ? answer : this.#answers[index]));
  }

  /** Undefined for a move that is no answer, such as one that the rules refuse. */
  #judge(move: Move): Omit<PuzzleAnswer, 'time'> | undefined {
    const model = this.#model;
    const { risks, targets, topic, source } = this.#puzzles[this.#index];
    const cell = model.getCell(move.row, move.column);
    if (!cell || model.refusal(move)) return undefined;
    const around = model.getCellNeighbours(move.row, move.column).filter(({ state }) => state === 'closed');
    const cells = move.kind === 'chord' ? around : [cell];
    const risk = Math.max(...cells.map(({ row, column }) => risks[row * model.columnCount + column]));
    const claimsMine = move.kind === 'mark' && cell.state === 'closed';
    if (move.kind === 'mark' && (topic === 'guessing' || (!claimsMine && topic !== 'flags'))) return undefined;
    const isAsked = source === 'book' || targets.some((target) => cells.some((each) => keyOf(each) === keyOf(target)));
    if (topic === 'guessing') return { move, risk, outcome: isAsked ? 'right' : 'wrong' };
    if (risk === Number(claimsMine)) return { move, risk, outcome: isAsked ? 'right' : 'other' };
    return { move, risk, outcome: cells.every(({ mined }) => mined === claimsMine) ? 'lucky' : 'wrong' };
  }
}
