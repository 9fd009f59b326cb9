import type { Coordinate } from '../../model/layout.ts';
import { element } from '../../view/dom.ts';
import type { Fall, Group } from '../model/ReadonlyCascade.ts';
import type { GemGrid } from './GemGrid.ts';
import type { Motion } from './play.ts';

// A gem is one cell in size, so a distance in cells is a percentage, whatever the cell's size.
const cells = (columns: number, rows: number): string => `${columns * 100}% ${rows * 100}%`;
/** Up from 0 to 1, and down again. */
const hump = (progress: number): number => Math.sin(Math.PI * progress);

/** The gem in one cell arrives from another. It keeps to its own side, so two that swap pass each other. */
export function fly(grid: GemGrid, to: Coordinate, from: Coordinate): Motion {
  const { style } = grid.gemAt(to);
  const [rows, columns] = [from.row - to.row, from.column - to.column];
  const distance = Math.hypot(rows, columns);
  return {
    duration: 200 + 90 * Math.sqrt(distance),
    draw(progress) {
      const ahead = (1 + Math.cos(Math.PI * progress)) / 2;
      const aside = (hump(ahead) * 0.35) / Math.sqrt(distance);
      style.translate = cells(columns * ahead + rows * aside, rows * ahead - columns * aside);
      style.scale = String(1 + 0.3 * hump(progress));
      style.zIndex = '2';
    },
    clear: () => grid.resetGem(to),
  };
}

/** The cell lights up while its gem swells, and then the gem spins away in sparks. */
export function burst(grid: GemGrid, cell: Coordinate): Motion {
  const button = grid.buttonAt(cell);
  const { style } = grid.gemAt(cell);
  return {
    duration: 560,
    draw(progress) {
      const swelling = Math.min(progress / 0.35, 1);
      const leaving = Math.max((progress - 0.35) / 0.65, 0);
      style.scale = String((1 + 0.22 * hump(swelling / 2)) * Math.max(1 - (leaving * 1.8) ** 2, 0));
      style.rotate = `${leaving * 0.5}turn`;
      button.style.setProperty('--glow', String(swelling * (1 - leaving)));
      button.style.setProperty('--sparks', String(leaving));
      button.classList.toggle('bursting', progress < 1);
    },
    clear() {
      grid.resetGem(cell);
      button.classList.remove('bursting');
    },
  };
}

/** The gem just shrinks away. A whole board of sparks would be too much to draw, and to look at. */
export function shrink(grid: GemGrid, cell: Coordinate): Motion {
  const { style } = grid.gemAt(cell);
  return {
    duration: 250,
    draw(progress) {
      style.scale = String(1 + 0.5 * hump(progress) - progress);
    },
    clear: () => grid.resetGem(cell),
  };
}

/** The combo so far pops up over a group, and drifts away. */
export function rise(grid: GemGrid, group: Group, combo: number): Motion {
  const middle = (axis: keyof Coordinate): number =>
    group.cells.reduce((sum, cell) => sum + cell[axis], 0) / group.cells.length;
  const [row, column] = [middle('row'), middle('column')];
  const label = element('span', { class: 'count', 'data-colour': group.colour }, `×${combo}`);
  return {
    delay: 160,
    duration: 480,
    draw(progress) {
      if (!label.isConnected) grid.overlay.append(label);
      label.style.translate = cells(column, Math.max(row - 0.45 * progress, 0));
      label.style.scale = String(hump(Math.min(progress * 2.2, 0.7)) * 1.25);
      label.style.opacity = String(Math.min((1 - progress) * 5, 1));
    },
    clear: () => label.remove(),
  };
}

/** Every gem falls under the same gravity, so none overtakes another, and bounces once as it lands. */
export function drop(grid: GemGrid, fall: Fall): Motion {
  const { style } = grid.gemAt(fall);
  const height = fall.row - fall.fromRow;
  const [falling, bouncing] = [190 * Math.sqrt(height), 150];
  return {
    duration: falling + bouncing,
    draw(progress) {
      const time = progress * (falling + bouncing);
      const above = time < falling ? height * (1 - (time / falling) ** 2) : 0.1 * hump((time - falling) / bouncing);
      style.translate = cells(0, -above);
    },
    clear: () => grid.resetGem(fall),
  };
}
