import { cellOf, type Highlight, type Hint } from '../../coach/advice.ts';
import { litNow, type Slide } from '../../coach/slides.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { Session } from '../../session/Session.ts';
import type { Analysis } from '../../solver/analyse.ts';
import type { ScreenControls } from '../../terminal/play/ScreenControls.ts';
import type { FaceChange } from '../../terminal/screen/BoardPane.ts';
import { chanceFaces, hintFaces, screenLegend } from '../../terminal/screen/faces.ts';
import type { Input } from '../../terminal/screen/input.ts';
import type { ScreenView } from '../../terminal/screen/ScreenView.ts';
import { type CoachTables, dealingProblem, startNote } from '../../terminal/text/coachTables.ts';
import { ReviewDialog } from '../replay/ReviewDialog.terminal.ts';

/** Shows the coach and the dealer in full screen. It hears each input before the game's own controls do. */
export class CoachControls {
  readonly #session: Session;
  readonly #view: ScreenView;
  readonly #wording: CoachTables;
  /** The hint, the slide or the board's origin for which the cursor was last moved. */
  #pointedAt: object | undefined;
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
      h: inPlay(() =>
        shown.slides?.length === shown.slide + 1 && shown.stage === 'answer' ? coach.showSlide(0) : coach.showHint(),
      ),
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
    this.#session.coach.next();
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
    const { hint, stage, slides, slide, watching, odds, showsOdds, thinking, failure } = state.coach;
    const problem = dealingProblem(state, wording);
    // The last figures stay for a moment, so that the board does not flicker at each move.
    this.#lastOdds = odds ?? (showsOdds && !thinking ? this.#lastOdds : undefined);
    if (dealing.kind === 'waiting') {
      return [[wording.searching, wording.progress(numbersIn(wording.language).percent(dealing.progress))]];
    }
    if (problem && !stage) return [[problem, wording.choice.screen]];
    if (failure || thinking) return [[failure ? wording.solverFailed(failure.message) : wording.thinking]];
    if (hint && slides) {
      const highlights = litNow(state.coach, this.#session.model);
      const shown = stage === 'look' ? undefined : slides[slide];
      this.#point(shown ?? hint, shown && shown === slides.at(-1) ? cellOf(hint) : highlights.at(shown ? -1 : 0));
      return [this.#hintText(hint, shown, highlights), hintFaces(highlights)];
    }
    if (watching !== 'off') return [[wording.watching]];
    if (this.#lastOdds) return [this.#oddsText(this.#lastOdds), chanceFaces(this.#session.model, this.#lastOdds)];
    if (!safeStart) return [[]];
    this.#point(origin, safeStart);
    return [[startNote(state, wording)], hintFaces([{ ...safeStart, role: 'safe' }])];
  }

  #hintText(hint: Hint, shown: Slide | undefined, highlights: readonly Highlight[]): string[] {
    const wording = this.#wording;
    const { slides = [], slide, watching } = this.#session.getState().coach;
    if (!shown) return [`${wording.title(hint)}: ${wording.nudge(hint)}`, wording.askAgain.screen];
    const count = slides.length > 1 ? ` (${slide + 1}/${slides.length})` : '';
    const keys = watching !== 'off' ? [wording.watching] : slide < slides.length - 1 ? [wording.more] : [];
    return [`${wording.title(hint)}${count}: ${wording.slide(shown)}`, screenLegend(highlights, wording), ...keys];
  }

  #oddsText({ probabilities, exact }: Analysis): string[] {
    const wording = this.#wording;
    const { cursor } = this.#view;
    const hasWrongFlag = this.#session.model
      .getRows()
      .flat()
      .some(({ state }, cell) => state === 'flagged' && probabilities[cell] === 0);
    const odds = wording.odds(probabilities[cursor.row * this.#session.model.columnCount + cursor.column], exact);
    return [
      wording.chanceAt(wording.place(cursor), odds),
      wording.letterLegend,
      ...(hasWrongFlag ? [wording.wrongFlagLegend] : []),
      ...(exact ? [] : [wording.estimated]),
    ];
  }

  /** Once for each new subject: after that the cursor is the player's again. */
  #point(subject: object, cell: Coordinate | undefined): void {
    if (this.#pointedAt === subject) return;
    this.#pointedAt = subject;
    if (cell) this.#view.moveCursor(cell);
  }
}
