/** The names that players give to steps of reasoning. */

/** From the easiest to the hardest. */
export const PATTERNS = [
  'all-mines',
  'all-safe',
  '1-1',
  '1-2',
  'overlap',
  '1-2-1',
  '1-2-2-1',
  'chain',
  'count',
  'contradiction',
] as const;
export type Pattern = (typeof PATTERNS)[number];

export interface Named {
  readonly pattern: Pattern;
  /** Its numbers make the pattern only once the mines known beside them are taken off. False for a single number. */
  readonly reduced: boolean;
}

export const hardness = ({ pattern }: Pick<Named, 'pattern'>): number => PATTERNS.indexOf(pattern);
/** Whether it is about two numbers, or a shape that pairs of them prove. */
export const isMedium = (named: Pick<Named, 'pattern'>): boolean =>
  hardness(named) >= PATTERNS.indexOf('1-1') && hardness(named) < PATTERNS.indexOf('chain');

export const isEasy = (named: Pick<Named, 'pattern'>): boolean => hardness(named) < PATTERNS.indexOf('1-1');

/**
 * What a player can be weak at, and drill: a pattern, reducing numbers, choosing a guess, seeing a wrong flag, using few
 * clicks, finding the nearest move, or finding any move without a pause.
 */
export const TOPICS = [...PATTERNS, 'reduced', 'guessing', 'flags', 'efficiency', 'travel', 'pauses'] as const;
export type Topic = (typeof TOPICS)[number];
