import type { Clue, Step } from './advice.ts';
import { hardness, type Named, type Pattern } from './patterns.ts';

/** A proof is named for its hardest step. */
export function nameOf(steps: readonly Step[]): Named {
  const named = steps.map((step) => ({
    pattern: patternOf(step),
    reduced: ('links' in step || step.rule === 'shape') && cluesOf(step).some(({ digit, needs }) => needs !== digit),
  }));
  return named.reduce((hardest, next) => (hardness(next) >= hardness(hardest) ? next : hardest));
}

function patternOf(step: Step): Pattern {
  if (step.rule === 'number') return step.finding === 'mine' ? 'all-mines' : 'all-safe';
  if (step.rule === 'shape') return step.shape;
  if (step.rule === 'total') return 'count';
  if (step.rule === 'opposite') return 'contradiction';
  const needs = cluesOf(step).map((clue) => clue.needs);
  const pair = needs.sort().join('-');
  return needs.length > 2 ? 'chain' : pair === '1-1' || pair === '1-2' ? pair : 'overlap';
}

export function cluesOf(step: Step): readonly Clue[] {
  if (step.rule === 'number') return [step.clue];
  return 'links' in step ? [...step.links.map((link) => link.clue), step.clue] : step.clues;
}
