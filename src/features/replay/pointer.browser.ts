/** The pointer's path, as it is recorded and as a replay draws it, and the graph of the game's pace. */

import type { BoardGrid } from '../../browser/board/BoardGrid.ts';
import type { GameWindow } from '../../browser/GameWindow.ts';
import { svg } from '../../browser/widgets/art.ts';
import { watch } from '../../browser/widgets/controls.ts';
import { PIXELS_PER_CELL, type TracePoint } from '../../history/trace.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { Session } from '../../session/Session.ts';
import type { ReplayViewer } from './ReplayViewer.ts';
import type { Timeline } from './timeline.ts';

const TRAIL_MS = 1500;

/** At the end of the game the trail is the whole path. A cross marks each wasted click along it. */
export function drawPointer(viewer: ReplayViewer, grid: BoardGrid): void {
  const { trace, rowCount, columnCount, moves } = viewer.game;
  if (!trace) return;
  const seen = (across: number, down: number): string => {
    const { row, column } = grid.asSeen({ row: down, column: across });
    return `${column} ${row}`;
  };
  const trail = svg('polyline', {});
  const crosses = svg('path', { class: 'wasted' });
  const pointer = svg('path', { class: 'arrow', d: 'M0 0v11l3-3 5-.5z' });
  const viewBox = `0 0 ${seen(columnCount * PIXELS_PER_CELL, rowCount * PIXELS_PER_CELL)}`;
  grid.element.append(svg('svg', { class: 'pointer', viewBox, 'aria-hidden': 'true' }, trail, crosses, pointer));

  const { points, wasted } = trace;
  const place = ([, x, y]: TracePoint): string => seen(x, y);
  const cross = ({ row, column }: Coordinate): string =>
    `M${seen((column + 0.5) * PIXELS_PER_CELL, (row + 0.5) * PIXELS_PER_CELL)}m-4-4l8 8m0-8l-8 8`;

  function draw(): void {
    const { elapsed, played } = viewer.getState();
    const since = played === moves.length ? -1 : elapsed - TRAIL_MS;
    const past = points.filter(([time]) => time <= elapsed);
    const recentPoints = past.filter(([time]) => time > since);
    const recentWasted = wasted.filter(({ time }) => time > since && time <= elapsed);
    trail.setAttribute('points', recentPoints.map(place).join(' '));
    pointer.setAttribute('transform', past.length > 0 ? `translate(${place(past[past.length - 1])})` : 'scale(0)');
    crosses.setAttribute('d', recentWasted.map(cross).join(''));
  }
  for (const field of ['elapsed', 'played'] as const) watch(viewer, field, draw);
}

/** The 3BV cleared in each stretch of the game's time. A pause shows as a dip. */
export function paceGraph({ game: { moves, elapsed } }: ReplayViewer, { running }: Timeline): SVGElement {
  const stretches = Array<number>(Math.max(Math.min(Math.round(elapsed / 1000), 60), 5)).fill(0);
  for (const [index, { time }] of moves.entries()) {
    const stretch = Math.min(Math.floor((time / (elapsed || 1)) * stretches.length), stretches.length - 1);
    stretches[stretch] += running[index + 1].solvedBbbv - running[index].solvedBbbv;
  }
  const most = Math.max(...stretches, 1);
  const d = `M0 ${most}${stretches.map((cleared) => `V${most - cleared}h1`).join('')}V${most}z`;
  const viewBox = `0 0 ${stretches.length} ${most}`;
  return svg('svg', { class: 'pace', viewBox, preserveAspectRatio: 'none', 'aria-hidden': 'true' }, svg('path', { d }));
}

/** Tells the session where the pointer is on the board, for the replay. */
export function trackPointer({ board: { grid }, signal }: GameWindow, session: Pick<Session, 'point'>): void {
  function track({ target, offsetX, offsetY }: PointerEvent): void {
    const cell = grid.cellOf(target);
    if (!cell) return;
    const { offsetWidth: size } = target as HTMLElement;
    // A finger's events stay with the cell that it came down on.
    const within = (offset: number): number => Math.max(0, Math.min(offset / size, 0.99));
    const { row, column } = grid.asSeen({ row: within(offsetY), column: within(offsetX) });
    session.point(cell.column + column, cell.row + row);
  }
  for (const name of ['pointermove', 'pointerdown'] as const)
    grid.element.addEventListener(name, track, { passive: true, signal });
}
