/**
 * Moves mines so that a stuck rehearsal can go on: it empties or fills the unknown cells around one clue, and trades
 * the mines with cells that no number has seen yet. Always emptying would sweep the mines ahead of the play into
 * a heap at the far end, so it fills whenever the unknown part is more crowded than the board as a whole.
 */
import type { Random } from '../../model/minePlacement.ts';
import { MINE, SAFE, UNKNOWN } from '../Field.ts';
import type { Rehearsal } from './Rehearsal.ts';

/** Removes a random item from the deck and returns it. */
export function draw(deck: number[], random: Random): number {
  const index = Math.floor(random() * deck.length);
  const item = deck[index];
  deck[index] = deck[deck.length - 1];
  deck.pop();
  return item;
}

/** Of so many random clues, the one that needs the fewest mines moved is repaired. */
const CLUES_COMPARED = 6;
/** Random cells that are tried as a trading partner before the whole board is searched for one. */
const QUICK_TRIES = 40;

export class Repairer {
  /** The cells visited so far. */
  work = 0;
  /** The cells that may hold a mine. */
  private readonly free: readonly number[];
  private readonly density: number;
  private readonly random: Random;

  constructor(free: readonly number[], mineCount: number, random: Random) {
    this.free = free;
    this.density = mineCount / free.length;
    this.random = random;
  }

  /** Alters the layout. Returns false if that changed a cell already settled, so that play must begin again. */
  repair(rehearsal: Rehearsal): boolean {
    const { field, mined } = rehearsal;
    const frontier = rehearsal.frontier();
    this.work += frontier.length + QUICK_TRIES;
    if (frontier.length === 0) {
      this.breachWalls(rehearsal);
      return false;
    }
    // Filling the last clues would wall the play in.
    const fills = field.minesLeft > this.density * field.unknownCount && frontier.length > CLUES_COMPARED;
    const unwanted = fills ? SAFE : MINE;
    const cost = (clue: number): number => (fills ? field.unknownAround[clue] - field.owed(clue) : field.owed(clue));
    let clue = this.pick(frontier);
    for (let compared = 1; compared < CLUES_COMPARED; compared++) {
      const other = this.pick(frontier);
      if (cost(other) < cost(clue)) clue = other;
    }

    const around = field.unknownNeighbours(clue);
    let canGoOn = true;
    for (const cell of around.filter((cell) => mined[cell] === unwanted)) {
      const isPartner = (other: number): boolean => mined[other] !== unwanted && !around.includes(other);
      const partner =
        this.find((other) => isPartner(other) && rehearsal.isInSea(other)) ??
        this.find((other) => isPartner(other) && field.states[other] === UNKNOWN) ??
        this.find(isPartner);
      if (partner === undefined) {
        // All that could be traded is around this clue already, so only a move at random can break the deadlock.
        const [first, second] = [this.pick(this.free), this.pick(this.free)];
        [mined[first], mined[second]] = [mined[second], mined[first]];
        return false;
      }
      rehearsal.toggle(cell);
      rehearsal.toggle(partner);
      canGoOn &&= field.states[partner] === UNKNOWN;
    }
    return canGoOn;
  }

  /** Mines have cut the play off from the safe cells that are left: trades one of the wall for one of those. */
  private breachWalls({ field, mined }: Rehearsal): void {
    const wall = this.find((cell) => field.states[cell] === MINE && field.unknownAround[cell] > 0) as number;
    const hidden = this.find((cell) => field.states[cell] === UNKNOWN && mined[cell] === SAFE) as number;
    mined[wall] = SAFE;
    mined[hidden] = MINE;
  }

  private find(isWanted: (cell: number) => boolean): number | undefined {
    for (let tries = 0; tries < QUICK_TRIES; tries++) {
      const cell = this.pick(this.free);
      if (isWanted(cell)) return cell;
    }
    this.work += this.free.length >> 3;
    const wanted = this.free.filter(isWanted);
    return wanted.length > 0 ? this.pick(wanted) : undefined;
  }

  private pick(cells: readonly number[]): number {
    return cells[Math.floor(this.random() * cells.length)];
  }
}
