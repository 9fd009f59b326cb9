import type { Phrases } from './Phrases.ts';
import type { Slide } from './slides.ts';

/** What a slide says, and on the last of a proof what to do. */
export function slideSentences(slide: Slide, phrases: Phrases): string[] {
  const { action } = slide;
  return [
    ...pointSentences(slide, phrases),
    ...(action ? [phrases.slides.action(action.kind, action.targets.length)] : []),
  ];
}

function pointSentences(slide: Slide, phrases: Phrases): string[] {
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
