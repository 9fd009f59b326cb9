import type { Move, Refusal } from '../../model/ReadonlyModel.ts';
import type { Snapshot } from './snapshot.ts';

export type ViewName = 'classic' | 'garden' | 'console' | 'student';

/** The model's commands that play a cell, and the kind of move that each is. */
export const MOVES: Record<string, Move['kind']> = { openCell: 'open', chord: 'chord', nextCellMark: 'mark' };

/** Why a gesture went no further: the model refused it, or it never reached the model. */
export type StopReason = Refusal | 'notUnderstood' | 'noCommand' | 'badSettings';

/** One thing that happened on the way from a gesture to the redrawn views. */
export interface TraceStep {
  readonly kind: 'gesture' | 'action' | 'command' | 'announcement' | 'sync' | 'attach' | 'detach';
  /** The method that ran. For a gesture, the type of its event. */
  readonly method: string;
  readonly args: readonly unknown[];
  /** The view that it ran in, or for. */
  readonly view?: ViewName;
  /** Set when the gesture stopped here. */
  refusal?: StopReason;
  /** The model when this step had done its own work. The tracer sets it. */
  model?: Snapshot;
  /** For a view that is being attached, the model as that view last drew it. */
  readonly lastDrawn?: Snapshot;
}

type Part = 'view' | 'controller' | 'model';

export function partOf({ kind }: TraceStep): Part {
  if (kind === 'gesture' || kind === 'sync') return 'view';
  return kind === 'action' ? 'controller' : 'model';
}

/** A view that redraws in a trace with no announcement has just been attached. */
export function hasAnnouncement(steps: readonly TraceStep[]): boolean {
  return steps.some(({ kind }) => kind === 'announcement');
}

/** What a view showed at one step: the model as at its last redraw. Undefined if the trace never redraws that view. */
export function drawnAt(steps: readonly TraceStep[], index: number, view: ViewName): Snapshot | undefined {
  const isRedraw = (step: TraceStep): boolean => step.kind === 'sync' && step.view === view;
  if (!steps.some(isRedraw)) return undefined;
  return steps.slice(0, index + 1).findLast(isRedraw)?.model ?? steps[0].lastDrawn ?? steps[0].model;
}

/** The step as it would be written in code. For a gesture, that is the event's type or the typed line. */
export function callOf({ kind, method, args }: TraceStep): string {
  const list = args.map(formatValue).join(', ');
  return kind === 'gesture' ? list : `${method}(${list})`;
}

function formatValue(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'function') return 'listener';
  if (value instanceof Event) return value.type;
  if (Array.isArray(value)) return `Array(${value.length})`;
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${formatValue(field)}`);
  return `{ ${fields.join(', ')} }`;
}
