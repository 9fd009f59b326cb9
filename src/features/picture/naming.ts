/**
 * Gives each look its sign. A naming has a cost: for each cell, how badly the sign fits its look, and more for each
 * conflict with the rules. The cheapest naming that is found wins.
 */

import type { Rules } from '../../formats/typed/Rules.ts';
import { CLOSED } from '../../solver/position.ts';
import { type Cell, faceDistance, SAME_FACE } from './cell.ts';
import { chancesOf, haveSameColours, type Look } from './looks.ts';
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

/** A sign for each look. */
type Names = readonly PictureSign[];

const PASSES = 3;
const CONFLICT_COST = 4;
/** Calling every blank cell closed never breaks a rule, so it must cost something, or no cell would be empty. */
const CLOSED_BESIDE_NUMBER_COST = 0.55;
/** A glyph is sure if every other sign costs this much more: it is then five times as likely. */
const SURE_MARGIN = 1.6;
/** A game seldom has more numbers than this and no empty cell. */
const MANY_NUMBERS = 12;
/** With fewer cells than this, a picture may be a mouse pointer or a wrong flag. */
const LEAST_ART_CELLS = 4;
const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8'] as const;

export function nameLooks(looks: readonly Look[], cells: readonly Cell[], rules: Rules): Naming {
  const { costs, distances } = weighLooks(looks, cells, rules);
  function signsOf(names: Names): PictureSign[] {
    const signs = Array<PictureSign>(cells.length);
    for (const [index, look] of looks.entries()) for (const cell of look.cells) signs[cell] = names[index];
    return signs;
  }
  const faultsOf = (names: Names): number => countFaults(rules, signsOf(names));
  const costOf = (names: Names): number =>
    sum(looks.map((look, index) => look.cells.length * (costs[index].get(names[index]) ?? 0))) +
    CONFLICT_COST * faultsOf(names);
  const cheapestOf = (namings: readonly Names[]): Names => best(namings, (names) => -costOf(names));
  const nearConflicts = (names: Names): number[] =>
    conflictsIn(rules, signsOf(names)).flatMap((cell) => [cell, ...rules.neighbours[cell]]);

  // The blank looks are changed together, and then each look alone. One may clear the way for the other.
  let names: Names = costs.map(cheapest);
  const blankGroups = touchingGroups(looks, rules, (index) => !hasGlyph(looks[index]));
  for (let pass = 0; pass < PASSES; pass++) {
    names = cheapestOf([...partings(names, looks, distances), names]);
    for (const group of blankGroups) {
      const changeTo = (sign: PictureSign): Names => names.map((name, index) => (group.has(index) ? sign : name));
      names = cheapestOf([names, changeTo('#'), changeTo('0')]);
    }
    const suspects = new Set(nearConflicts(names));
    if (suspects.size === 0) break;
    for (const [index, look] of looks.entries()) {
      if (!look.cells.some((cell) => suspects.has(cell))) continue;
      names = cheapestOf([...costs[index].keys()].map((sign) => names.with(index, sign)));
    }
  }

  const emptyArt = findEmptyArt(names, looks, rules, faultsOf);
  if (emptyArt.size > 0) names = withOnlyEmpty(emptyArt, names, looks);

  const signs = signsOf(names);
  const conflicts = conflictsIn(rules, signs);
  const openCount = signs.filter(isOpen).length;
  /** The rules may confirm what a shape suggests. If they overrule it, the player is told. */
  function isGlyphUnsure(index: number): boolean {
    const cost = costs[index].get(names[index]) ?? 0;
    const rivals = [...costs[index]].filter(([sign, other]) => sign !== names[index] && other < cost + SURE_MARGIN);
    const fits = (sign: PictureSign): boolean =>
      conflictsIn(rules, signsOf(names.with(index, sign))).length <= conflicts.length;
    return rivals.some(([sign, other]) => other < cost || fits(sign));
  }
  function isBlankUnsure(index: number): boolean {
    const { cells: own, example } = looks[index];
    // If no cell is empty, some of the closed ones may be: those that look open, or any if much of the board is open.
    if (own.length > 2) return !names.includes('0') && (distances[index] < SAME_FACE || openCount > MANY_NUMBERS);
    // A rare look should be of the same kind as the commoner look that it is nearest to.
    const commoner = looks.filter((other) => other.cells.length > own.length);
    const nearest = looks.indexOf(best(commoner, (other) => -faceDistance(other.example, example)));
    return nearest >= 0 && isOpen(names[index]) !== isOpen(names[nearest]);
  }
  const unsure = looks.filter(
    (look, index) => !emptyArt.has(index) && (hasGlyph(look) ? isGlyphUnsure(index) : isBlankUnsure(index)),
  );
  // A conflict may be the fault of any cell around it.
  return { signs, conflicts, doubtful: new Set([...unsure.flatMap((look) => look.cells), ...nearConflicts(names)]) };
}

/** Each look's costs, and the distance of its face from a number's. An empty cell usually has the face of a number. */
function weighLooks(
  looks: readonly Look[],
  cells: readonly Cell[],
  rules: Rules,
): { costs: Costs[]; distances: number[] } {
  const glyphCosts = new Map(looks.filter(hasGlyph).map((look) => [look, costsOfGlyph(look, cells)]));
  const numbers = [...glyphCosts].filter(([, costs]) => isOpen(cheapest(costs))).map(([look]) => look);
  const numberCells = new Set(numbers.flatMap((look) => look.cells));
  const distances = looks.map(({ example }) => {
    // A number that is seen only once may be misread, so it counts as further away.
    const toNumbers = numbers.map((number) => faceDistance(number.example, example) + 0.3 / number.cells.length);
    return Math.min(...toNumbers, 10);
  });
  // A skin that writes its 0 leaves only its closed cells blank.
  const zeros = numbers.filter(({ example }) => example.glyph?.shape === '0').flatMap((look) => look.cells);
  const emptyCost = zeros.length > 2 ? 2 : 0.001;
  function costsOfBlank(look: Look, distance: number): Costs {
    const besideNumbers = look.cells.filter((cell) => rules.neighbours[cell].some((other) => numberCells.has(other)));
    const share = besideNumbers.length / look.cells.length;
    return new Map([
      ['#', (CLOSED_BESIDE_NUMBER_COST + Math.max(1 - distance / SAME_FACE, 0)) * share],
      ['0', 0.25 * Math.min(distance, 1) * share + emptyCost],
    ]);
  }
  return { costs: looks.map((look, index) => glyphCosts.get(look) ?? costsOfBlank(look, distances[index])), distances };
}

/** Ways of parting the blank looks by distance. The nearer ones are empty; or the further, if the skin marks those. */
function partings(names: Names, looks: readonly Look[], distances: readonly number[]): Names[] {
  const sorted = distances.filter((_, index) => !hasGlyph(looks[index])).sort((a, b) => a - b);
  const gapAfter = (index: number): number => (sorted[index + 1] ?? Infinity) / sorted[index];
  const widestGaps = range(0, sorted.length).sort((a, b) => gapAfter(b) - gapAfter(a));
  const parting = (limit: number, near: PictureSign, far: PictureSign): Names =>
    names.map((name, index) => (hasGlyph(looks[index]) ? name : distances[index] <= limit ? near : far));
  const limits = widestGaps.slice(0, 12).map((index) => sorted[index]);
  return limits.flatMap((limit) => [parting(limit, '#', '0'), parting(limit, '0', '#')]);
}

/**
 * The indices of the looks that are empty cells with a picture on them, such as an emoji. No shape tells them from
 * flags or mines, but the rules do: they touch no closed cell, and no number needs them.
 */
function findEmptyArt(
  names: Names,
  looks: readonly Look[],
  rules: Rules,
  faultsOf: (names: Names) => number,
): Set<number> {
  const countCells = (indices: readonly number[]): number => sum(indices.map((index) => looks[index].cells.length));
  const isArt = (index: number): boolean => hasGlyph(looks[index]) && !isOpen(names[index]);
  const faultsIfEmpty = (group: readonly number[]): number => faultsOf(withOnlyEmpty(new Set(group), names, looks));
  const groups = touchingGroups(looks, rules, (index) => !isNumber(names[index]))
    .map((group) => [...group])
    .filter((group) => group.some(isArt))
    .filter((group) => faultsIfEmpty(group) <= faultsIfEmpty([]));
  const common = groups.filter((group) => countCells(group.filter(isArt)) >= LEAST_ART_CELLS).flat();
  // Small art looks a little different from cell to cell, so a lone cell may have a look of its own.
  const isLikeCommon = (index: number): boolean =>
    common.some((other) => haveSameColours(looks[other].example, looks[index].example));
  const art = groups.filter((group) => group.some(isLikeCommon)).flat();
  // A skin has one kind of empty cell. If some are known already, the art must fit the rules better.
  const mostFaults = faultsOf(names) - Number(names.some((name, index) => name === '0' && !art.includes(index)));
  return new Set(names.some(isNumber) && faultsIfEmpty(art) <= mostFaults ? art : []);
}

/** These looks are empty, and every other blank one is closed. */
function withOnlyEmpty(empty: ReadonlySet<number>, names: Names, looks: readonly Look[]): Names {
  return names.map((name, index) => (empty.has(index) ? '0' : hasGlyph(looks[index]) ? name : '#'));
}

/** The indices of some looks, in groups whose cells touch. An empty cell never touches a closed one. */
function touchingGroups(looks: readonly Look[], rules: Rules, isTaken: (index: number) => boolean): Set<number>[] {
  const lookAt = new Map(
    looks.flatMap((look, index) => (isTaken(index) ? look.cells.map((cell) => [cell, index]) : [])),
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
  const closedChance = chances.flag + chances.mine + chances.other + chances.mark + 0.05 * chances[0];
  const closedSign = best(
    ['F', '*', '#'] as const,
    (sign) => ({ F: chances.flag, '*': chances.mine, '#': chances.other })[sign],
  );
  const digits = DIGITS.toSorted((a, b) => chances[b] - chances[a]).slice(0, 3);
  const costs: Costs = new Map(digits.map((digit) => [digit, -Math.log(chances[digit])]));
  costs.set(closedSign, -Math.log(closedChance));
  // Any shape may be a mouse pointer over an empty cell.
  costs.set('0', -Math.log(chances[0] + chances.mark + 0.05 * closedChance));
  return costs;
}

function cheapest(costs: Costs): PictureSign {
  return best([...costs], ([, cost]) => -cost)[0];
}

function isOpen(sign: PictureSign): boolean {
  return sign >= '0' && sign <= '8';
}

function isNumber(sign: PictureSign): boolean {
  return isOpen(sign) && sign !== '0';
}

function cellsOf(signs: readonly PictureSign[]): number[] {
  return signs.map((sign) => (isOpen(sign) ? Number(sign) : CLOSED));
}

/** The open cells that break a rule. */
export function conflictsIn(rules: Rules, signs: readonly PictureSign[]): number[] {
  const { conflicts, unflooded } = rules.check(cellsOf(signs));
  return [...conflicts, ...unflooded];
}

/** One misread cell among empty ones is one fault, though all eight of them are in conflict. */
function countFaults(rules: Rules, signs: readonly PictureSign[]): number {
  const { conflicts, unflooded } = rules.check(cellsOf(signs));
  const touched = new Set(unflooded.flatMap((cell) => rules.neighbours[cell].filter((other) => !isOpen(signs[other]))));
  return conflicts.length + Math.min(unflooded.length, touched.size);
}
