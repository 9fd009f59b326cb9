/**
 * The hardest step that cannot be avoided on a no-guess board: one number (easy), two numbers (medium), or three or
 * more numbers, the mine total or a contradiction (hard).
 */
export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];
