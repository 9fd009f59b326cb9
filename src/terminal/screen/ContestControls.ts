import type { Session, SessionState } from '../../app/Session.ts';
import type { ContestTables } from '../../i18n/contest/sentences.ts';
import { calendarLines, endingLines, raceLines, shareLines } from '../text/contestText.ts';
import type { PlayTables } from '../text/playTables.ts';
import type { Input } from './input.ts';
import type { ScreenControls } from './ScreenControls.ts';
import type { ScreenView } from './ScreenView.ts';
import { TextDialog } from './TextDialog.ts';

/** While a board waits, these keys would play on it or tell of it. */
const HELD_BACK = ['f', 'h', 'm', 'w'];

/** Shows the daily board and challenges in full screen: the cover, the race, the calendar and what there is to share. */
export class ContestControls {
  /** What was last asked for to be shared. A screen wraps a long code, so it is printed whole when the game is left. */
  shared: string[] = [];
  readonly #session: Session;
  readonly #view: ScreenView;
  readonly #wording: ContestTables;
  readonly #play: PlayTables;
  #shown: Partial<SessionState> = {};

  constructor(session: Session, view: ScreenView, wording: ContestTables, play: PlayTables) {
    this.#session = session;
    this.#view = view;
    this.#wording = wording;
    this.#play = play;
    session.subscribe(() => this.#refresh());
    this.#refresh();
  }

  /** Resolves to whether the input was for this. */
  async handle(input: Input, controls: ScreenControls): Promise<boolean> {
    const session = this.#session;
    const name = input.kind === 'key' ? input.name : undefined;
    if (this.#view.dialog) return false;
    if (name === 'k') controls.showText(calendarLines(await session.calendar(), this.#wording));
    else if (name === 's') {
      const lines = await shareLines(session, this.#wording);
      if (lines.length === 0) this.#view.say(this.#play.nothingToShare);
      else {
        this.shared = lines;
        controls.showText([...lines, '', this.#play.printedAtEnd]);
      }
    } else if (!session.getState().waiting) return false;
    else if (name === 'space' || name === 'enter' || input.kind === 'release') {
      this.#view.moveCursor(session.getState().safeStart ?? this.#view.cursor);
      session.start();
    } else return name === undefined || HELD_BACK.includes(name);
    return true;
  }

  #refresh(): void {
    const [before, state, view] = [this.#shown, this.#session.getState(), this.#view];
    this.#shown = state;
    if (state.origin !== before.origin || state.waiting !== before.waiting) {
      view.showCover(state.waiting ? new TextDialog(this.#wording.terms(state), this.#play.keys.waiting) : undefined);
    }
    view.showRace(raceLines(this.#session, this.#wording));
    if (state.result === before.result) return;
    void endingLines(this.#session, this.#wording).then(
      (lines) => state.result === this.#session.getState().result && view.say(...view.message, ...lines),
    );
  }
}
