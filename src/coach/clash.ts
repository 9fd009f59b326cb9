/** Finds flags that cannot all be right. */
import type { Coordinate } from '../model/layout.ts';
import { chanceThatAll } from '../solver/analyse.ts';
import type { Position } from '../solver/position.ts';
import type { Clash } from './advice.ts';
import { cellAt, Knowledge } from './proving/Knowledge.ts';

/** A clash of more flags than this is not worth narrowing down. */
const MOST_NARROWED = 6;

/** `doubtful` are flags that are neither proven right nor proven wrong; `flaggedMines` are proven right. */
export function findClash(
  position: Position,
  doubtful: readonly Coordinate[],
  flaggedMines: ReadonlySet<number>,
): Clash | undefined {
  if (doubtful.length < 2) return undefined;
  const knowledge = new Knowledge(position, flaggedMines);
  const flags = new Set(doubtful.map((flag) => cellAt(position, flag)));
  for (const { clue, cells } of knowledge.constraints()) {
    const beside = cells.filter((cell) => flags.has(cell));
    if (beside.length > clue.needs) return { kind: 'clashingFlags', targets: knowledge.places(beside), clues: [clue] };
  }

  const clashes = (some: readonly Coordinate[]): boolean => chanceThatAll('mine', some, position) === 0;
  if (!clashes(doubtful)) return undefined;
  // The last flag of the shortest run that clashes is needed, and those after it are not.
  const needed: Coordinate[] = [];
  let rest = doubtful;
  while (!clashes(needed) && needed.length < MOST_NARROWED) {
    let [fits, fails] = [0, rest.length];
    while (fails - fits > 1) {
      const middle = (fits + fails) >> 1;
      if (clashes([...needed, ...rest.slice(0, middle)])) fails = middle;
      else fits = middle;
    }
    needed.unshift(rest[fits]);
    rest = rest.slice(0, fits);
  }
  return { kind: 'clashingFlags', targets: clashes(needed) ? needed : [...rest, ...needed], clues: [] };
}
