import { parseNumbers, splitLine } from '../../controller/commands.ts';
import type { CommandWording } from '../../i18n/commands/en.ts';
import { marksOf } from '../../solver/coach/advice.ts';
import { followHint } from '../../solver/coach/followHint.ts';
import { flagsOf, positionOf } from '../../solver/coach/position.ts';
import { reviewGame } from '../../solver/coach/review.ts';
import { print } from '../output.ts';
import type { Session } from '../Session.ts';
import { safeText } from '../text.ts';
import { Coach } from './Coach.ts';
import { explainedBoard, markedBoard, percentBoard, withoutStripes } from './drawings.ts';
import { riskText } from './reviewText.ts';
import { loadCoachWording, type Wording } from './wording.ts';

/** `r` and `o` are taken. */
const SHORT_NAMES = ['hint', 'percent', 'watch', 'daily'] as const;
const NAMES = [...SHORT_NAMES, 'review', 'ordinary'] as const;
/** Milliseconds that a search may take before it is mentioned. */
const PATIENCE = 300;

interface LineTools extends Pick<CommandWording, 'needsNothing'> {
  /** Does the work, and writes the board once afterwards however many moves it makes. */
  inOneDrawing(work: () => Promise<void>): Promise<void>;
}

/** The coach's commands in line mode. */
export class LineCoach {
  readonly #session: Session;
  readonly #coach: Coach;
  readonly #tools: LineTools;
  readonly #wording: Wording;
  #isNewBoard = true;

  static async join(session: Session, tools: LineTools): Promise<LineCoach> {
    return new LineCoach(session, tools, await loadCoachWording(session.language));
  }

  private constructor(session: Session, tools: LineTools, wording: Wording) {
    this.#wording = wording;
    this.#session = session;
    this.#coach = new Coach(session);
    this.#tools = tools;
    session.model.subscribe((change) => {
      this.#isNewBoard ||= change.kind === 'start';
    });
  }

  /** Returns whether the line was one of the coach's commands. */
  async answer(line: string): Promise<boolean> {
    const { word, rest } = splitLine(line);
    const name = NAMES.find((full) => word === full) ?? SHORT_NAMES.find((full) => word === full[0]);
    if (!name) return false;
    if (name === 'watch') await this.#watch(rest);
    else for (const text of rest ? [this.#tools.needsNothing(name)] : this.#obey(name)) print(text);
    return true;
  }

  /** To be called before each line is read. Waits for a no-guess board, and says what the player must know to go on. */
  async catchUp(): Promise<void> {
    const wording = this.#wording;
    const { dealing, isPersonal } = this.#session;
    const start = this.#isNewBoard && this.#coach.recogniseDaily();
    this.#isNewBoard = false;
    if (start) print(wording.daily(wording.place(start)));
    if (dealing.dealer.state.kind !== 'waiting') return;
    const timer = setTimeout(() => isPersonal && print(wording.searching), PATIENCE);
    await dealing.settled();
    clearTimeout(timer);
    const problem = dealing.problem(wording);
    if (problem) print(`${safeText(problem)}\n${wording.choice.line}`);
  }

  #obey(name: Exclude<(typeof NAMES)[number], 'watch'>): string[] {
    const wording = this.#wording;
    const { model, recorder, dealing } = this.#session;
    switch (name) {
      case 'hint':
        return this.#hint();
      case 'percent': {
        const analysis = this.#coach.analysis();
        return analysis ? percentBoard(positionOf(model), analysis, wording) : [wording.gameOver];
      }
      case 'review':
        return model.hasEnded() ? riskText(recorder.game, reviewGame(recorder.game), wording) : [wording.notOver];
      case 'daily':
        this.#coach.startDaily();
        return [];
      case 'ordinary':
        if (!dealing.problem(wording)) return [wording.nothingHeld];
        dealing.dealer.dealOrdinary();
        return [];
    }
  }

  #hint(): string[] {
    const wording = this.#wording;
    const asked = this.#coach.ask();
    if (!asked) return [wording.gameOver];
    const [position, flags] = [positionOf(this.#session.model), flagsOf(this.#session.model)];
    if (asked.request === 'second') return explainedBoard(position, flags, asked.hint, wording);
    const board = markedBoard(position, flags, marksOf(asked.hint, 'first'), wording);
    return [...board, wording.look(asked.hint), wording.askAgain.line];
  }

  async #watch(howMany: string): Promise<void> {
    const wording = this.#wording;
    const { model, actions, dealing } = this.#session;
    const [steps, ...extra] = howMany === 'all' ? [Infinity] : parseNumbers(howMany || '1');
    if (!(steps >= 1) || extra.length > 0) return print(wording.needsSteps);
    if (model.hasEnded()) return print(wording.gameOver);
    for (let step = 0; step < steps; step++) {
      const hint = this.#coach.ask()?.hint;
      if (!hint) return;
      print(wording.explain(withoutStripes(hint)).join('\n'));
      await this.#tools.inOneDrawing(() => {
        followHint(hint, model, actions);
        return this.catchUp();
      });
      if (dealing.problem(wording)) return;
    }
  }
}
