import type { Coordinate } from '../../model/layout.ts';
import { element } from '../../view/dom.ts';
import type { Fall, Group, ReadonlyCascade, Swap } from '../model/ReadonlyCascade.ts';
import type { GemGrid } from './GemGrid.ts';

/** One part of an animation, such as one gem's fall. Times are in milliseconds. */
interface Tween {
  readonly delay?: number;
  readonly duration: number;
  /** `progress` runs from 0 to 1. */
  draw(progress: number): void;
  /** Removes whatever `draw` added. */
  clear?(): void;
}

interface SwapContext {
  readonly model: ReadonlyCascade;
  readonly grid: GemGrid;
  /** Stops the animation at once, and puts every gem back in its cell. */
  readonly signal: AbortSignal;
  showCombo(combo: number): void;
}

/** After this long, the remaining waves are skipped, unless there are only a few. */
const WAVES_TIME_LIMIT_MS = 8000;

/** Animates a swap and its waves. The grid must be showing the board from before the swap. */
export async function animateSwap({ first, second, waves }: Swap, context: SwapContext): Promise<void> {
  const { grid, showCombo, signal } = context;
  const firstColour = grid.colourAt(first);
  grid.setColour(first, grid.colourAt(second));
  grid.setColour(second, firstColour);
  showCombo(0);
  await play([moveGem(grid, first, second), moveGem(grid, second, first)], signal);

  const deadline = performance.now() + WAVES_TIME_LIMIT_MS;
  let combo = 0;
  for (const [index, wave] of waves.entries()) {
    if (signal.aborted) return;
    if (performance.now() > deadline && waves.length - index > 3) return skipToResult(combo, context);
    // Each wave is a little quicker than the last, up to twice the speed.
    const speed = Math.min(1 + index / 8, 2);
    await play(clearGroups(wave.groups, combo, context), signal, speed);
    if (!signal.aborted) await play(dropGems(wave.falls, grid), signal, speed);
    combo += wave.groups.length;
  }
}

/** The groups vanish one after another, each with its number. However many there are, all start within 600 ms. */
function clearGroups(groups: readonly Group[], combo: number, { grid, showCombo }: SwapContext): Tween[] {
  const gap = Math.min(170, 600 / groups.length);
  return groups.flatMap((group, index) => {
    const count = combo + index + 1;
    const counter: Tween = { delay: 160, duration: 0, draw: () => showCombo(count) };
    const tweens = [...group.cells.map((cell) => burstGem(grid, cell)), comboLabel(grid, group, count), counter];
    return tweens.map((tween) => delayed(tween, index * gap));
  });
}

function dropGems(falls: readonly Fall[], grid: GemGrid): Tween[] {
  for (const fall of falls) grid.setColour(fall, fall.colour);
  return falls.map((fall) => dropGem(grid, fall));
}

/** Every gem shrinks, from the middle outwards, while the combo counts up to its total. Then the final board falls in. */
async function skipToResult(combo: number, { model, grid, showCombo, signal }: SwapContext): Promise<void> {
  const { rowCount, columnCount } = model;
  const duration = 1000;
  const distanceFromMiddle = ({ row, column }: Coordinate): number =>
    Math.hypot(row / rowCount - 0.5, column / columnCount - 0.5);
  const shrinks = grid.cells.map((cell) => delayed(shrinkGem(grid, cell), distanceFromMiddle(cell) * duration));
  const counter: Tween = {
    duration,
    draw: (progress) => showCombo(Math.round(combo + (model.combo - combo) * progress)),
  };
  await play([...shrinks, counter], signal);

  const fallTo = ({ row, column }: Coordinate): Fall => {
    // The gems start spread out, so that they land at different times.
    const fromRow = (row - rowCount) * 1.5 - Math.abs(column - columnCount / 2) / 2;
    return { row, column, fromRow, colour: model.colourAt(row, column) as number };
  };
  if (!signal.aborted) await play(dropGems(grid.cells.map(fallTo), grid), signal);
}

function delayed(tween: Tween, delay: number): Tween {
  return { ...tween, delay: (tween.delay ?? 0) + delay };
}

/** Draws the tweens until all have ended or the signal aborts, then clears them. A slow device skips frames. */
function play(tweens: readonly Tween[], signal: AbortSignal, speed = 1): Promise<void> {
  const start = performance.now();
  const unfinished = new Set(tweens);
  let frame = 0;

  return new Promise((resolve) => {
    function finish(): void {
      cancelAnimationFrame(frame);
      signal.removeEventListener('abort', finish);
      for (const tween of tweens) tween.clear?.();
      resolve();
    }

    function drawFrame(now: number): void {
      for (const tween of unfinished) {
        const elapsed = Math.max(now - start, 0) * speed - (tween.delay ?? 0);
        if (elapsed >= 0) tween.draw(elapsed < tween.duration ? elapsed / tween.duration : 1);
        if (elapsed >= tween.duration) unfinished.delete(tween);
      }
      if (unfinished.size === 0) finish();
      else frame = requestAnimationFrame(drawFrame);
    }

    signal.addEventListener('abort', finish);
    drawFrame(start);
  });
}

// The tweens

/** A value for CSS `translate`. A gem is as large as a cell, so 100% is one cell at any cell size. */
function translation(columns: number, rows: number): string {
  return `${columns * 100}% ${rows * 100}%`;
}

/** Rises from 0 to 1 and returns to 0. */
function halfSine(progress: number): number {
  return Math.sin(Math.PI * progress);
}

/** Moves a gem to its cell from another. The path curves, so that two swapped gems do not overlap on the way. */
function moveGem(grid: GemGrid, to: Coordinate, from: Coordinate): Tween {
  const { style } = grid.gemAt(to);
  const rows = from.row - to.row;
  const columns = from.column - to.column;
  const distance = Math.hypot(rows, columns);
  return {
    duration: 200 + 90 * Math.sqrt(distance),
    draw(progress) {
      const remaining = (1 + Math.cos(Math.PI * progress)) / 2;
      const sideways = (halfSine(remaining) * 0.35) / Math.sqrt(distance);
      style.translate = translation(columns * remaining + rows * sideways, rows * remaining - columns * sideways);
      style.scale = String(1 + 0.3 * halfSine(progress));
      style.zIndex = '2';
    },
    clear: () => grid.resetGem(to),
  };
}

/** The cell glows while its gem grows. Then the gem spins and shrinks, with sparks around it. */
function burstGem(grid: GemGrid, cell: Coordinate): Tween {
  const button = grid.buttonAt(cell);
  const { style } = grid.gemAt(cell);
  return {
    duration: 560,
    draw(progress) {
      const growing = Math.min(progress / 0.35, 1);
      const fading = Math.max((progress - 0.35) / 0.65, 0);
      style.scale = String((1 + 0.22 * halfSine(growing / 2)) * Math.max(1 - (fading * 1.8) ** 2, 0));
      style.rotate = `${fading * 0.5}turn`;
      button.style.setProperty('--glow', String(growing * (1 - fading)));
      button.style.setProperty('--sparks', String(fading));
      button.classList.toggle('bursting', progress < 1);
    },
    clear() {
      grid.resetGem(cell);
      button.classList.remove('bursting');
    },
  };
}

/** Used for a whole board at once, where sparks would be slow to draw and hard to look at. */
function shrinkGem(grid: GemGrid, cell: Coordinate): Tween {
  const { style } = grid.gemAt(cell);
  return {
    duration: 250,
    draw(progress) {
      style.scale = String(1 + 0.5 * halfSine(progress) - progress);
    },
    clear: () => grid.resetGem(cell),
  };
}

/** The combo so far appears over a group, rises and fades. */
function comboLabel(grid: GemGrid, group: Group, combo: number): Tween {
  const middle = (axis: keyof Coordinate): number =>
    group.cells.reduce((sum, cell) => sum + cell[axis], 0) / group.cells.length;
  const row = middle('row');
  const column = middle('column');
  const label = element('span', { class: 'count', 'data-colour': group.colour }, `×${combo}`);
  return {
    delay: 160,
    duration: 480,
    draw(progress) {
      if (!label.isConnected) grid.overlay.append(label);
      label.style.translate = translation(column, Math.max(row - 0.45 * progress, 0));
      label.style.scale = String(halfSine(Math.min(progress * 2.2, 0.7)) * 1.25);
      label.style.opacity = String(Math.min((1 - progress) * 5, 1));
    },
    clear: () => label.remove(),
  };
}

/** Every gem falls under the same gravity, so none overtakes another, and bounces once as it lands. */
function dropGem(grid: GemGrid, fall: Fall): Tween {
  const { style } = grid.gemAt(fall);
  const height = fall.row - fall.fromRow;
  const falling = 190 * Math.sqrt(height);
  const bouncing = 150;
  return {
    duration: falling + bouncing,
    draw(progress) {
      const time = progress * (falling + bouncing);
      const above = time < falling ? height * (1 - (time / falling) ** 2) : 0.1 * halfSine((time - falling) / bouncing);
      style.translate = translation(0, -above);
    },
    clear: () => grid.resetGem(fall),
  };
}
