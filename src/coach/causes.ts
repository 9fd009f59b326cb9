/** Why games are lost. */

/** If several fit a loss, the first counts. All but the last could have been avoided. */
export const CAUSES = ['skippedStart', 'wrongFlag', 'missedMine', 'needlessGuess', 'poorGuess', 'luck'] as const;
export type Cause = (typeof CAUSES)[number];

/** Whether a guess is at least ten percentage points riskier than the best one. */
export function isPoor(risk: number, bestRisk: number): boolean {
  return risk - bestRisk > 0.1 - 1e-9;
}

const OPENING_MS = 2000;

/** A guess in a game's first two seconds, which speed players make on purpose. Takes the milliseconds on the clock. */
export function isOpeningClick(cause: Cause, time: number): boolean {
  return time < OPENING_MS && (cause === 'needlessGuess' || cause === 'poorGuess' || cause === 'luck');
}
