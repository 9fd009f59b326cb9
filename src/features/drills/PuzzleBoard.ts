import type { Guess, Proof } from '../../coach/advice.ts';
import { isPoor } from '../../coach/causes.ts';
import { loadDiagram } from '../../coach/diagram.ts';
import type { Topic } from '../../coach/patterns.ts';
import { MinesweeperController } from '../../controller/MinesweeperController.ts';
import type { PlayerActions } from '../../controller/PlayerActions.ts';
import { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import type { Move } from '../../model/ReadonlyModel.ts';
import { type BoardState, Publisher } from '../../session/parts/Publisher.ts';
import type { Puzzle } from './solverJobs.ts';

/** `lucky`: it would have done no harm, but nothing proved it. `shown`: the player asked for the answer. */
export type PuzzleOutcome = 'right' | 'lucky' | 'wrong' | 'shown';

export interface PuzzleAnswer {
  readonly outcome: PuzzleOutcome;
  readonly move?: Move;
  /** The chance of a mine in the move's cell, or in the riskiest cell of a chord. */
  readonly risk?: number;
}

export interface PuzzleState extends BoardState {
  /** Counted from 0. */
  readonly index: number;
  readonly count: number;
  readonly topic: Topic;
  readonly source: Puzzle['source'];
  /** The simplest answer. A drill hides it until the player has given theirs. */
  readonly hint: Proof | Guess | undefined;
  /** One for each puzzle that has been answered, by its index. */
  readonly answers: readonly (PuzzleAnswer | undefined)[];
}

/** Positions that are answered with one move each. Only a proven move reaches the model, so none can be lost. */
export class PuzzleBoard {
  readonly publisher: Publisher<PuzzleState>;
  readonly actions: PlayerActions;
  readonly #model = new MinesweeperModel({ questionMarks: false });
  readonly #puzzles: readonly Puzzle[];
  readonly #onAnswer: (puzzle: Puzzle, answer: PuzzleAnswer) => void;
  #index = 0;
  #answers: PuzzleState['answers'] = [];

  constructor(puzzles: readonly Puzzle[], onAnswer: (puzzle: Puzzle, answer: PuzzleAnswer) => void = () => {}) {
    this.#puzzles = puzzles;
    this.#onAnswer = onAnswer;
    this.publisher = new Publisher(this.#model, (revision) => {
      const index = this.#index;
      const answers = this.#answers;
      const { topic, source, hint } = puzzles[index];
      return {
        revision,
        index,
        count: puzzles.length,
        topic,
        source,
        answers,
        hint: answers[index] || source === 'book' ? hint : undefined,
      };
    });
    const controller = new MinesweeperController(this.#model);
    const judged =
      (action: Exclude<keyof PlayerActions, 'startNewGame' | 'retry'>, given?: Move['kind']) =>
      (row: number, column: number): void =>
        this.publisher.run(() => {
          const kind = given ?? (this.#model.getCell(row, column)?.state === 'opened' ? 'chord' : 'open');
          const answer = this.#answers[this.#index] ? undefined : this.#judge({ kind, row, column });
          if (answer) this.#recordAnswer(answer);
          // Even the best guess may be a mine.
          if (answer?.outcome === 'right' && puzzles[this.#index].topic !== 'guessing') controller[action](row, column);
        });
    this.actions = {
      startNewGame() {},
      retry() {},
      onLeftClick: judged('onLeftClick'),
      onRightClick: judged('onRightClick', 'mark'),
      onOpen: judged('onOpen', 'open'),
      onChord: judged('onChord', 'chord'),
    };
    this.show(0);
  }

  /** Sets a puzzle up afresh. */
  show(index: number): void {
    this.publisher.run(() => {
      if (!this.#puzzles[index]) return;
      this.#index = index;
      this.#setAnswer(undefined);
      this.publisher.asOneStart(() => loadDiagram(this.#model, this.#puzzles[index].shown));
    });
  }

  giveUp(): void {
    this.publisher.run(() => {
      if (!this.#answers[this.#index]) this.#recordAnswer({ outcome: 'shown' });
    });
  }

  #recordAnswer(answer: PuzzleAnswer): void {
    this.#setAnswer(answer);
    this.#onAnswer(this.#puzzles[this.#index], answer);
  }

  #setAnswer(answer: PuzzleAnswer | undefined): void {
    this.#answers = this.#puzzles.map((_, index) => (index === this.#index ? answer : this.#answers[index]));
  }

  /** Undefined for a move that is no answer, such as one that the rules refuse. */
  #judge(move: Move): PuzzleAnswer | undefined {
    const model = this.#model;
    const { risks, hint, topic } = this.#puzzles[this.#index];
    const cell = model.getCell(move.row, move.column);
    if (!cell || model.refusal(move)) return undefined;
    const around = model.getCellNeighbours(move.row, move.column).filter(({ state }) => state === 'closed');
    const cells = move.kind === 'chord' ? around : [cell];
    const risk = Math.max(...cells.map(({ row, column }) => risks[row * model.columnCount + column]));
    const claimsMine = move.kind === 'mark' && cell.state === 'closed';
    if (move.kind === 'mark' && (hint.kind === 'guess' || (!claimsMine && topic !== 'flags'))) return undefined;
    if (hint.kind === 'guess') return { move, risk, outcome: isPoor(risk, hint.risk) ? 'wrong' : 'right' };
    if (risk === Number(claimsMine)) return { move, risk, outcome: 'right' };
    return { move, risk, outcome: cells.every(({ mined }) => mined === claimsMine) ? 'lucky' : 'wrong' };
  }
}
