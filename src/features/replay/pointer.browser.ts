/** The pointer's path, as it is recorded and as a replay draws it, and the graph of the game's pace. */

import type { BoardView } from '../../browser/board/BoardView.ts';
import { drawingOn, pointOn } from '../../browser/board/overlays.ts';
import type { GameWindow } from '../../browser/GameWindow.ts';
import { svg } from '../../browser/widgets/art.ts';
import { checkbox } from '../../browser/widgets/controls.ts';
import { card } from '../../browser/widgets/markup.ts';
import { isFlagless } from '../../history/savedGame.ts';
import { PIXELS_PER_CELL, type TracePoint } from '../../history/trace.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { Session } from '../../session/Session.ts';
import type { ReplayViewer } from './ReplayViewer.ts';
import type { Timeline } from './timeline.ts';

const TRAIL_MS = 1500;

/** What can be drawn over a review's board. Each layer is off at first, and says what it shows. */
export function layersCard(viewer: ReplayViewer, { grid, locale }: BoardView): HTMLElement {
  const wording = locale.replay.layers;
  const { trace = { points: [], wasted: [] }, moves } = viewer.game;
  const isOn = { path: false, wasted: false, unusedFlags: false };
  const trail = svg('polyline', { class: 'trail' });
  const dots = svg('path', { class: 'wasted' });
  const rings = svg('path', { class: 'unused' });
  const pointer = svg('path', { class: 'arrow', d: 'M0 0v.7l.2-.2.3-.03z' });
  drawingOn(grid, viewer.game, trail, dots, rings, pointer);
  const place = ([, x, y]: TracePoint): string =>
    pointOn(grid, { row: y / PIXELS_PER_CELL, column: x / PIXELS_PER_CELL });
  const corner = ({ row, column }: Coordinate): string =>
    `M${pointOn(grid, { row: row + 0.22, column: column + 0.22 })}h0`;
  const frame = (cell: Coordinate): string => `M${pointOn(grid, cell)}h1v1h-1z`;

  function draw(): void {
    const { elapsed, played, playing, account } = viewer.getState();
    const past = trace.points.filter(([time]) => time <= elapsed);
    const shown = isOn.path ? past : past.filter(([time]) => playing && time > elapsed - TRAIL_MS);
    const hasPointer = past.length > 0 && played < moves.length;
    const isPlaced = ({ row, column }: Coordinate): boolean => viewer.model.getCell(row, column)?.state === 'flagged';
    trail.setAttribute('points', shown.map(place).join(' '));
    pointer.setAttribute('transform', hasPointer ? `translate(${place(past[past.length - 1])})` : 'scale(0)');
    dots.setAttribute(
      'd',
      trace.wasted
        .filter(({ time }) => isOn.wasted && time <= elapsed)
        .map(corner)
        .join(''),
    );
    rings.setAttribute(
      'd',
      (isOn.unusedFlags ? (account?.unusedFlags ?? []) : []).filter(isPlaced).map(frame).join(''),
    );
  }

  const available = {
    path: trace.points.length > 0,
    wasted: trace.wasted.length > 0,
    unusedFlags: !isFlagless(viewer.game),
  };
  const names = (Object.keys(isOn) as (keyof typeof isOn)[]).filter((name) => available[name]);
  const boxes = names.map((name) => {
    function toggle(checked: boolean): void {
      isOn[name] = checked;
      draw();
    }
    return checkbox(wording.names[name], false, toggle, wording.meanings[name]);
  });
  viewer.subscribe(draw);
  draw();
  const layers = card(wording.title, ...boxes);
  layers.hidden = boxes.length === 0;
  return layers;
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
