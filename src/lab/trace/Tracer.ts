import type { PlayerActions } from '../../controller/PlayerActions.ts';
import type { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import type { Move } from '../../model/ReadonlyModel.ts';
import type { View } from '../../view/View.ts';
import type { StopReason, TraceStep, ViewName } from './TraceStep.ts';

const ACTIONS = ['startNewGame', 'retry', 'onLeftClick', 'onRightClick', 'onOpen', 'onChord'] as const;
const MOVES: Record<string, Move['kind']> = { openCell: 'open', chord: 'chord', nextCellMark: 'mark' };
const COMMANDS = ['startGame', 'retry', ...Object.keys(MOVES)];

type Method = (...args: unknown[]) => unknown;

/**
 * Writes down the calls between the parts as they happen. The classes hold no logging: each method of
 * interest is covered, on that one object, by a function that notes the call and then makes it.
 */
export class Tracer {
  /** Told of each trace when its outermost call has returned. */
  onTrace: (steps: readonly TraceStep[]) => void = () => {};
  readonly #controller: PlayerActions;
  #steps: TraceStep[] | undefined;

  /** Make it before the views, so that it hears each announcement first. */
  constructor(model: MinesweeperModel, controller: PlayerActions) {
    this.#controller = controller;
    for (const method of ACTIONS) this.#watch(controller, { kind: 'action', method }, () => 'noCommand');
    for (const method of COMMANDS) this.#watch(model, { kind: 'command', method }, (step) => whyRefused(model, step));
    model.subscribe((change) => this.#steps?.push({ kind: 'announcement', method: 'announce', args: [change] }));
  }

  watchView(name: ViewName, view: View): void {
    this.#watch(view, { kind: 'sync', method: 'syncWithModel', view: name });
  }

  /** The controller as one view gets it: each call is traced from the gesture that made it. */
  actionsAfter(gesture: () => TraceStep): PlayerActions {
    const traced = ACTIONS.map((name) => {
      const action = this.#controller[name] as Method;
      return [name, (...args: unknown[]) => this.record(gesture(), () => action(...args))];
    });
    return Object.fromEntries(traced);
  }

  /** Adds a step to the trace under way, or begins a trace with it. */
  record<Result>(step: TraceStep, run: () => Result): Result {
    const steps = this.#steps ?? [];
    const outermost = steps.push(step) === 1;
    this.#steps = steps;
    try {
      return run();
    } finally {
      if (outermost) {
        this.#steps = undefined;
        this.onTrace(steps);
      }
    }
  }

  #watch(target: object, call: Omit<TraceStep, 'args'>, explain?: (step: TraceStep) => StopReason | undefined): void {
    const methods = target as Record<string, Method>;
    const real = methods[call.method].bind(target);
    methods[call.method] = (...args) => {
      // A board that comes from a link is no gesture.
      if (!this.#steps) return real(...args);
      const step: TraceStep = { ...call, args };
      return this.record(step, () => {
        try {
          return real(...args);
        } finally {
          // A call that led to no other is where the gesture stopped.
          if (this.#steps?.at(-1) === step) step.refusal = explain?.(step);
        }
      });
    };
  }
}

/** The model refuses in silence, and changes nothing, so it can still be asked why. */
function whyRefused(model: MinesweeperModel, { method, args }: TraceStep): StopReason | undefined {
  const [row, column] = args as number[];
  return method in MOVES ? model.refusal({ kind: MOVES[method], row, column }) : 'badSettings';
}
