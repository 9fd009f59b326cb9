/** What the coach says and in what order is the same in every language. Each language supplies the phrases. */
import { type Clash, cellOf, type Guess, type Highlight, type Hint, keyOf, type Proof, type Step } from './advice.ts';
import type { Phrases } from './Phrases.ts';
import type { Named } from './patterns.ts';
import type { LosingMove, ReviewEntry, ReviewSummary, RiskyMove } from './review.ts';
import { finalLimit, obviousMineSteps, type Slide } from './slides.ts';

export interface CoachWording extends Pick<Phrases, 'verdicts' | 'patterns'> {
  /** The pattern's name, or what kind of hint it is. */
  /** A slide about one number goes by that number's rule, since it may find a mine on the way to a safe cell. */
  title(hint: Hint, slide?: Slide): string;
  /** For a board with the hint highlighted: what to look at, and then a step. Neither names a row or a column. */
  lookPrompt(hint: Hint): string;
  slide(slide: Slide): string;
  /** Where the highlighted cells are, for someone who cannot see them. */
  describeHighlights(highlights: readonly Highlight[]): string;
  /** The answer to the first request: where to look, or that a guess is needed. */
  look(hint: Hint): string;
  /** The answer to the second: the proof in short paragraphs, and a last one that says what to do. */
  explain(hint: Hint): string[];
  /** The verdict on a move. Its `proof` and its `better` move are hints, for `explain`. */
  entry(entry: ReviewEntry): string;
  /** The proof that the move missed, if any, without the last paragraph that says what to do. */
  lesson(entry: ReviewEntry): string[];
  summary(summary: ReviewSummary): string[];
  /** Why a move lost, in a line. */
  cause(loss: LosingMove): string;
  /** A chance as a percentage, which says so if it is an estimate. */
  odds(chance: number, exact: boolean): string;
}

const MAX_NAMED_CELLS = 5;
/** Chances that are closer than this would be written alike. */
const SAME_RISK = 0.001;

export function createCoachWording(phrases: Phrases): CoachWording {
  const join = (...sentences: (string | false)[]): string => sentences.filter(Boolean).join(phrases.space);

  function sentencesOf(step: Step, striped: boolean): string[] {
    if (step.rule === 'number') return [phrases.number(step)];
    if (step.rule === 'shape') return [phrases.shape(step), phrases.slides.shapes[step.shape]];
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
    const { mines, cells } = finalLimit(step);
    return [...links, phrases.chainEnd(step, mines, cells.length)];
  }

  function explainProof(proof: Proof | Clash): string[] {
    const { kind, targets } = proof;
    const action = phrases.action(kind, targets.length > MAX_NAMED_CELLS ? [] : targets, targets.length);
    if (proof.kind === 'clashingFlags') return [phrases.clash(proof), action];
    const { steps, striped } = proof;
    // A proof from the mine total can need many obvious mines. They get one sentence between them.
    const merged = new Set<Step>(obviousMineSteps(proof, MAX_NAMED_CELLS));
    const mines = new Set([...merged].flatMap(({ cells }) => cells.map(keyOf)));
    const paragraphs = steps.flatMap((step, index) => {
      if (merged.has(step)) return [];
      const isUsedLater = step.finding === 'safe' && index < steps.length - 1;
      const sentences = [...sentencesOf(step, index === striped?.step), ...(isUsedLater ? [phrases.countAsOpen] : [])];
      // Beyond a pair, each number gets a paragraph of its own.
      return 'links' in step && step.links.length > 1 ? sentences : join(...sentences);
    });
    return [...(mines.size > 0 ? [phrases.plainMines(mines.size)] : []), ...paragraphs, action];
  }

  const nameOf = ({ pattern, reduced }: Named): string =>
    reduced ? phrases.reduced(phrases.patterns[pattern]) : phrases.patterns[pattern];

  const afterGuess = (guess: Guess): (string | false)[] => [
    !guess.untouched && guess.risk > guess.lowestRisk + SAME_RISK && phrases.notSafest(guess),
    guess.flagged === true && phrases.slides.unflag,
  ];

  function slide(shown: Slide): string {
    const { action } = shown;
    const sentences: (string | false)[] = slideSentences(shown, phrases);
    if (action) sentences.push(phrases.slides.action(action.kind, action.targets.length));
    if (shown.kind === 'whole' && shown.hint.kind === 'guess') sentences.push(...afterGuess(shown.hint));
    return join(...sentences);
  }

  function lookPrompt(hint: Hint): string {
    if (!('steps' in hint)) return slide({ kind: 'whole', hint, highlights: [] });
    const { length } = hint.clues;
    return join(
      hint.kind === 'wrongFlag' && phrases.lookForWrongFlag,
      length > 0 && phrases.slides.lookAt(length),
      usesMineTotal(hint) && phrases.lookAtTotal,
    );
  }

  function describeHighlights(highlights: readonly Highlight[]): string {
    const roles = [...new Set(highlights.map(({ role }) => role))];
    const cellsWith = (role: Highlight['role']): Highlight[] => highlights.filter((cell) => cell.role === role);
    return join(...roles.map((role) => phrases.highlightedAt(role, cellsWith(role))));
  }

  function look(hint: Hint): string {
    if (hint.kind === 'guess') {
      return join(hint.untouched ? phrases.firstMove(hint) : phrases.guess(hint), ...afterGuess(hint));
    }
    if (hint.kind === 'clashingFlags') return phrases.clash(hint);
    const { kind, clues } = hint;
    const text = join(
      kind === 'wrongFlag' && phrases.lookForWrongFlag,
      clues.length > MAX_NAMED_CELLS
        ? phrases.lookAtMany(clues.length, clues[0])
        : clues.length > 0 && phrases.lookAt(clues),
      usesMineTotal(hint) && phrases.lookAtTotal,
    );
    return phrases.titled(nameOf(hint), text);
  }

  function betterMoveSentence({ better, verdict, row, column }: RiskyMove): string | false {
    if (!better) return false;
    if (better.kind !== 'guess' || verdict !== 'forced') return phrases.safeWas(cellOf(better));
    return better.cell.row === row && better.cell.column === column
      ? phrases.wasBestGuess
      : phrases.bestGuessWas(better);
  }

  const oddsOf = (better: RiskyMove['better']): string =>
    better?.kind === 'guess' ? phrases.odds(better.risk, better.exact) : phrases.odds(0, true);

  function cause(loss: LosingMove): string {
    const { proof, better } = loss;
    return phrases.losses[loss.cause]({
      move: loss,
      odds: phrases.odds(loss.risk, loss.exact),
      better: better ? cellOf(better) : loss,
      betterOdds: oddsOf(better),
      flags: proof && proof.kind !== 'mine' ? proof.targets : [],
      flagsClash: proof?.kind === 'clashingFlags',
    });
  }

  return {
    title: (hint, shown) => {
      if (shown?.kind === 'plainMines') return phrases.patterns['all-mines'];
      if (shown?.kind === 'step' && shown.step.rule === 'number' && !shown.action)
        return phrases.patterns[shown.step.finding === 'mine' ? 'all-mines' : 'all-safe'];
      if (hint.kind === 'guess') return phrases.titles[hint.untouched ? 'start' : 'guess'];
      return hint.kind === 'wrongFlag' || hint.kind === 'clashingFlags' ? phrases.titles[hint.kind] : nameOf(hint);
    },
    lookPrompt,
    slide,
    describeHighlights,
    look,
    cause,
    explain: (hint) => (hint.kind === 'guess' ? [look(hint)] : explainProof(hint)),
    entry: (entry) =>
      'risk' in entry
        ? join(
            entry.poor ? phrases.poorGuess(phrases.odds(entry.risk, entry.exact)) : phrases.riskyEntry(entry),
            ...(entry.verdict === 'mine' ? [] : [entry.fatal && phrases.fatal, betterMoveSentence(entry)]),
          )
        : phrases.plainEntries[entry.verdict],
    lesson: (entry) => ('lesson' in entry && entry.lesson ? explainProof(entry.lesson).slice(0, -1) : []),
    summary: ({ counts, survival, exact, estimatedMoveCount, loss }) => [
      ...(loss ? [cause(loss)] : []),
      phrases.counts(counts),
      counts.forced + counts.needless === 0 ? phrases.noGuesses : phrases.survival(phrases.odds(survival, exact)),
      ...(estimatedMoveCount > 0 ? [phrases.estimatedMoveCount(estimatedMoveCount)] : []),
    ],
    odds: phrases.odds,
    verdicts: phrases.verdicts,
    patterns: phrases.patterns,
  };
}

function usesMineTotal({ steps }: Proof): boolean {
  return steps.some((step) => step.rule === 'total' || ('failure' in step && 'minesLeft' in step.failure));
}

function slideSentences(slide: Slide, phrases: Phrases): string[] {
  const { slides } = phrases;
  switch (slide.kind) {
    case 'whole': {
      const { hint } = slide;
      if (hint.kind === 'clashingFlags') return [...hint.clues.map(slides.clue), slides.clash(hint)];
      return [hint.untouched ? slides.firstMove(hint) : slides.guess(hint)];
    }
    case 'plainMines':
      return [slides.plainMines];
    case 'step': {
      const { step } = slide;
      if (step.rule === 'total') return [phrases.minesLeft(step.mineCount, step.minesLeft), slides.total(step)];
      if (step.rule === 'number') return [slides.clue(step.clue), slides.number(step)];
      const isReduced = step.clues.some(({ digit, needs }) => digit !== needs);
      return [...(isReduced ? [slides.reducedShape] : []), slides.shapes[step.shape]];
    }
    case 'link':
      return [slides.clue(slide.link.clue), slides.link(slide.link, slide.incoming)];
    case 'chainEnd':
      return [slides.clue(slide.step.clue), slides.chainEnd(slide.step, slide.mines)];
    case 'suppose':
      return [slides.suppose(slide.step)];
    case 'forced':
      return [slides.forced(slide.step)];
    case 'failure': {
      const { step } = slide;
      const { failure } = step;
      const why =
        'minesLeft' in failure
          ? [phrases.minesLeft(failure.mineCount, failure.minesLeft), phrases.failure(step)]
          : [slides.failures[failure.kind]];
      return [...why, phrases.refuted(step)];
    }
  }
}
