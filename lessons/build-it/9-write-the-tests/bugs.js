// The planted bugs.
import { Model as RightModel } from './solution/Model.js';

/** What each bug does, and the hint for a student whose tests miss it. */
export const BUGS = {
  winsEarly: ['wins as soon as any safe cell is open', 'open one safe cell of several, and look at model.status'],
  flagLoses: ['loses when a mine is flagged', 'put a flag on a mine, and look at model.status'],
  opensFlag: ['opens a flagged cell', 'flag a cell, try to open it, and look at the picture'],
  playsOn: ['goes on opening cells after a win', 'win on a tiny board, try to open the mine, and look at the picture'],
  shortFlood: ['floods only the nearest cells', 'open one end of a long row whose only mine is at the other end'],
  keepsFlags: ['keeps its flags at a restart', 'flag a cell, restart, and look at the picture'],
  announcesRefusal: [
    'announces an open that it refused',
    'subscribe a listener that adds to an array, try to open a cell that cannot be opened, and look at the array',
  ],
  announcesEarly: [
    'announces an open before making it',
    'subscribe a listener that adds pictureOf(model) to an array, open a cell, and look at the array',
  ],
};

/** With no bug, it is the right model. All are one class, so that only their behaviour tells them apart. */
export const modelWith = (bug) =>
  class Model extends RightModel {
    get status() {
      const cells = this.cells.flat();
      const status = super.status;
      if (bug === 'flagLoses' && cells.some((cell) => cell.mined && cell.state === 'flagged')) return 'lost';
      if (bug === 'winsEarly' && status === 'playing' && cells.some((cell) => cell.state === 'opened')) return 'won';
      return status;
    }

    openCell(row, column) {
      const cell = this.getCell(row, column);
      const change = { kind: 'open', row, column };
      const mayPlay = super.status === 'playing' || (bug === 'playsOn' && super.status === 'won');
      if (bug === 'opensFlag' && mayPlay && cell?.state === 'flagged') cell.toggleFlag();
      if (!mayPlay || cell?.state !== 'closed') {
        if (bug === 'announcesRefusal') this.announce(change);
        return;
      }
      if (bug === 'announcesEarly') this.announce(change);
      if (bug === 'shortFlood' && !cell.mined && cell.counter === 0) {
        for (const each of [cell, ...this.getNeighbours(cell)]) each.open();
      } else this.flood(cell);
      if (bug !== 'announcesEarly') this.announce(change);
    }

    restart() {
      for (const cell of this.cells.flat()) if (bug !== 'keepsFlags' || cell.state !== 'flagged') cell.state = 'closed';
      this.announce({ kind: 'start' });
    }
  };
