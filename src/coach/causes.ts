/** Why games are lost. */

/** Where several fit a loss, it has the first. All but the last could have been avoided. */
export const CAUSES = ['skippedStart', 'wrongFlag', 'missedMine', 'needlessGuess', 'poorGuess', 'luck'] as const;
export type Cause = (typeof CAUSES)[number];

/** Whether a guess is ten points or more riskier than the best one. */
export function isPoor(risk: number, bestRisk: number): boolean {
  return risk - bestRisk > 0.1 - 1e-9;
}
