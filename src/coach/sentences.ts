/** What the coach says and in what order is the same in every language. Each language supplies the phrases. */
import { type Clash, cellOf, type Guess, type Highlight, type Hint, type Proof, type Step } from './advice.ts';
import type { Phrases } from './Phrases.ts';
import type { Named } from './patterns.ts';
import type { LosingMove, ReviewEntry, ReviewSummary } from './review.ts';
import { slideSentences } from './slideSentences.ts';
import { arriving, plainSteps, type Slide } from './slides.ts';
import type { RiskyMove } from './verdict.ts';

export interface CoachWording extends Pick<Phrases, 'verdicts' | 'patterns'> {
  /** The pattern's name, or what kind of hint it is. */
  title(hint: Hint): string;
  /** For a board with the hint lit on it: what to look at, and then a step. Neither names a row or a column. */
  nudge(hint: Hint): string;
  slide(slide: Slide): string;
  /** Where the lit cells are, for someone who cannot see them. */
  whereLit(highlights: readonly Highlight[]): string;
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
  cause(loss: LosingMove): string;
  /** A chance as a percentage, which says so if it is an estimate. */
  odds(chance: number, exact: boolean): string;
}

const MOST_NAMED = 5;
/** Chances that are closer than this would be written alike. */
const SAME_RISK = 0.001;

export function compose(phrases: Phrases): CoachWording {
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
    const { mines, cells } = arriving(step);
    return [...links, phrases.chainEnd(step, mines, cells.length)];
  }

  function explainProof(proof: Proof | Clash): string[] {
    const { kind, targets } = proof;
    const action = phrases.action(kind, targets.length > MOST_NAMED ? [] : targets, targets.length);
    if (proof.kind === 'clashingFlags') return [phrases.clash(proof), action];
    const { steps, striped } = proof;
    // Mines that each number shows by itself are told in one sentence when they are many, as they are in a count.
    const merged = new Set<Step>(plainSteps(proof, MOST_NAMED));
    const mines = new Set([...merged].flatMap(({ cells }) => cells.map(({ row, column }) => `${row},${column}`)));
    const paragraphs = steps.flatMap((step, index) => {
      if (merged.has(step)) return [];
      const goesOn = step.finding === 'safe' && index < steps.length - 1;
      const sentences = [...sentencesOf(step, index === striped?.step), ...(goesOn ? [phrases.countAsOpen] : [])];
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
    const sentences = slideSentences(shown, phrases);
    return join(...sentences, ...(shown.kind === 'whole' && shown.hint.kind === 'guess' ? afterGuess(shown.hint) : []));
  }

  function nudge(hint: Hint): string {
    if (!('steps' in hint)) return slide({ kind: 'whole', hint, highlights: [] });
    const { length } = hint.clues;
    return join(
      hint.kind === 'wrongFlag' && phrases.lookForWrongFlag,
      length > 0 && phrases.slides.lookAt(length),
      countsMines(hint) && phrases.lookAtTotal,
    );
  }

  function whereLit(highlights: readonly Highlight[]): string {
    const roles = [...new Set(highlights.map(({ role }) => role))];
    return join(
      ...roles.map((role) =>
        phrases.litAt(
          role,
          highlights.filter((cell) => cell.role === role),
        ),
      ),
    );
  }

  function look(hint: Hint): string {
    if (hint.kind === 'guess') {
      return join(hint.untouched ? phrases.firstMove(hint) : phrases.guess(hint), ...afterGuess(hint));
    }
    if (hint.kind === 'clashingFlags') return phrases.clash(hint);
    const { kind, clues } = hint;
    const text = join(
      kind === 'wrongFlag' && phrases.lookForWrongFlag,
      clues.length > MOST_NAMED
        ? phrases.lookAtMany(clues.length, clues[0])
        : clues.length > 0 && phrases.lookAt(clues),
      countsMines(hint) && phrases.lookAtTotal,
    );
    return phrases.titled(nameOf(hint), text);
  }

  function instead({ better, verdict, row, column }: RiskyMove): string | false {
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
    title: (hint) => {
      if (hint.kind === 'guess') return phrases.titles[hint.untouched ? 'start' : 'guess'];
      return hint.kind === 'wrongFlag' || hint.kind === 'clashingFlags' ? phrases.titles[hint.kind] : nameOf(hint);
    },
    nudge,
    slide,
    whereLit,
    look,
    cause,
    explain: (hint) => (hint.kind === 'guess' ? [look(hint)] : explainProof(hint)),
    entry: (entry) =>
      'risk' in entry
        ? join(
            entry.poor ? phrases.poorGuess(phrases.odds(entry.risk, entry.exact)) : phrases.riskyEntry(entry),
            ...(entry.verdict === 'mine' ? [] : [entry.fatal && phrases.fatal, instead(entry)]),
          )
        : phrases.plainEntries[entry.verdict],
    lesson: (entry) => ('lesson' in entry && entry.lesson ? explainProof(entry.lesson).slice(0, -1) : []),
    summary: ({ counts, survival, exact, glanced, loss }) => [
      ...(loss ? [cause(loss)] : []),
      phrases.counts(counts),
      counts.forced + counts.needless === 0 ? phrases.noGuesses : phrases.survival(phrases.odds(survival, exact)),
      ...(glanced > 0 ? [phrases.glanced(glanced)] : []),
    ],
    odds: phrases.odds,
    verdicts: phrases.verdicts,
    patterns: phrases.patterns,
  };
}

function countsMines({ steps }: Proof): boolean {
  return steps.some((step) => step.rule === 'total' || ('failure' in step && 'minesLeft' in step.failure));
}
