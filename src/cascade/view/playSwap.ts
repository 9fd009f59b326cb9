import type { Coordinate } from '../../model/layout.ts';
import type { Fall, Group, ReadonlyCascade, Swap } from '../model/ReadonlyCascade.ts';
import type { ComboPanel } from './ComboPanel.ts';
import type { GemGrid } from './GemGrid.ts';
import { burst, drop, fly, rise, shrink } from './motions.ts';
import { type Motion, play } from './play.ts';

interface Stage {
  readonly model: ReadonlyCascade;
  readonly grid: GemGrid;
  readonly panel: ComboPanel;
  /** Stops the show at once, and leaves no gem out of place. */
  readonly signal: AbortSignal;
}

/** In milliseconds. When the waves have played this long, one last shower stands for all the rest. */
const PATIENCE = 8000;

/** Plays a swap's steps, on a grid that shows the board from before it. */
export async function playSwap({ first, second, waves }: Swap, stage: Stage): Promise<void> {
  const { grid, panel, signal } = stage;
  const colours = [grid.colourAt(first), grid.colourAt(second)];
  grid.paint(first, colours[1]);
  grid.paint(second, colours[0]);
  panel.countUp(0);
  await play([fly(grid, first, second), fly(grid, second, first)], signal);

  const deadline = performance.now() + PATIENCE;
  let combo = 0;
  for (const [index, wave] of waves.entries()) {
    if (signal.aborted) return;
    if (performance.now() > deadline && waves.length - index > 3) return playFinale(combo, stage);
    // Each wave is a little quicker than the last, up to twice the speed.
    const speed = Math.min(1 + index / 8, 2);
    await play(vanish(wave.groups, combo, stage), signal, speed);
    if (!signal.aborted) await play(land(wave.falls, grid), signal, speed);
    combo += wave.groups.length;
  }
}

/** The groups go one after another, each with its number. Many groups follow closely, so a wave never drags. */
function vanish(groups: readonly Group[], combo: number, { grid, panel }: Stage): Motion[] {
  const gap = Math.min(170, 600 / groups.length);
  return groups.flatMap((group, index) => {
    const count = combo + index + 1;
    const tick: Motion = { delay: 160, duration: 0, draw: () => panel.countUp(count) };
    const motions = [...group.cells.map((cell) => burst(grid, cell)), rise(grid, group, count), tick];
    return motions.map((motion) => later(motion, index * gap));
  });
}

function land(falls: readonly Fall[], grid: GemGrid): Motion[] {
  for (const fall of falls) grid.paint(fall, fall.colour);
  return falls.map((fall) => drop(grid, fall));
}

/** The whole board goes, from the middle outwards, as the combo runs up to its total. The settled board falls in. */
async function playFinale(combo: number, { model, grid, panel, signal }: Stage): Promise<void> {
  const { rowCount, columnCount } = model;
  const sweep = 1000;
  const outwards = ({ row, column }: Coordinate): number =>
    Math.hypot(row / rowCount - 0.5, column / columnCount - 0.5);
  const ripple = grid.cells.map((cell) => later(shrink(grid, cell), outwards(cell) * sweep));
  const total: Motion = {
    duration: sweep,
    draw: (progress) => panel.countUp(Math.round(combo + (model.combo - combo) * progress)),
  };
  await play([...ripple, total], signal);

  const fallTo = ({ row, column }: Coordinate): Fall => {
    // The gems start spread out, so that the board rains down and does not land as one slab.
    const fromRow = (row - rowCount) * 1.5 - Math.abs(column - columnCount / 2) / 2;
    return { row, column, fromRow, colour: model.colourAt(row, column) as number };
  };
  if (!signal.aborted) await play(land(grid.cells.map(fallTo), grid), signal);
}

function later(motion: Motion, delay: number): Motion {
  return { ...motion, delay: (motion.delay ?? 0) + delay };
}
