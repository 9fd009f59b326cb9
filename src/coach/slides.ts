/** Cuts a hint into short slides. Each highlights the cells that it is about, so its text needs no row or column. */
import type { ReadonlyModel } from '../model/ReadonlyModel.ts';
import {
  type ChainStep,
  type Clue,
  type Highlight,
  type Hint,
  type HintStage,
  highlightsOf,
  type Link,
  lastHighlightPerCell,
  lit,
  type NumberStep,
  type OppositeStep,
  type Proof,
  type ShapeStep,
  type Step,
  type TotalStep,
} from './advice.ts';

/** What one slide says. */
type SlideContent =
  | { readonly kind: 'whole'; readonly hint: Exclude<Hint, Proof> }
  | { readonly kind: 'step'; readonly step: NumberStep | ShapeStep | TotalStep }
  | { readonly kind: 'plainMines' }
  /** `incoming` is the opposite limit, on the dotted cells. */
  | { readonly kind: 'link'; readonly link: Link; readonly incoming?: number }
  | { readonly kind: 'chainEnd'; readonly step: ChainStep; readonly mines: number }
  | { readonly kind: 'suppose' | 'failure'; readonly step: OppositeStep }
  | { readonly kind: 'forced'; readonly step: NumberStep };

export type Slide = SlideContent & {
  /** The cells that the slide is mainly about come last. */
  readonly highlights: readonly Highlight[];
  /** On the last slide of a proof: what to do. */
  readonly action?: Pick<Proof, 'kind' | 'targets'>;
};

export function slidesOf(hint: Hint): Slide[] {
  if (!('steps' in hint)) return [{ kind: 'whole', hint, highlights: highlightsOf(hint) }];
  const obvious = obviousMineSteps(hint);
  const known = obvious.flatMap((step) => lit('mine', step.cells));
  const slides: Slide[] = [];
  if (obvious.length > 0) {
    const clues = obvious.map((step) => step.clue);
    slides.push({ kind: 'plainMines', highlights: lastHighlightPerCell([...lit('clue', clues), ...known]) });
  }
  for (const step of hint.steps.filter((each) => !obvious.includes(each as NumberStep))) {
    for (const slide of slidesOfStep(step)) {
      slides.push({ ...slide, highlights: lastHighlightPerCell([...known, ...slide.highlights]) });
    }
    known.push(...lit(step.finding, step.cells));
  }
  return slides.with(-1, { ...slides[slides.length - 1], action: { kind: hint.kind, targets: hint.targets } });
}

/** The steps before the last in which one number alone proves mines. Empty unless there are more than `threshold`. */
export function obviousMineSteps({ steps }: Proof, threshold = 1): NumberStep[] {
  const earlier = steps.slice(0, -1);
  if (earlier.some(({ finding }) => finding === 'safe')) return [];
  const obvious = earlier.filter((step): step is NumberStep => step.rule === 'number' && step.clue.found === 0);
  return obvious.length > threshold ? obvious : [];
}

function slidesOfStep(step: Step): Slide[] {
  const highlightsFor = (clues: readonly Clue[], striped: Link['shared'] = []): Highlight[] => [
    ...lit('clue', clues),
    ...lit('striped', striped),
    ...lit(step.finding, step.cells),
  ];
  if (step.rule === 'number') return [{ kind: 'step', step, highlights: highlightsFor([step.clue]) }];
  if (step.rule === 'shape') return [{ kind: 'step', step, highlights: highlightsFor(step.clues) }];
  if (step.rule === 'total') return [{ kind: 'step', step, highlights: highlightsFor(step.clues, step.beside) }];
  if (step.rule === 'opposite') {
    const { failure } = step;
    const assumed = lit('doubt', step.cells);
    const slides: Slide[] = [{ kind: 'suppose', step, highlights: [...assumed] }];
    for (const forced of 'forced' in failure ? failure.forced : []) {
      const follows = lit(forced.finding === 'mine' ? 'striped' : 'dotted', forced.cells);
      assumed.push(...follows);
      slides.push({ kind: 'forced', step: forced, highlights: [...assumed, ...lit('clue', [forced.clue])] });
    }
    return [
      ...slides,
      {
        kind: 'failure',
        step,
        highlights: [...assumed, ...highlightsFor('forced' in failure ? [failure.clue] : step.clues)],
      },
    ];
  }
  const links = step.links.map((link, index): Slide => {
    const before = step.rule === 'chain' ? step.links[index - 1] : undefined;
    const highlights = [
      ...lit('dotted', before?.shared ?? []),
      ...lit('striped', link.shared),
      ...lit('clue', [link.clue]),
    ];
    return { kind: 'link', link, incoming: before?.mines, highlights };
  });
  const { mines, cells } = finalLimit(step);
  return [...links, { kind: 'chainEnd', step, mines, highlights: highlightsFor([step.clue], cells) }];
}

/** The limit that has reached a chain's last number, and the cells that it is about. */
export function finalLimit({ rule, links }: ChainStep): { mines: number; cells: Link['shared'] } {
  const last = rule === 'fork' ? links : links.slice(-1);
  return { mines: last.reduce((sum, link) => sum + link.mines, 0), cells: last.flatMap((link) => link.shared) };
}

/** The highlights for the hint that is being shown. */
export function litNow(
  { hint, stage, slides, slide }: { hint?: Hint; stage?: HintStage; slides?: readonly Slide[]; slide: number },
  model: ReadonlyModel,
): Highlight[] {
  if (!hint) return [];
  return pendingHighlights(stage === 'look' ? highlightsOf(hint, stage) : (slides?.[slide].highlights ?? []), model);
}

/** Leaves out the safe cells that the player has opened, and the mines that they have flagged. */
export function pendingHighlights(all: readonly Highlight[], model: ReadonlyModel): Highlight[] {
  const done: Partial<Record<Highlight['role'], string>> = { safe: 'opened', mine: 'flagged' };
  return all.filter(({ row, column, role }) => model.getCell(row, column)?.state !== done[role]);
}
