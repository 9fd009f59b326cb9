import type { Coordinate, MineLayout } from '../../model/layout.ts';
import { dailyRequest } from '../../solver/coach/daily.ts';
import { generateNoGuess } from '../../solver/index.ts';

export function todaysBoard(): { layout: MineLayout; start: Coordinate } {
  const request = dailyRequest(Date.now());
  const layout = generateNoGuess(request);
  if (!layout) throw new Error('No daily board was found.');
  return { layout, start: request.start };
}
