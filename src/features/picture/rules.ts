/** Holds a board of signs against the rules of the game, quickly enough to compare hundreds of readings. */
import type { BoardSize } from '../../model/layout.ts';
import type { Edge } from '../../solver/position.ts';
import { range } from './numbers.ts';

/** Closed, flagged, a mine on show, or the digit of an open cell. */
export type PictureSign = '#' | 'F' | '*' | '0' | '1' | '2' | '3' | '4' | '5' | '6' | '7' | '8';

export const isOpen = (sign: PictureSign): boolean => sign >= '0' && sign <= '8';

export class Rules {
  /** Cells are numbered row by row. */
  readonly neighbours: readonly (readonly number[])[];
  readonly #unseenCounts: readonly number[];

  constructor({ rowCount, columnCount }: BoardSize, cutEdges: readonly Edge[]) {
    const around = range(0, rowCount * columnCount).map((cell) =>
      [0, 1, 2, 3, 5, 6, 7, 8].map((step) => {
        const row = Math.floor(cell / columnCount) + Math.floor(step / 3) - 1;
        const column = (cell % columnCount) + (step % 3) - 1;
        const isBeyond = { top: row < 0, bottom: row >= rowCount, left: column < 0, right: column >= columnCount };
        const crossed = (Object.keys(isBeyond) as Edge[]).filter((edge) => isBeyond[edge]);
        if (crossed.length === 0) return row * columnCount + column;
        return crossed.every((edge) => cutEdges.includes(edge)) ? 'unseen' : 'wall';
      }),
    );
    this.neighbours = around.map((cells) => cells.filter((cell) => typeof cell === 'number'));
    this.#unseenCounts = around.map((cells) => cells.filter((cell) => cell === 'unseen').length);
  }

  /** The empty cells that touch a closed one, and the numbers that simple counting shows cannot be met. */
  conflictsIn(signs: readonly PictureSign[]): number[] {
    const conflicts: number[] = [];
    const states = signs.map((sign): string => (isOpen(sign) ? 'safe' : 'unknown'));
    let numbers: number[] = [];
    for (const [cell, sign] of signs.entries()) {
      if (!isOpen(sign)) continue;
      const room = this.#count(cell, states, 'unknown');
      if (sign === '0' ? room > 0 : room + this.#unseenCounts[cell] < Number(sign)) conflicts.push(cell);
      else if (sign !== '0') numbers.push(cell);
    }
    for (let before = Infinity; numbers.length < before; ) {
      before = numbers.length;
      numbers = numbers.filter((cell) => {
        const missing = Number(signs[cell]) - this.#count(cell, states, 'mine');
        const room = this.#count(cell, states, 'unknown') + this.#unseenCounts[cell];
        if (missing > 0 && missing < room) return true;
        if (missing < 0 || missing > room) conflicts.push(cell);
        else this.#settle(cell, states, missing === 0 ? 'safe' : 'mine');
        return false;
      });
    }
    return conflicts;
  }

  #count(cell: number, states: readonly string[], state: string): number {
    let count = 0;
    for (const other of this.neighbours[cell]) if (states[other] === state) count++;
    return count;
  }

  #settle(cell: number, states: string[], state: string): void {
    for (const other of this.neighbours[cell]) if (states[other] === 'unknown') states[other] = state;
  }
}
