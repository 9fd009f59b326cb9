import type { PlayerActions } from '../controller/PlayerActions.ts';
import type { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { element } from '../view/dom.ts';
import type { GuestMethods } from './trace/listing.ts';
import type { Tracer } from './trace/Tracer.ts';
import type { TraceStep, ViewName } from './trace/TraceStep.ts';
import { bindClicker } from './windows/bindClicker.ts';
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

/** The views, the inspector and the trace. */
export class Workbench {
  readonly element = element('main');
  readonly #exhibit: Exhibit;
  readonly #tracer: Tracer;
  readonly #windows: ViewWindow[];
  #inspector: Inspector;
  #trace: TraceWindow;

  constructor(exhibit: Exhibit, tracer: Tracer, wording: LabTables) {
    const { model } = exhibit;
    this.#exhibit = exhibit;
    this.#tracer = tracer;
    this.#windows = [...this.#makers(wording)].map(([name, makeView]) => {
      const onSwitch = (attached: boolean): void => this.#trace.diagram.showAttached(name, attached);
      return new ViewWindow(name, makeView, { model, tracer, wording: wording.lab, onSwitch });
    });
    this.#inspector = new Inspector(model, wording);
    this.#trace = this.#traceWindow(wording);
    const views = element('div', { class: 'views' }, ...this.#windows.map((each) => each.element));
    this.element.append(views, this.#inspector.element, this.#trace.element);

    tracer.onTrace = (steps) => {
      this.#trace.show(steps);
      const [row, column] = steps.find(({ kind }) => kind === 'action')?.args ?? [];
      if (typeof row === 'number' && typeof column === 'number') this.#inspector.select({ row, column });
    };
    model.subscribe((change) => {
      this.#inspector.syncWithModel(change);
      for (const each of this.#windows) each.countAnnouncement();
    });
    bindClicker(this.element, (steps) => this.#trace.turn(steps));
  }

  /** Only the words change: what is detached stays so, and the trace stays at its step. */
  reword(wording: LabTables): void {
    const [inspector, trace, makers] = [
      new Inspector(this.#exhibit.model, wording),
      this.#traceWindow(wording),
      this.#makers(wording),
    ];
    inspector.select(this.#inspector.selected);
    this.#inspector.element.replaceWith(inspector.element);
    this.#trace.element.replaceWith(trace.element);
    for (const each of this.#windows) {
      each.reword(makers.get(each.name) as ViewMaker, wording.lab);
      trace.diagram.showAttached(each.name, each.isAttached);
    }
    trace.goOnFrom(this.#trace);
    [this.#inspector, this.#trace] = [inspector, trace];
  }

  #makers(wording: LabTables): Map<ViewName, ViewMaker> {
    const { model, controller, guestView } = this.#exhibit;
    const grid: ViewMaker = (shown, actions, parent) => gridView(shown, actions, parent, wording);
    const makers = new Map<ViewName, ViewMaker>([
      ['classic', grid],
      ['garden', grid],
      [
        'console',
        (shown, _, parent) =>
          typedConsole(shown, parent, { model, actions: controller, tracer: this.#tracer, wording }),
      ],
    ]);
    return guestView ? makers.set('guest', guestView) : makers;
  }

  #traceWindow({ lab }: LabTables): TraceWindow {
    // It outlines the view that a step ran in.
    const onChoose = ({ view }: TraceStep): void => {
      for (const each of this.#windows) each.element.classList.toggle('current', each.name === view);
    };
    return new TraceWindow({
      views: this.#windows.map(({ name }) => name),
      wording: lab,
      guestMethods: this.#exhibit.guestMethods,
      onChoose,
    });
  }
}
