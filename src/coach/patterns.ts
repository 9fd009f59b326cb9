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
  /** Its numbers make the pattern only once the mines known beside them are taken off. Never so of one number. */
  readonly reduced: boolean;
}

export const hardness = ({ pattern }: Pick<Named, 'pattern'>): number => PATTERNS.indexOf(pattern);
