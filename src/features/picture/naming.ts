/**
 * Gives each look its sign. A naming has a cost: for each cell, how badly the sign fits its look, and more for each
 * conflict with the rules. The cheapest naming that is found wins.
 */

import type { Rules } from '../../formats/typed/Rules.ts';
import { CLOSED } from '../../solver/position.ts';
import { type Cell, faceDistance, SAME_FACE } from './cell.ts';
import { chancesOf, type Look } from './looks.ts';
import { best, range, sum } from './numbers.ts';

/** Closed, flagged, a mine on show, or the digit of an open cell. */
type PictureSign = '#' | 'F' | '*' | '0' | (typeof DIGITS)[number];

export interface Naming {
  /** Row by row. */
  readonly signs: readonly PictureSign[];
  readonly conflicts: readonly number[];
  readonly doubtful: ReadonlySet<number>;
}

/** What it costs to give one cell of a look each sign that it may have. Costs are negative logarithms of chances. */
type Costs = Map<PictureSign, number>;

const CONFLICT_COST = 4;
/** Calling every blank cell closed never breaks a rule, so it must cost something, or no cell would be empty. */
const CLOSED_BESIDE_NUMBER_COST = 0.55;
/** A glyph is sure if every other sign costs this much more: it is then five times as likely. */
const SURE_MARGIN = 1.6;
const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8'] as const;

export function nameLooks(looks: readonly Look[], cells: readonly Cell[], rules: Rules): Naming {
  const glyphCosts = new Map(looks.filter(hasGlyph).map((look) => [look, costsOfGlyph(look, cells)]));
  const numbers = [...glyphCosts].filter(([, costs]) => isOpen(cheapest(costs))).map(([look]) => look);
  const numberCells = new Set(numbers.flatMap((look) => look.cells));
  // An empty cell usually has the face of a number's cell.
  const distances = looks.map(({ example }) => {
    const toNumbers = numbers.map((number) => faceDistance(number.example, example) + 0.3 / number.cells.length);
    return Math.min(...toNumbers, 10);
  });
  const costs = looks.map((look, index): Costs => {
    const besideNumbers = look.cells.filter((cell) => rules.neighbours[cell].some((other) => numberCells.has(other)));
    const share = besideNumbers.length / look.cells.length;
    const blankCosts: Costs = new Map([
      ['#', (CLOSED_BESIDE_NUMBER_COST + Math.max(1 - distances[index] / SAME_FACE, 0)) * share],
      ['0', 0.25 * Math.min(distances[index], 1) * share + 0.001],
    ]);
    return glyphCosts.get(look) ?? blankCosts;
  });

  function signsOf(names: readonly PictureSign[]): PictureSign[] {
    const signs = Array<PictureSign>(cells.length);
    for (const [index, look] of looks.entries()) for (const cell of look.cells) signs[cell] = names[index];
    return signs;
  }
  const costOf = (names: readonly PictureSign[]): number =>
    sum(looks.map((look, index) => look.cells.length * (costs[index].get(names[index]) ?? 0))) +
    CONFLICT_COST * conflictsIn(rules, signsOf(names)).length;

  // The search starts from the best place to part the blank looks: those nearer to a number's face are the empty ones.
  const blankDistances = distances.filter((_, index) => !hasGlyph(looks[index])).sort((a, b) => a - b);
  const gapAfter = (index: number): number => (blankDistances[index + 1] ?? Infinity) / blankDistances[index];
  const widestGaps = range(0, blankDistances.length)
    .sort((a, b) => gapAfter(b) - gapAfter(a))
    .slice(0, 20);
  const starts = [-1, ...widestGaps.map((index) => blankDistances[index])].map((limit) =>
    looks.map((look, index) => (hasGlyph(look) ? cheapest(costs[index]) : distances[index] <= limit ? '0' : '#')),
  );
  let names = best(starts, (start) => -costOf(start));
  // An empty cell never touches a closed one, so blank looks that touch are better changed together.
  for (const group of touchingBlanks(looks, rules)) {
    const changes = (['#', '0'] as const).map((sign) => names.map((name, index) => (group.has(index) ? sign : name)));
    names = best([names, ...changes], (change) => -costOf(change));
  }
  for (const _pass of range(0, 2)) {
    const conflicts = conflictsIn(rules, signsOf(names));
    const suspects = new Set(conflicts.flatMap((cell) => [cell, ...rules.neighbours[cell]]));
    for (const [index, look] of looks.entries()) {
      if (hasGlyph(look) && !look.cells.some((cell) => suspects.has(cell))) continue;
      const changes = [...costs[index].keys()].map((sign) => names.with(index, sign));
      names = best(changes, (change) => -costOf(change));
    }
  }

  const signs = signsOf(names);
  const conflicts = conflictsIn(rules, signs);
  const isUnsure = (look: Look, index: number): boolean => {
    if (hasGlyph(look)) {
      // The rules may confirm what the shape suggests. If they overrule it, the player is told.
      const cost = costs[index].get(names[index]) ?? 0;
      const rivals = [...costs[index]].filter(([sign, other]) => sign !== names[index] && other < cost + SURE_MARGIN);
      const fits = (sign: PictureSign): boolean =>
        conflictsIn(rules, signsOf(names.with(index, sign))).length <= conflicts.length;
      return rivals.some(([sign, other]) => other < cost || fits(sign));
    }
    // Closed cells that have the face of open ones, on a board with no empty cell, may be the empty ones.
    if (!names.includes('0') && distances[index] < SAME_FACE && look.cells.length > 2) return true;
    const others = looks.filter((other) => other.cells.length > look.cells.length);
    if (look.cells.length > 2 || others.length === 0) return false;
    const nearest = best(others, (other) => -faceDistance(other.example, look.example));
    return isOpen(names[index]) !== isOpen(names[looks.indexOf(nearest)]);
  };
  // A conflict may be the fault of any cell around it.
  const nearConflicts = conflicts.flatMap((cell) => [cell, ...rules.neighbours[cell]]);
  const unsure = looks.filter(isUnsure).flatMap((look) => look.cells);
  return { signs, conflicts, doubtful: new Set([...unsure, ...nearConflicts]) };
}

/** The indices of the blank looks, in groups whose cells touch. */
function touchingBlanks(looks: readonly Look[], rules: Rules): Set<number>[] {
  const lookAt = new Map(
    looks.flatMap((look, index) => (hasGlyph(look) ? [] : look.cells.map((cell) => [cell, index]))),
  );
  const groups: Set<number>[] = [];
  for (const first of new Set(lookAt.values())) {
    if (groups.some((group) => group.has(first))) continue;
    const group = new Set([first]);
    for (const index of group) {
      for (const cell of looks[index].cells.flatMap((each) => rules.neighbours[each]))
        group.add(lookAt.get(cell) ?? first);
    }
    groups.push(group);
  }
  return groups;
}

function hasGlyph({ example }: Look): boolean {
  return example.glyph !== undefined;
}

function costsOfGlyph(look: Look, cells: readonly Cell[]): Costs {
  const chances = chancesOf(look, cells);
  const closedChance = chances.flag + chances.mine + chances.other + chances.mark;
  const closedSign = best(
    ['F', '*', '#'] as const,
    (sign) => ({ F: chances.flag, '*': chances.mine, '#': chances.other })[sign],
  );
  const digits = DIGITS.toSorted((a, b) => chances[b] - chances[a]).slice(0, 3);
  const costs: Costs = new Map(digits.map((digit) => [digit, -Math.log(chances[digit])]));
  costs.set(closedSign, -Math.log(closedChance));
  // Such as a mouse pointer over an empty cell, or a skin that draws its 0.
  costs.set('0', -Math.log(chances.mark + 0.05 * closedChance));
  return costs;
}

function cheapest(costs: Costs): PictureSign {
  return best([...costs], ([, cost]) => -cost)[0];
}

function isOpen(sign: PictureSign): boolean {
  return sign >= '0' && sign <= '8';
}

export function conflictsIn(rules: Rules, signs: readonly PictureSign[]): number[] {
  const { conflicts, unflooded } = rules.check(signs.map((sign) => (isOpen(sign) ? Number(sign) : CLOSED)));
  return [...conflicts, ...unflooded];
}
