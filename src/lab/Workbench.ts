import type { PlayerActions } from '../controller/PlayerActions.ts';
import type { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { element } from '../view/dom.ts';
import type { GuestMethods } from './trace/listing.ts';
import type { Tracer } from './trace/Tracer.ts';
import type { TraceStep, ViewName } from './trace/TraceStep.ts';
import { gridView } from './windows/gridView.ts';
import { Inspector } from './windows/Inspector.ts';
import { TraceWindow } from './windows/TraceWindow.ts';
import { typedConsole } from './windows/typedConsole.ts';
import { type ViewMaker, ViewWindow } from './windows/ViewWindow.ts';
import type { LabTables } from './wording.ts';

/** What the lab puts on show. An exercise may bring any of these of its own. */
export interface Exhibit {
  readonly model: MinesweeperModel;
  readonly controller: PlayerActions;
  readonly guestView?: ViewMaker;
  readonly guestMethods?: GuestMethods;
}

/** The views, the inspector and the trace, in one language. The game outlives it. */
export class Workbench {
  readonly element: HTMLElement;
  readonly #windows: ViewWindow[];
  readonly #unsubscribe: () => void;

  constructor({ model, controller, guestView, guestMethods }: Exhibit, tracer: Tracer, wording: LabTables) {
    const grid: ViewMaker = (shown, actions, parent) => gridView(shown, actions, parent, wording);
    const makers = new Map<ViewName, ViewMaker>([
      ['classic', grid],
      ['garden', grid],
      ['console', (shown, _, parent) => typedConsole(shown, parent, { model, actions: controller, tracer, wording })],
    ]);
    if (guestView) makers.set('guest', guestView);

    const inspector = new Inspector(model, wording);
    const onChoose = (step: TraceStep): void => this.#point(step);
    const trace = new TraceWindow({ views: [...makers.keys()], wording: wording.lab, guestMethods, onChoose });
    this.#windows = [...makers].map(([name, makeView]) => {
      const onSwitch = (attached: boolean): void => trace.diagram.showAttached(name, attached);
      return new ViewWindow(name, makeView, { model, tracer, wording: wording.lab, onSwitch });
    });
    const views = element('div', { class: 'views' }, ...this.#windows.map((each) => each.element));
    this.element = element('main', {}, views, inspector.element, trace.element);

    tracer.onTrace = (steps) => {
      trace.show(steps);
      const [row, column] = steps.find(({ kind }) => kind === 'action')?.args ?? [];
      if (typeof row === 'number' && typeof column === 'number') inspector.select({ row, column });
    };
    this.#unsubscribe = model.subscribe((change) => {
      inspector.syncWithModel(change);
      for (const each of this.#windows) each.countAnnouncement();
    });
  }

  dispose(): void {
    this.#unsubscribe();
    for (const each of this.#windows) each.dispose();
    this.element.remove();
  }

  /** Outlines the view that a step ran in. */
  #point({ view }: TraceStep): void {
    for (const each of this.#windows) each.element.classList.toggle('current', each.name === view);
  }
}
