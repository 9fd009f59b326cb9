import type { Remote } from 'comlink';
import type { Analysis } from '../../solver/analyse.ts';
import { type Hint, marksOf } from '../../solver/coach/advice.ts';
import { followHint } from '../../solver/coach/followHint.ts';
import { flagsOf, positionOf } from '../../solver/coach/position.ts';
import type { App } from '../game/App.ts';
import { coachWording, type Words } from './coachWording.ts';
import { dailyStartOf } from './daily.ts';
import { type Mark, markOverlay, oddsOverlay } from './overlays.ts';
import { workers } from './SolverWorker.ts';
import type { Solver } from './solver.worker.ts';

const SLOW_MS = 300;
/** Playing by itself, the solver leaves each reason up for as long as it takes to skim. */
const READING_MS = { atLeast: 700, perLetter: 12 };

const coaches = new WeakMap<App, Promise<Coach>>();

export function coachOf(app: App): Promise<Coach> {
  const coach = coaches.get(app) ?? coachWording(app).then((words) => new Coach(app, words));
  coaches.set(app, coach);
  return coach;
}

/** Hints, probabilities and the solver's own play: a listener on the model, and an overlay beside the view. */
class Coach {
  readonly #app: App;
  readonly #words: Words;
  readonly #showMarks: (marks: readonly Mark[]) => void;
  readonly #showOdds: (analysis?: Analysis) => void;
  /** Counts the model's changes, so that an answer about an older position can be told and dropped. */
  #changes = 0;
  #hint: Hint | undefined;
  #solver: 'off' | 'stepping' | 'playing' = 'off';
  #nextStep: number | undefined;
  #isCounting = false;

  constructor(app: App, words: Words) {
    this.#app = app;
    this.#words = words;
    this.#showMarks = markOverlay(app.grid);
    this.#showOdds = oddsOverlay(app.grid, app.model, words.describeOdds);
    app.onClose(app.model.subscribe(({ kind }) => this.#onChange(kind === 'start')));
    app.onClose(app.paused.watch((isPaused) => isPaused && this.#dismiss()));
    app.onClose(app.showOdds.watch(() => void this.#updateOdds()));
    app.onClose(() => this.#onChange(true));
  }

  /** The first request says where to look, and the second gives the answer with its proof. */
  async hint(): Promise<void> {
    const { advice, panels } = this.#words;
    this.#stopSolver();
    if (this.#hint) {
      this.#tell(advice.explain(this.#hint), marksOf(this.#hint, 'second'));
      return;
    }
    const hint = await this.#askForHint();
    if (!hint) return;
    const choices = hint.kind === 'guess' ? [] : [{ label: panels.coach.showMe, run: () => this.hint() }];
    this.#tell(hint.kind === 'guess' ? advice.explain(hint) : [advice.look(hint)], marksOf(hint, 'first'), choices);
    this.#hint = hint;
  }

  toggleOdds(): void {
    this.#app.showOdds.set(!this.#app.showOdds.value);
  }

  async watchSolver(): Promise<void> {
    this.#solver = 'stepping';
    await this.#announceStep();
  }

  #onChange(isNewGame: boolean): void {
    const { model, showOdds } = this.#app;
    const changes = ++this.#changes;
    this.#hint = undefined;
    this.#showMarks([]);
    clearTimeout(this.#nextStep);
    if (isNewGame || model.hasEnded()) {
      // Left on, the probabilities would make the next game practice unasked.
      showOdds.set(false);
      this.#dismiss();
    }
    // One step of the solver's can be several moves; only the position after the last is worth a question.
    queueMicrotask(() => {
      if (changes !== this.#changes) return;
      void this.#updateOdds();
      if (this.#solver !== 'off') void this.#announceStep();
    });
  }

  async #announceStep(): Promise<void> {
    const { model, actions } = this.#app;
    const { advice, panels } = this.#words;
    const hint = await this.#askForHint();
    if (!hint || this.#solver === 'off') return;
    const reasons = advice.explain(hint);
    const step = (): void => {
      if (this.#hint === hint) followHint(hint, model, actions);
    };
    const show = (mode: 'stepping' | 'playing'): void => {
      const isPlaying = mode === 'playing';
      this.#solver = mode;
      clearTimeout(this.#nextStep);
      if (isPlaying)
        this.#nextStep = window.setTimeout(step, READING_MS.atLeast + reasons.join('').length * READING_MS.perLetter);
      this.#tell(reasons, marksOf(hint, 'second'), [
        { label: panels.coach.step, run: step },
        {
          label: isPlaying ? panels.replay.pause : panels.replay.play,
          run: () => show(isPlaying ? 'stepping' : 'playing'),
        },
      ]);
    };
    this.#hint = hint;
    show(this.#solver);
  }

  #dismiss(): void {
    this.#stopSolver();
    this.#app.notices.hide('coach');
  }

  #stopSolver(): void {
    this.#solver = 'off';
    clearTimeout(this.#nextStep);
  }

  #tell(text: string[], marks: readonly Mark[], choices?: { label: string; run(): void }[]): void {
    const onHide = (): void => {
      this.#stopSolver();
      this.#hint = undefined;
      this.#showMarks([]);
    };
    this.#app.notices.show('coach', { text, choices, stays: this.#solver !== 'off', onHide });
    // After the notice, which on a phone takes room from the board.
    this.#showMarks(marks);
  }

  #askForHint(): Promise<Hint | undefined> {
    const { model } = this.#app;
    const start = dailyStartOf(model);
    return this.#ask<Hint | undefined>((solver) =>
      solver.hintFor(positionOf(model), flagsOf(model), start ?? (model.layout && 'anywhere')),
    );
  }

  /** One count at a time, so that quick moves on a slow position do not queue up work. */
  async #updateOdds(): Promise<void> {
    const { model, notices, showOdds } = this.#app;
    if (!showOdds.value) {
      this.#showOdds();
      notices.hide('odds');
      return;
    }
    if (this.#isCounting) return;
    const changes = this.#changes;
    this.#isCounting = true;
    const slow = setTimeout(this.#showOdds, SLOW_MS);
    const analysis = await this.#ask((solver) => solver.analyse(positionOf(model)));
    clearTimeout(slow);
    this.#isCounting = false;
    if (changes !== this.#changes || !showOdds.value) return this.#updateOdds();
    if (!analysis) return showOdds.set(false);
    const { odds, roughOdds } = this.#words.panels.coach;
    this.#showOdds(analysis);
    notices.show('odds', { text: analysis.exact ? odds : roughOdds, stays: true, onHide: () => showOdds.set(false) });
  }

  /** Gives nothing if the game has moved on meanwhile, or the worker has died. */
  async #ask<Answer>(question: (solver: Remote<Solver>) => Promise<Answer>): Promise<Answer | undefined> {
    const { model, notices, recorder, paused } = this.#app;
    const { thinking, died } = this.#words.panels.coach;
    if (model.hasEnded()) return undefined;
    const changes = this.#changes;
    recorder.markPractice();
    const slow = setTimeout(() => notices.show('thinking', { text: thinking }), SLOW_MS);
    try {
      const answer = await workers.advice.ask(question);
      notices.hide('thinking');
      return changes === this.#changes && !paused.value ? answer : undefined;
    } catch {
      this.#dismiss();
      notices.show('thinking', { text: died });
      workers.advice.start();
      return undefined;
    } finally {
      clearTimeout(slow);
    }
  }
}
