import type { Hint, HintStage } from '../coach/advice.ts';
import { followHint } from '../coach/followHint.ts';
import type { RiskyMove } from '../coach/review.ts';
import { positionOf } from '../model/position.ts';
import type { Analysis } from '../solver/analyse.ts';
import type { Asked, Background } from './Background.ts';
import type { LiveGame } from './LiveGame.ts';
import { changed } from './Publisher.ts';
import type { Outcome, SolverFailure } from './solver/answers.ts';

const SLOW_MS = 300;
/** Playing by itself, the solver leaves each reason up for as long as it takes to skim. */
const READING_MS = { atLeast: 1500, perClue: 700 };

export type Watching = 'off' | 'stepping' | 'playing';

export interface CoachState {
  /** How much of a hint has been asked for. */
  readonly stage?: HintStage;
  /** About the position as it stands; absent until the solver has answered. */
  readonly hint?: Hint;
  readonly showsOdds: boolean;
  readonly odds?: Analysis;
  readonly watching: Watching;
  /** An answer is slow in coming. */
  readonly thinking: boolean;
  /** Why the last question has no answer. */
  readonly failure?: SolverFailure;
}

type CoachedGame = Pick<LiveGame, 'model' | 'recorder' | 'actions' | 'isPaused' | 'isHidden'>;

/** Hints, probabilities and the solver's own play. Commands say what is wanted, and `followUp` sets about getting it. */
export class Coach {
  state: CoachState = { showsOdds: false, watching: 'off', thinking: false };
  /** Counts the games that have been on the board. */
  gameNumber = 0;
  readonly #game: CoachedGame;
  readonly #background: Background;
  /** The open questions. A change of the board cancels them all. */
  readonly #asked = new Map<'hint' | 'odds' | symbol, Asked>();
  #cancelStep: (() => void) | undefined;
  #cancelSlow: (() => void) | undefined;

  constructor(game: CoachedGame, background: Background) {
    this.#game = game;
    this.#background = background;
    game.model.subscribe(({ kind }) => {
      for (const topic of this.#asked.keys()) this.#cancel(topic);
      this.#stopStep();
      this.#set({ hint: undefined, failure: undefined, odds: kind === 'mark' ? this.state.odds : undefined });
      if (kind === 'start') this.gameNumber++;
      // Help that stayed on would make the next game practice without being asked for.
      if (kind === 'start') this.showOdds(false);
      if (kind === 'start' || this.state.watching === 'off') this.dismiss();
    });
  }

  /** The first request says where to look, and the second gives the answer. A guess has nothing to keep back. */
  showHint(): void {
    this.#set({ stage: this.state.stage ? 'answer' : 'look', watching: 'off', failure: undefined });
  }

  showOdds(showsOdds: boolean): void {
    if (!showsOdds) this.#cancel('odds');
    this.#set({ showsOdds, odds: showsOdds ? this.state.odds : undefined, failure: undefined });
  }

  watch(watching: Exclude<Watching, 'off'>): void {
    this.#set({ watching, stage: 'answer', failure: undefined });
  }

  /** Makes the moves of the hint on show. */
  step(): void {
    const { hint, stage } = this.state;
    if (hint && stage === 'answer' && !this.#game.isPaused) followHint(hint, this.#game.model, this.#game.actions);
  }

  /** Takes the hint away, and stops the solver's play. */
  dismiss(): void {
    this.#cancel('hint');
    this.#set({ stage: undefined, hint: undefined, watching: 'off' });
  }

  /** The hint for that game as it now stands, not put on show. Undefined if it is over, or has left the board. */
  async nextHint(gameNumber: number | undefined): Promise<Hint | undefined> {
    while (gameNumber === this.gameNumber && !this.#game.model.hasEnded() && !this.#background.isClosed) {
      const asked = this.#askForHint(Symbol());
      const outcome = await asked.outcome;
      if (outcome?.failure) throw new Error(outcome.failure.message);
      if (outcome) return outcome.answer;
    }
    return undefined;
  }

  /** The verdict on the move that has just lost. Undefined if the board changes first, or the solver fails. */
  async judgeLoss(): Promise<RiskyMove | undefined> {
    if (this.#game.model.status !== 'lost') return undefined;
    const topic = Symbol();
    const asked = this.#background.ask('judgeLoss', [this.#game.recorder.game], () => this.#asked.delete(topic));
    this.#asked.set(topic, asked);
    return (await asked.outcome)?.answer;
  }

  /** To be called after each command, and not at each change: one step of the solver's can be several moves. */
  followUp(): void {
    const { model, isPaused, isHidden } = this.#game;
    // A hint that is on show outlasts a pause, but none is sought or played during one.
    if (model.hasEnded() || (isPaused && (!this.state.hint || this.state.watching !== 'off'))) this.dismiss();
    if (model.hasEnded()) this.showOdds(false);
    const { stage, hint, showsOdds, odds, watching } = this.state;
    if (stage && !hint && !this.#asked.has('hint')) this.#askForHint('hint', (outcome) => this.#takeHint(outcome));
    if (showsOdds && !odds && !isPaused && !this.#asked.has('odds')) this.#askForOdds();

    if (watching !== 'playing' || !hint || isHidden) this.#stopStep();
    else {
      const pause = READING_MS.atLeast + READING_MS.perClue * ('clues' in hint ? hint.clues.length : 1);
      this.#cancelStep ??= this.#background.after(pause, () => this.step());
    }
    if (this.#asked.size > 0) this.#cancelSlow ??= this.#background.after(SLOW_MS, () => this.#set({ thinking: true }));
    else {
      this.#cancelSlow?.();
      this.#cancelSlow = undefined;
      this.#set({ thinking: false });
    }
  }

  #askForHint(
    topic: 'hint' | symbol,
    onOutcome?: (outcome: Outcome<Hint | undefined>) => void,
  ): Asked<Hint | undefined> {
    const { model, recorder } = this.#game;
    const opening = { safeStart: recorder.facts.origin.safeStart, minesAreLaid: model.minesAreLaid };
    const asked = this.#background.ask('findHint', [positionOf(model), opening], (outcome) => {
      this.#asked.delete(topic);
      onOutcome?.(outcome);
    });
    this.#asked.set(topic, asked);
    recorder.markPractice();
    return asked;
  }

  #takeHint({ answer: hint, failure }: Outcome<Hint | undefined>): void {
    if (!hint) this.dismiss();
    this.#set({ hint, failure, stage: hint?.kind === 'guess' ? 'answer' : this.state.stage });
  }

  #askForOdds(): void {
    const asked = this.#background.ask('odds', [positionOf(this.#game.model)], ({ answer: odds, failure }) => {
      this.#asked.delete('odds');
      this.#set({ odds, failure, showsOdds: !failure });
    });
    this.#asked.set('odds', asked);
    this.#game.recorder.markPractice();
  }

  #cancel(topic: 'hint' | 'odds' | symbol): void {
    this.#asked.get(topic)?.cancel();
    this.#asked.delete(topic);
  }

  #stopStep(): void {
    this.#cancelStep?.();
    this.#cancelStep = undefined;
  }

  #set(changes: Partial<CoachState>): void {
    this.state = changed(this.state, changes);
  }
}
