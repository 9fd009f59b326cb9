import { numbersIn } from '../../i18n/numbers.ts';
import { type Hint, type HintMark, marksOf } from '../../solver/coach/advice.ts';
import { followHint } from '../../solver/coach/followHint.ts';
import type { Session } from '../Session.ts';
import type { Input } from '../screen/input.ts';
import type { ScreenControls } from '../screen/ScreenControls.ts';
import type { ScreenView } from '../screen/ScreenView.ts';
import { Coach } from './Coach.ts';
import { chanceFaces, hintFaces, screenLegend } from './faces.ts';
import { ReviewPanel } from './ReviewPanel.ts';
import { loadCoachWording, type Wording } from './wording.ts';

/** Milliseconds that each of the solver's steps is on show. */
const WATCH_PACE = 2500;

/** The coach's keys in full screen. It hears each input before the game's own controls do. */
export class ScreenCoach {
  readonly #session: Session;
  readonly #view: ScreenView;
  readonly #wording: Wording;
  readonly #coach: Coach;
  /** The marks of the hint on show, which last until the board changes. */
  #marks: readonly HintMark[] = [];
  #page = 0;
  #showsChances = false;
  #watching: 'running' | 'stepping' | undefined;
  #timer: NodeJS.Timeout | undefined;

  static async join(session: Session, view: ScreenView): Promise<ScreenCoach> {
    return new ScreenCoach(session, view, await loadCoachWording(session.language));
  }

  private constructor(session: Session, view: ScreenView, wording: Wording) {
    const { model, dealing } = session;
    this.#session = session;
    this.#view = view;
    this.#wording = wording;
    this.#coach = new Coach(session);
    model.subscribe((change) => {
      this.#marks = [];
      this.#page = 0;
      if (change.kind !== 'start') return;
      // Help that stayed on would make the next game practice without being asked for.
      this.#showsChances = false;
      queueMicrotask(() => this.#pointToStart());
    });
    dealing.on('change', () => {
      if (dealing.dealer.state.kind === 'idle') view.say();
      this.#refresh();
      if (model.hasEnded()) void this.#tellResult();
    });
    void this.#pointToStart();
  }

  /** Passes on what is not for the coach. Returns whether the game goes on. */
  async handle(input: Input, controls: ScreenControls): Promise<boolean> {
    if (this.#takes(input)) return true;
    const goesOn = await controls.handle(input);
    // While a button is held, the marks show the pressed cells.
    if (input.kind !== 'press' && input.kind !== 'drag') this.#refresh();
    return goesOn;
  }

  #takes(input: Input): boolean {
    const name = input.kind === 'key' ? input.name : undefined;
    if (this.#view.panel || (!name && input.kind !== 'press')) return false;
    if (this.#watching && (name === 'space' || name === 'w')) {
      this.#watching = name === 'w' ? 'running' : 'stepping';
      void this.#playStep();
      return true;
    }
    this.#stopWatching();
    const { dealer } = this.#session.dealing;
    const inPlay = (help: () => void) => (): void =>
      this.#session.model.hasEnded() ? this.#view.say(this.#wording.gameOver) : help();
    const keys: Partial<Record<string, () => void>> = {
      h: inPlay(() => this.#hint()),
      m: inPlay(() => this.#toggleChances()),
      w: inPlay(() => this.#startWatching()),
      v: () => this.#review(),
      g: () => this.#toggleNoGuess(),
      d: () => this.#coach.startDaily(),
      ...(dealer.state.kind !== 'idle' && { escape: () => dealer.cancel(), o: () => dealer.dealOrdinary() }),
    };
    const action = name && keys[name];
    if (action) action();
    return Boolean(action);
  }

  /** Puts back what a move, the cursor or a panel has taken away. */
  #refresh(): void {
    const wording = this.#wording;
    const { model, dealing, language } = this.#session;
    const { state } = dealing.dealer;
    const problem = dealing.problem(wording);
    if (state.kind === 'waiting') {
      this.#view.say(wording.searching, wording.progress(numbersIn(language).percent(state.progress)));
    } else if (problem) this.#view.say(problem, wording.choice.screen);
    else if (this.#marks.length > 0) this.#view.mark(hintFaces(this.#marks));
    else {
      const analysis = this.#showsChances && this.#coach.analysis();
      if (!analysis) return;
      const { cursor } = this.#view;
      const odds = wording.odds(analysis.probabilities[cursor.row * model.columnCount + cursor.column], analysis.exact);
      const caveat = analysis.exact ? [] : [wording.estimated];
      this.#view.mark(chanceFaces(model, analysis));
      this.#view.say(wording.chanceAt(wording.place(cursor), odds), wording.letterLegend, ...caveat);
    }
  }

  #hint(): void {
    const wording = this.#wording;
    const asked = this.#coach.ask();
    if (!asked) return;
    const { hint, request } = asked;
    if (request === 'first') {
      this.#mark(marksOf(hint, 'first'));
      this.#view.say(wording.look(hint), wording.askAgain.screen);
      return;
    }
    const pages = this.#view.pagesOf(this.#answer(hint));
    this.#view.say(...pages[this.#page++ % pages.length], ...(pages.length > 1 ? [wording.more] : []));
  }

  /** Marks the whole answer, with the cursor on the cell to act on, and returns its words. */
  #answer(hint: Hint): string[] {
    const marks = marksOf(hint, 'second');
    this.#mark(marks);
    this.#view.moveCursor(hint.kind === 'guess' ? hint.cell : hint.targets[0]);
    return [...this.#wording.explain(hint), screenLegend(marks, this.#wording)];
  }

  #mark(marks: readonly HintMark[]): void {
    this.#marks = marks;
    if (marks.length > 0) this.#view.moveCursor(marks[0]);
    this.#view.mark(hintFaces(marks));
  }

  #clear(): void {
    this.#mark([]);
    this.#view.say();
  }

  #toggleChances(): void {
    this.#showsChances = !this.#showsChances || this.#marks.length > 0;
    this.#clear();
    this.#refresh();
  }

  #toggleNoGuess(): void {
    const { dealer } = this.#session.dealing;
    dealer.enabled = !dealer.enabled;
    this.#view.say(dealer.enabled ? this.#wording.noGuessOn : this.#wording.noGuessOff);
  }

  #review(): void {
    const { model, recorder } = this.#session;
    if (model.hasEnded()) this.#view.showPanel(new ReviewPanel(recorder.game, this.#wording));
    else this.#view.say(this.#wording.notOver);
  }

  async #pointToStart(): Promise<void> {
    const cell = this.#coach.recogniseDaily();
    if (!cell) return;
    this.#mark([{ ...cell, mark: 'safe' }]);
    this.#view.say(this.#wording.daily(this.#wording.place(cell)), ...(await this.#session.takeNotices()));
  }

  #startWatching(): void {
    this.#watching = 'running';
    this.#showStep();
  }

  #showStep(): void {
    const hint = this.#coach.ask()?.hint;
    if (!hint) return;
    this.#view.say(this.#wording.watching, ...this.#answer(hint));
    clearTimeout(this.#timer);
    if (this.#watching === 'running') this.#timer = setTimeout(() => void this.#playStep(), WATCH_PACE).unref();
  }

  async #playStep(): Promise<void> {
    const { model, actions, dealing } = this.#session;
    clearTimeout(this.#timer);
    const hint = !this.#view.panel && this.#coach.ask()?.hint;
    if (hint) followHint(hint, model, actions);
    await dealing.settled();
    if (!hint || model.hasEnded() || dealing.problem(this.#wording)) this.#watching = undefined;
    if (this.#watching) this.#showStep();
    else await this.#tellResult();
  }

  #stopWatching(): void {
    if (!this.#watching) return;
    clearTimeout(this.#timer);
    this.#watching = undefined;
    this.#clear();
  }

  /** The game's own loop tells a result only after an input, and this game may have ended without one. */
  async #tellResult(): Promise<void> {
    const notices = await this.#session.takeNotices();
    if (notices.length > 0) this.#view.say(...notices);
  }
}
