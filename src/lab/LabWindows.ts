import type { PlayerActions } from '../controller/PlayerActions.ts';
import type { Locale } from '../i18n/locale.ts';
import type { MinesweeperModel } from '../model/MinesweeperModel.ts';
import type { ReadonlyModel } from '../model/ReadonlyModel.ts';
import { element } from '../view/dom.ts';
import type { View } from '../view/View.ts';
import type { StudentMethods } from './trace/listing.ts';
import { Tracer } from './trace/Tracer.ts';
import { drawnAt, type TraceStep, type ViewName } from './trace/TraceStep.ts';
import { Inspector } from './windows/Inspector.ts';
import { TraceWindow } from './windows/TraceWindow.ts';
import { type ViewFactory, ViewWindow } from './windows/ViewWindow.ts';
import { createConsoleView, createGridView } from './windows/views.ts';

export interface LabParts {
  readonly model: MinesweeperModel;
  readonly controller: PlayerActions;
  /** Makes a student's view, which gets a fourth window. */
  readonly guestView?: (model: ReadonlyModel, controller: PlayerActions, parent: HTMLElement) => View;
  /** The source of a student's view or controller, for the trace to list. */
  readonly guestMethods?: StudentMethods;
}

/** The keys that a presentation remote sends, and how far each moves in the trace. */
const REMOTE_KEYS: Partial<Record<string, number>> = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

/** Starts a game that is small enough to read from the back of a room. */
export function startLabGame(model: MinesweeperModel): void {
  model.startGame(6, 8, 7);
}

/** All of the lab below its header: a window for each view, the inspector and the trace. */
export class LabWindows {
  readonly element = element('main');
  readonly #parts: LabParts;
  readonly #viewWindows: ViewWindow[];
  #inspector: Inspector;
  #traceWindow: TraceWindow;
  #usesKeyboard = false;

  constructor(parts: LabParts, locale: Locale) {
    const { model, controller, guestView } = parts;
    const tracer = new Tracer(model, controller, (steps) => this.#showTrace(steps));
    const onToggle = (): void => this.#showAttachedViews();
    const viewWindow = (name: ViewName, createView: ViewFactory): ViewWindow =>
      new ViewWindow({ name, createView, model, tracer, onToggle }, locale);

    this.#parts = parts;
    this.#viewWindows = [
      viewWindow('classic', createGridView),
      viewWindow('garden', createGridView),
      // The console traces each typed line itself, so it calls the controller directly.
      viewWindow('console', (context) => createConsoleView({ ...context, actions: controller }, tracer)),
    ];
    if (guestView) {
      this.#viewWindows.push(viewWindow('student', ({ model, actions, parent }) => guestView(model, actions, parent)));
    }
    this.#inspector = new Inspector(model, locale);
    this.#traceWindow = this.#createTraceWindow(locale);
    const views = element('div', { class: 'views' }, ...this.#viewWindows.map((each) => each.element));
    this.element.append(views, this.#inspector.element, this.#traceWindow.element);

    model.subscribe(() => {
      for (const each of this.#viewWindows) each.countAnnouncement();
    });
    document.addEventListener('keydown', (event) => this.#onKey(event), { capture: true });
    document.addEventListener('pointerdown', () => {
      this.#usesKeyboard = false;
    });
  }

  /** Only the words change: a detached view stays detached, and the trace stays at its step. */
  setLocale(locale: Locale): void {
    for (const each of this.#viewWindows) each.setLocale(locale);

    const inspector = new Inspector(this.#parts.model, locale);
    inspector.select(this.#inspector.selected);
    this.#inspector.element.replaceWith(inspector.element);
    this.#inspector = inspector;

    const traceWindow = this.#createTraceWindow(locale);
    this.#traceWindow.element.replaceWith(traceWindow.element);
    traceWindow.copyTraceFrom(this.#traceWindow);
    this.#traceWindow = traceWindow;
    this.#showAttachedViews();
  }

  #createTraceWindow({ lab }: Locale): TraceWindow {
    return new TraceWindow({
      views: this.#viewWindows.map(({ name }) => name),
      wording: lab,
      studentMethods: this.#parts.guestMethods,
      onSelect: (steps, index) => this.#showStep(steps, index),
    });
  }

  /** The inspector turns to the cell that was played. */
  #showTrace(steps: readonly TraceStep[]): void {
    this.#traceWindow.show(steps);
    const [row, column] = steps.find(({ kind }) => kind === 'action')?.args ?? [];
    if (typeof row === 'number' && typeof column === 'number') this.#inspector.select({ row, column });
  }

  /** Shows the model and each view as they were at one step of a trace. With no such step, it shows the present. */
  #showStep(steps: readonly TraceStep[], index: number): void {
    const step: TraceStep | undefined = steps[index];
    this.#inspector.show(step?.model ?? this.#parts.model);
    for (const each of this.#viewWindows) {
      const drawn = step && drawnAt(steps, index, each.name);
      each.showSnapshot(drawn, drawn !== undefined && drawn !== step.model);
      each.element.classList.toggle('current', each.name === step?.view);
    }
  }

  #showAttachedViews(): void {
    for (const { name, isAttached } of this.#viewWindows) this.#traceWindow.diagram.showAttached(name, isAttached);
  }

  /**
   * Lets a presentation remote step through the trace. After a click on a cell the focus is on a board, which uses the
   * same keys. So the board gets them only if some other key has been pressed since the last click.
   */
  #onKey(event: KeyboardEvent): void {
    const offset = REMOTE_KEYS[event.key];
    if (!offset) {
      this.#usesKeyboard = true;
      return;
    }
    if (event.altKey || event.metaKey || !this.element.isConnected || this.#targetNeedsKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#traceWindow.moveBy(offset);
  }

  #targetNeedsKey({ key, target }: KeyboardEvent): boolean {
    if (!(target instanceof Element)) return false;
    if (target.closest('select, dialog')) return true;
    if (target.closest('.ms-grid')) return this.#usesKeyboard;
    return key.startsWith('Arrow') && target.matches('input:not(:placeholder-shown), textarea');
  }
}
