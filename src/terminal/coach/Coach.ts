import type { Coordinate, MineLayout } from '../../model/layout.ts';
import type { Hint } from '../../solver/coach/advice.ts';
import { hintFor } from '../../solver/coach/hint.ts';
import { flagsOf, positionOf } from '../../solver/coach/position.ts';
import { type Analysis, analyse } from '../../solver/index.ts';
import type { Session } from '../Session.ts';
import { todaysBoard } from './today.ts';

/** The help that a game can be given, in full screen and line by line. Any of it makes the game practice. */
export class Coach {
  readonly #session: Session;
  /** The hint for the position as it stands, once it has been asked for. */
  #hint: Hint | undefined;
  #analysis: Analysis | undefined;

  constructor(session: Session) {
    this.#session = session;
    session.model.subscribe(() => {
      this.#hint = this.#analysis = undefined;
    });
  }

  /** A guess has nothing to keep back, so it is answered in full at once. Undefined once the game is over. */
  ask(): { hint: Hint; request: 'first' | 'second' } | undefined {
    const { model, recorder } = this.#session;
    if (model.hasEnded()) return undefined;
    recorder.markPractice();
    const isFirst = !this.#hint;
    this.#hint ??= hintFor(positionOf(model), flagsOf(model), this.recogniseDaily() ?? (model.layout && 'anywhere'));
    return this.#hint && { hint: this.#hint, request: isFirst && this.#hint.kind !== 'guess' ? 'first' : 'second' };
  }

  /** Undefined once the game is over. */
  analysis(): Analysis | undefined {
    const { model, recorder } = this.#session;
    if (model.hasEnded()) return undefined;
    recorder.markPractice();
    this.#analysis ??= analyse(positionOf(model));
    return this.#analysis;
  }

  startDaily(): void {
    this.#session.model.loadLayout(todaysBoard().layout);
  }

  /**
   * If the board is today's and untouched, labels it no-guess and returns where to begin. It is told by its mines,
   * so a retry and a resumed game are known too.
   */
  recogniseDaily(): Coordinate | undefined {
    const { model, recorder } = this.#session;
    if (model.status !== 'ready' || !model.layout) return undefined;
    const { layout, start } = todaysBoard();
    if (fingerprint(model.layout) !== fingerprint(layout)) return undefined;
    recorder.setKind('no-guess');
    return start;
  }
}

const fingerprint = ({ rowCount, columnCount, mines }: MineLayout): string =>
  [rowCount, columnCount, ...mines.map(({ row, column }) => row * columnCount + column)].join();
