import type { Refusal } from '../../model/ReadonlyModel.ts';

export type ViewName = 'classic' | 'garden' | 'console' | 'guest';

/** Why a gesture went no further: the model's own reasons, and those of the parts before it. */
export type StopReason = Refusal | 'notUnderstood' | 'noCommand' | 'badSettings';

/** One thing that happened on the way from a gesture to the redrawn views. */
export interface TraceStep {
  readonly kind: 'gesture' | 'action' | 'command' | 'announcement' | 'sync' | 'attach' | 'detach';
  /** The method that ran. */
  readonly method: string;
  readonly args: readonly unknown[];
  /** The view that it ran in, or for. */
  readonly view?: ViewName;
  /** Set when the gesture stopped here. */
  refusal?: StopReason;
}

type Part = 'view' | 'controller' | 'model';

export function partOf({ kind }: TraceStep): Part {
  if (kind === 'gesture' || kind === 'sync') return 'view';
  return kind === 'action' ? 'controller' : 'model';
}

/** Without one, a view that redraws is catching up. */
export function hasAnnouncement(steps: readonly TraceStep[]): boolean {
  return steps.some(({ kind }) => kind === 'announcement');
}

/** The step as it would be written in code. A gesture is no call: it is the event, or the line that was typed. */
export function callOf({ kind, method, args }: TraceStep): string {
  const shown = args.map(show).join(', ');
  return kind === 'gesture' ? shown : `${method}(${shown})`;
}

function show(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'function') return 'listener';
  if (value instanceof Event) return value.type;
  if (Array.isArray(value)) return `Array(${value.length})`;
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${show(field)}`);
  return `{ ${fields.join(', ')} }`;
}
