import type { Session } from '../../app/Session.ts';
import { type Highlight, type Hint, type HintStage, highlightsOf } from '../../coach/advice.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { Analysis } from '../../solver/analyse.ts';
import { type CoachTables, dealingProblem, startNote } from '../text/coachTables.ts';
import type { FaceChange } from './BoardPane.ts';
import { chanceFaces, hintFaces, screenLegend } from './faces.ts';
import type { Input } from './input.ts';
import { ReviewDialog } from './ReviewDialog.ts';
import type { ScreenControls } from './ScreenControls.ts';
import type { ScreenView } from './ScreenView.ts';

/** Shows the coach and the dealer in full screen. It hears each input before the game's own controls do. */
export class CoachControls {
  readonly #session: Session;
  readonly #view: ScreenView;
  readonly #wording: CoachTables;
  /** The hint and its stage, or the safe start, that the cursor was last taken to. */
  #pointedAt: [subject?: object, stage?: HintStage] = [];
  #page = 0;
  #lastOdds: Analysis | undefined;

  constructor(session: Session, view: ScreenView, wording: CoachTables) {
    this.#session = session;
    this.#view = view;
    this.#wording = wording;
    session.subscribe(() => this.#refresh());
    this.#refresh();
  }

  /** Passes on what is not for the coach. Returns whether the game goes on. */
  async handle(input: Input, controls: ScreenControls): Promise<boolean> {
    const action = !this.#view.dialog && this.#actionFor(input);
    if (action) await action();
    const goesOn = Boolean(action) || (await controls.handle(input));
    this.#refresh();
    return goesOn;
  }

  #actionFor(input: Input): (() => unknown) | undefined {
    const { model, coach, dealer, getState, setOptions, playDaily } = this.#session;
    const [view, wording] = [this.#view, this.#wording];
    const name = input.kind === 'key' ? input.name : '';
    if (getState().coach.watching !== 'off' && (name || input.kind === 'press')) {
      if (name === 'space' || name === 'w') return () => this.#step(name === 'w' ? 'playing' : 'stepping');
      coach.dismiss();
    }
    const { coach: shown, dealing, options } = getState();
    const inPlay = (help: () => void) => (): void => {
      view.say(...(model.hasEnded() ? [wording.gameOver] : []));
      if (!model.hasEnded()) help();
    };
    const keys: Partial<Record<string, () => unknown>> = {
      h: inPlay(() => (shown.stage === 'answer' ? this.#page++ : coach.showHint())),
      m: inPlay(() => {
        coach.dismiss();
        coach.showOdds(!shown.showsOdds || shown.stage !== undefined);
      }),
      w: inPlay(() => coach.watch('playing')),
      v: () => this.#review(),
      g() {
        setOptions({ noGuess: !options.noGuess });
        view.say(options.noGuess ? wording.noGuessOff : wording.noGuessOn);
      },
      d: () => playDaily().catch((error) => view.say(wording.solverFailed(error.message))),
      ...(dealing.kind === 'idle' ? { escape: coach.dismiss } : { escape: dealer.cancel, o: dealer.dealOrdinary }),
    };
    return keys[name];
  }

  #step(watching: 'playing' | 'stepping'): void {
    this.#session.coach.watch(watching);
    this.#session.coach.step();
  }

  async #review(): Promise<void> {
    const viewer = await this.#session.openReplay();
    if (!viewer) return this.#view.say(this.#wording.notOver);
    this.#view.showDialog(new ReviewDialog(viewer, this.#wording));
    viewer.subscribe(() => this.#view.syncWithModel());
  }

  #refresh(): void {
    this.#view.advise(...this.#advice());
  }

  /** The most pressing thing that the state has to show. */
  #advice(): [paragraphs: string[], faces?: FaceChange[]] {
    const wording = this.#wording;
    const state = this.#session.getState();
    const { dealing, safeStart, origin } = state;
    const { hint, stage, watching, odds, showsOdds, thinking, failure } = state.coach;
    const problem = dealingProblem(state, wording);
    // The last figures stay for a moment, so that the board does not flicker at each move.
    this.#lastOdds = odds ?? (showsOdds && !thinking ? this.#lastOdds : undefined);
    if (dealing.kind === 'waiting') {
      return [[wording.searching, wording.progress(numbersIn(wording.language).percent(dealing.progress))]];
    }
    if (problem && !stage) return [[problem, wording.choice.screen]];
    if (failure || thinking) return [[failure ? wording.solverFailed(failure.message) : wording.thinking]];
    if (hint && stage) {
      const highlights = highlightsOf(hint, stage);
      this.#point(hint, stage, stage === 'look' ? highlights[0] : 'cell' in hint ? hint.cell : hint.targets[0]);
      return [this.#hintText(hint, stage, highlights), hintFaces(highlights)];
    }
    if (watching !== 'off') return [[wording.watching]];
    if (this.#lastOdds) return [this.#oddsText(this.#lastOdds), chanceFaces(this.#session.model, this.#lastOdds)];
    if (!safeStart) return [[]];
    this.#point(origin, undefined, safeStart);
    return [[startNote(state, wording)], hintFaces([{ ...safeStart, role: 'safe' }])];
  }

  #hintText(hint: Hint, stage: HintStage, highlights: readonly Highlight[]): string[] {
    const wording = this.#wording;
    if (stage === 'look') return [wording.look(hint), wording.askAgain.screen];
    const answer = [...wording.explain(hint), screenLegend(highlights, wording)];
    if (this.#session.getState().coach.watching !== 'off') return [wording.watching, ...answer];
    const pages = this.#view.pagesOf(answer);
    return [...pages[this.#page % pages.length], ...(pages.length > 1 ? [wording.more] : [])];
  }

  #oddsText({ probabilities, exact }: Analysis): string[] {
    const wording = this.#wording;
    const { cursor } = this.#view;
    const odds = wording.odds(probabilities[cursor.row * this.#session.model.columnCount + cursor.column], exact);
    return [wording.chanceAt(wording.place(cursor), odds), wording.letterLegend, ...(exact ? [] : [wording.estimated])];
  }

  /** Once for each new subject: after that the cursor is the player's again. */
  #point(subject: object, stage: HintStage | undefined, cell: Coordinate | undefined): void {
    if (this.#pointedAt[0] === subject && this.#pointedAt[1] === stage) return;
    this.#pointedAt = [subject, stage];
    this.#page = 0;
    if (cell) this.#view.moveCursor(cell);
  }
}
