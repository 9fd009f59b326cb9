/** What the coach says and in what order is the same in every language. Each language supplies the phrases. */
import type { Coordinate } from '../model/layout.ts';
import type { ChainStep, Clue, Guess, Hint, Link, NumberStep, OppositeStep, Proof, Step, TotalStep } from './advice.ts';
import type { ReviewEntry, ReviewSummary, RiskyMove } from './review.ts';

export interface CoachWording {
  /** The answer to the first request: where to look, or that a guess is needed. */
  look(hint: Hint): string;
  /** The answer to the second: the proof in short paragraphs, and a last one that says what to do. */
  explain(hint: Hint): string[];
  /** The verdict on a move. Its `proof` and its `better` move are hints, for `explain`. */
  entry(entry: ReviewEntry): string;
  /** The steps of what the move missed, if anything. It is too late for the last, which says what to do. */
  lesson(entry: ReviewEntry): string[];
  summary(summary: ReviewSummary): string[];
  /** Why a move lost, in a line. */
  cause(loss: RiskyMove): string;
  /** A chance as a percentage, which says so if it is an estimate. */
  odds(chance: number, exact: boolean): string;
  readonly verdicts: Readonly<Record<ReviewEntry['verdict'], string>>;
}

interface LinkContext {
  /** The opposite limit, on the cells that it shares with the number before. Absent if there is none before. */
  readonly incoming?: number;
  readonly next: Clue;
  /** Whether the shared cells are the only striped ones, and so can be called that. */
  readonly striped: boolean;
}

interface Phrases extends Pick<CoachWording, 'odds' | 'verdicts'> {
  /** What stands between two sentences. */
  readonly space: string;
  lookAt(clues: readonly Clue[]): string;
  lookAtMany(count: number, first: Clue): string;
  readonly lookAtTotal: string;
  readonly lookForWrongFlag: string;
  number(step: NumberStep): string;
  plainMines(mineCount: number): string;
  link(link: Link, context: LinkContext): string;
  /** `mines` is the limit that has reached the last number, and `cellCount` the cells that it is about. */
  chainEnd(step: ChainStep, mines: number, cellCount: number): string;
  minesLeft(mineCount: number, minesLeft: number): string;
  total(step: TotalStep, striped: boolean): string;
  suppose(step: OppositeStep): string;
  forced(step: NumberStep): string;
  failure(step: OppositeStep): string;
  refuted(step: OppositeStep): string;
  readonly countAsOpen: string;
  /** `named` is empty when the targets are too many to list. */
  action(kind: Proof['kind'], named: readonly Coordinate[], count: number): string;
  firstMove(guess: Guess): string;
  guess(guess: Guess): string;
  notSafest(guess: Guess): string;
  readonly plainEntries: Readonly<Record<'mark' | 'first' | 'safe', string>>;
  riskyEntry(entry: RiskyMove): string;
  readonly wasBestGuess: string;
  bestGuessWas(guess: Guess): string;
  safeWas(cell: Coordinate): string;
  readonly fatal: string;
  counts(counts: ReviewSummary['counts']): string;
  readonly noGuesses: string;
  survival(odds: string): string;
  /** `safe` is a cell that was provably safe instead. */
  loss(entry: RiskyMove, safe: Coordinate | undefined): string;
}

const MOST_NAMED = 5;
/** Chances that are closer than this would be written alike. */
const SAME_RISK = 0.001;

export function compose(phrases: Phrases): CoachWording {
  const join = (...sentences: (string | false)[]): string => sentences.filter(Boolean).join(phrases.space);

  function sentencesOf(step: Step, striped: boolean): string[] {
    if (step.rule === 'number') return [phrases.number(step)];
    if (step.rule === 'total') return [phrases.minesLeft(step.mineCount, step.minesLeft), phrases.total(step, striped)];
    if (step.rule === 'opposite') {
      const { failure } = step;
      return [
        ...('minesLeft' in failure ? [phrases.minesLeft(failure.mineCount, failure.minesLeft)] : []),
        phrases.suppose(step),
        ...('forced' in failure ? failure.forced.map(phrases.forced) : []),
        phrases.failure(step),
        phrases.refuted(step),
      ];
    }
    const isFork = step.rule === 'fork';
    const links = step.links.map((link, index) => {
      const next = isFork ? step.clue : (step.links[index + 1]?.clue ?? step.clue);
      return phrases.link(link, {
        incoming: isFork ? undefined : step.links[index - 1]?.mines,
        next,
        striped: striped && step.links.length === 1,
      });
    });
    const arriving = isFork ? step.links : step.links.slice(-1);
    const mines = arriving.reduce((sum, link) => sum + link.mines, 0);
    return [...links, phrases.chainEnd(step, mines, arriving.flatMap((link) => link.shared).length)];
  }

  function explainProof({ kind, targets, steps, striped }: Proof): string[] {
    const earlier = steps.slice(0, -1);
    // Mines that each number shows by itself are told in one sentence when they are many, as they are in a count.
    const plain = earlier.some(({ finding }) => finding === 'safe')
      ? []
      : earlier.filter((step) => step.rule === 'number' && step.clue.found === 0);
    const merged = new Set(plain.length > MOST_NAMED ? plain : []);
    const mines = new Set([...merged].flatMap(({ cells }) => cells.map(({ row, column }) => `${row},${column}`)));
    const paragraphs = steps.flatMap((step, index) => {
      if (merged.has(step)) return [];
      const goesOn = step.finding === 'safe' && index < earlier.length;
      const sentences = [...sentencesOf(step, index === striped?.step), ...(goesOn ? [phrases.countAsOpen] : [])];
      // Beyond a pair, each number gets a paragraph of its own.
      return 'links' in step && step.links.length > 1 ? sentences : join(...sentences);
    });
    return [
      ...(mines.size > 0 ? [phrases.plainMines(mines.size)] : []),
      ...paragraphs,
      phrases.action(kind, targets.length > MOST_NAMED ? [] : targets, targets.length),
    ];
  }

  function look(hint: Hint): string {
    if (hint.kind === 'guess') {
      if (hint.untouched) return phrases.firstMove(hint);
      return join(phrases.guess(hint), hint.risk > hint.lowestRisk + SAME_RISK && phrases.notSafest(hint));
    }
    const { kind, clues, steps } = hint;
    const counts = steps.some((step) => step.rule === 'total' || ('failure' in step && 'minesLeft' in step.failure));
    return join(
      kind === 'wrongFlag' && phrases.lookForWrongFlag,
      clues.length > MOST_NAMED
        ? phrases.lookAtMany(clues.length, clues[0])
        : clues.length > 0 && phrases.lookAt(clues),
      counts && phrases.lookAtTotal,
    );
  }

  function instead({ better, row, column }: RiskyMove): string {
    if (better.kind !== 'guess') return phrases.safeWas(better.targets[0]);
    return better.cell.row === row && better.cell.column === column
      ? phrases.wasBestGuess
      : phrases.bestGuessWas(better);
  }

  function lossOf(loss: RiskyMove): string {
    return phrases.loss(loss, loss.better.kind === 'guess' ? undefined : loss.better.targets[0]);
  }

  return {
    look,
    cause: (loss) => (loss.verdict === 'forced' ? join(phrases.riskyEntry(loss), instead(loss)) : lossOf(loss)),
    explain: (hint) => (hint.kind === 'guess' ? [look(hint)] : explainProof(hint)),
    entry: (entry) =>
      'risk' in entry
        ? join(
            phrases.riskyEntry(entry),
            ...(entry.verdict === 'mine' ? [] : [entry.fatal && phrases.fatal, instead(entry)]),
          )
        : phrases.plainEntries[entry.verdict],
    lesson: (entry) => ('lesson' in entry && entry.lesson ? explainProof(entry.lesson).slice(0, -1) : []),
    summary: ({ counts, survival, exact, loss }) => [
      ...(loss ? [lossOf(loss)] : []),
      phrases.counts(counts),
      counts.forced + counts.needless === 0 ? phrases.noGuesses : phrases.survival(phrases.odds(survival, exact)),
    ],
    odds: phrases.odds,
    verdicts: phrases.verdicts,
  };
}
