import type { PlayerActions } from '../../controller/PlayerActions.ts';
import type { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import type { View } from '../../view/View.ts';
import { type Snapshot, snapshotOf } from './snapshot.ts';
import { MOVES, type StopReason, type TraceStep, type ViewName } from './TraceStep.ts';

const ACTIONS = ['startNewGame', 'retry', 'onLeftClick', 'onRightClick', 'onOpen', 'onChord'] as const;
const COMMANDS = ['startGame', 'retry', ...Object.keys(MOVES)];

type Method = (...args: unknown[]) => unknown;

/**
 * Records the calls between the views, the controller and the model. Their classes contain no logging. Instead, each
 * traced method is replaced, on that one object, by a wrapper that records the call and then makes it.
 */
export class Tracer {
  readonly #controller: PlayerActions;
  readonly #onTrace: (steps: readonly TraceStep[]) => void;
  /** The trace that is being recorded. */
  #steps: TraceStep[] | undefined;
  #snapshot: Snapshot;

  /**
   * Make it before the views, so that an announcement is recorded before the redraws that it causes. `onTrace` is given
   * no steps as soon as the last trace is out of date: when a gesture begins, or the model changes without one.
   */
  constructor(model: MinesweeperModel, controller: PlayerActions, onTrace: (steps: readonly TraceStep[]) => void) {
    this.#controller = controller;
    this.#onTrace = onTrace;
    this.#snapshot = snapshotOf(model);
    for (const method of ACTIONS) this.#watch(controller, { kind: 'action', method }, () => 'noCommand');
    for (const method of COMMANDS) this.#watch(model, { kind: 'command', method }, (step) => whyRefused(model, step));
    model.subscribe((change) => {
      this.#snapshot = snapshotOf(model);
      const command = this.#steps?.at(-1);
      if (!command) return onTrace([]);
      command.model = this.#snapshot;
      this.#steps?.push({ kind: 'announcement', method: 'announce', args: [change], model: this.#snapshot });
    });
  }

  watchView(name: ViewName, view: View): void {
    this.#watch(view, { kind: 'sync', method: 'syncWithModel', view: name });
  }

  /** The controller to give a view. Each call begins a trace, whose first step is the view's last event. */
  tracedActions(view: ViewName, lastEvent: () => Event | undefined): PlayerActions {
    function gesture(): TraceStep {
      const event = lastEvent();
      return { kind: 'gesture', view, method: event?.type ?? '', args: [event] };
    }
    const traced = ACTIONS.map((name) => {
      const action = this.#controller[name] as Method;
      return [name, (...args: unknown[]) => this.record(gesture(), () => action(...args))];
    });
    return Object.fromEntries(traced);
  }

  /** Adds a step to the current trace, or begins one. The trace is reported when its first step has run. */
  record<Result>(step: TraceStep, run: () => Result): Result {
    if (!this.#steps) this.#onTrace([]);
    const steps = this.#steps ?? [];
    step.model = this.#snapshot;
    steps.push(step);
    this.#steps = steps;
    try {
      return run();
    } finally {
      if (step === steps[0]) {
        this.#steps = undefined;
        this.#onTrace(steps);
      }
    }
  }

  #watch(target: object, call: Omit<TraceStep, 'args'>, explain?: (step: TraceStep) => StopReason | undefined): void {
    const methods = target as Record<string, Method>;
    const real = methods[call.method].bind(target);
    methods[call.method] = (...args) => {
      // Calls that no gesture caused, such as those that load a link, are not traced.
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

/** A refused command returns nothing. It also changes nothing, so the model can be asked for the reason afterwards. */
function whyRefused(model: MinesweeperModel, { method, args }: TraceStep): StopReason | undefined {
  const [row, column] = args as number[];
  return method in MOVES ? model.refusal({ kind: MOVES[method], row, column }) : 'badSettings';
}
