import { cellOf, type Highlight, type Hint, highlightsOf, withoutStripes } from '../../coach/advice.ts';
import { litNow, type Slide } from '../../coach/slides.ts';
import { parseNumbers } from '../../controller/parseCommand.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { Session, SessionState } from '../../session/Session.ts';
import type { Analysis } from '../../solver/analyse.ts';
import { positionOf } from '../../solver/position.ts';
import { printLines } from '../../terminal/platform/stdio.ts';
import { chanceFaces, hintFaces, screenLegend } from '../../terminal/screen/faces.ts';
import { type Input, keyOf } from '../../terminal/screen/input.ts';
import type { ScreenControls } from '../../terminal/screen/ScreenControls.ts';
import type { Overlay, ScreenView } from '../../terminal/screen/ScreenView.ts';
import { explainedBoard, highlightedBoard, percentBoard, SIGNS } from '../../terminal/text/drawings.ts';
import { failureText } from '../../terminal/text/wording.ts';

type HintSession = Pick<Session, 'model' | 'coach' | 'getState' | 'settled'>;

/** Where to begin a board that needs no guess. */
export function safeStartText({ safeStart, kind }: SessionState, { board, terminal }: Locale): string[] {
  return safeStart && kind === 'no-guess' ? [terminal.hints.safeStart(board.place(safeStart))] : [];
}

// Line mode

export async function hintLines(session: HintSession, locale: Locale): Promise<string[]> {
  session.coach.showHint();
  await session.settled();
  const { hint, stage } = session.getState().coach;
  const position = positionOf(session.model);
  if (!hint) return failureLines(session, locale);
  if (stage === 'answer') return explainedBoard(position, hint, locale);
  const board = highlightedBoard(position, highlightsOf(hint, stage), locale);
  return [...board, locale.coach.look(hint), locale.terminal.hints.askAgain.line];
}

export async function oddsLines(session: HintSession, locale: Locale): Promise<string[]> {
  session.coach.showOdds(true);
  await session.settled();
  const { odds } = session.getState().coach;
  const lines = odds ? percentBoard(positionOf(session.model), odds, locale) : failureLines(session, locale);
  session.coach.showOdds(false);
  return lines;
}

/** Has the solver make so many moves, or `all`, printing the reason for each and then the board. */
export async function watchLines(
  session: HintSession,
  locale: Locale,
  howMany: string,
  drawBoard: () => Promise<void>,
): Promise<string[]> {
  const [steps, ...extra] = howMany === 'all' ? [Infinity] : parseNumbers(howMany || '1');
  if (!(steps >= 1) || extra.length > 0) return [locale.terminal.hints.needsSteps];
  session.coach.watch('stepping');
  await session.settled();
  for (let step = 0; step < steps; step++) {
    const { hint } = session.getState().coach;
    if (!hint) break;
    printLines(locale.coach.explain(withoutStripes(hint)));
    session.coach.step();
    await drawBoard();
  }
  session.coach.dismiss();
  return failureLines(session, locale);
}

function failureLines({ getState }: HintSession, locale: Locale): string[] {
  const { failure } = getState().coach;
  return failure ? [failureText(failure.message, locale)] : [];
}

/** Hints, probabilities and the solver's play in full screen. */
export class ScreenHints {
  readonly #session: HintSession;
  readonly #view: ScreenView;
  readonly #locale: Locale;
  /** The hint, the slide or the board's origin for which the cursor was last moved. */
  #cursorSubject: object | undefined;
  #lastOdds: Analysis | undefined;

  constructor({ view, locale }: ScreenControls, session: HintSession) {
    this.#session = session;
    this.#view = view;
    this.#locale = locale;
  }

  /** After the last step, the answer begins again. */
  showHint(): void {
    const { coach, getState } = this.#session;
    const { stage, slides, slide } = getState().coach;
    this.#view.say();
    if (stage === 'answer' && slides?.length === slide + 1) coach.showSlide(0);
    else coach.showHint();
  }

  /** A hint covers the probabilities, so with one on show this goes back to them. */
  toggleOdds(): void {
    const { coach, getState } = this.#session;
    const { showsOdds, stage } = getState().coach;
    this.#view.say();
    coach.dismiss();
    coach.showOdds(!showsOdds || stage !== undefined);
  }

  watchSolver(): void {
    this.#view.say();
    this.#session.coach.watch('playing');
  }

  /** While the solver plays, Space and W take a step. Any other key or click stops it, and then does what it always does. */
  takesInput(input: Input): boolean {
    const { coach, getState } = this.#session;
    if (getState().coach.watching === 'off' || (input.kind !== 'key' && input.kind !== 'press')) return false;
    const key = keyOf(input);
    if (key !== 'space' && key !== 'w') {
      coach.dismiss();
      return false;
    }
    coach.watch(key === 'w' ? 'playing' : 'stepping');
    coach.next();
    return true;
  }

  /** What to write under the board and to draw on it. This may move the cursor to the cell that is spoken of. */
  advice(): Overlay {
    const { terminal } = this.#locale;
    const { model, getState } = this.#session;
    const state = getState();
    const { hint, stage, slides, slide, watching, odds, showsOdds, thinking, failure } = state.coach;
    // The last figures stay for a moment, so that the board does not flicker at each move.
    this.#lastOdds = odds ?? (showsOdds && !thinking ? this.#lastOdds : undefined);
    if (failure) return { paragraphs: [failureText(failure.message, this.#locale)] };
    if (thinking) return { paragraphs: [this.#locale.hints.thinking] };
    if (hint && slides) {
      const highlights = litNow(state.coach, model);
      const shown = stage === 'look' ? undefined : slides[slide];
      if (!shown) this.#moveCursorOnce(hint, highlights.at(0));
      else this.#moveCursorOnce(shown, shown === slides.at(-1) ? cellOf(hint) : highlights.at(-1));
      return { paragraphs: this.#hintText(hint, shown, highlights), faces: hintFaces(highlights) };
    }
    if (watching !== 'off') return { paragraphs: [terminal.hints.watching] };
    if (this.#lastOdds) return this.#oddsAdvice(this.#lastOdds);
    if (!state.safeStart) return { paragraphs: [] };
    this.#moveCursorOnce(state.origin, state.safeStart);
    return { paragraphs: safeStartText(state, this.#locale), faces: hintFaces([{ ...state.safeStart, role: 'safe' }]) };
  }

  #hintText(hint: Hint, shown: Slide | undefined, highlights: readonly Highlight[]): string[] {
    const { coach } = this.#locale;
    const wording = this.#locale.terminal.hints;
    const { slides = [], slide, watching } = this.#session.getState().coach;
    if (!shown) return [`${coach.title(hint)}: ${coach.lookPrompt(hint)}`, wording.askAgain.screen];
    const count = slides.length > 1 ? ` (${slide + 1}/${slides.length})` : '';
    const text = [`${coach.title(hint, shown)}${count}: ${coach.slide(shown)}`, screenLegend(highlights, this.#locale)];
    if (watching !== 'off') return [...text, wording.watching];
    return slide < slides.length - 1 ? [...text, wording.more] : text;
  }

  #oddsAdvice(odds: Analysis): Overlay {
    const { board, coach, terminal } = this.#locale;
    const { model } = this.#session;
    const { cursor } = this.#view;
    const faces = chanceFaces(model, odds);
    const chance = coach.odds(odds.probabilities[cursor.row * model.columnCount + cursor.column], odds.exact);
    const paragraphs = [terminal.hints.chanceAt(board.place(cursor), chance), terminal.hints.letterLegend];
    if (faces.some(({ sign }) => sign === SIGNS.wrongFlag)) paragraphs.push(terminal.wrongFlagLegend);
    if (!odds.exact) paragraphs.push(terminal.estimated);
    return { paragraphs, faces };
  }

  /** Moves the cursor only once for each subject, so that the player can then move it away. */
  #moveCursorOnce(subject: object, cell: Coordinate | undefined): void {
    if (this.#cursorSubject === subject) return;
    this.#cursorSubject = subject;
    if (cell) this.#view.moveCursor(cell);
  }
}
