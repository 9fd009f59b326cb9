import type { Hint, HintStage } from '../../coach/advice.ts';
import type { FirstMoveInfo } from '../../coach/hint.ts';
import type { Slide } from '../../coach/slides.ts';
import type { Asked, Background } from '../../session/parts/Background.ts';
import type { LiveGame } from '../../session/parts/LiveGame.ts';
import { changed } from '../../session/parts/Publisher.ts';
import type { Outcome, SolverFailure } from '../../session/parts/Solver.ts';
import type { Analysis } from '../../solver/analyse.ts';
import { type Position, positionOf } from '../../solver/position.ts';
import { followHint, isHintStillValid } from './hintMoves.ts';
import type { hintJobs } from './solverJobs.ts';

/** An answer that takes longer than this is shown as `thinking`. */
const SLOW_MS = 300;
/** Playing by itself, the solver leaves each slide up for as long as it takes to skim. */
const READING_MS = 2000;

export type Watching = 'off' | 'stepping' | 'playing';

export interface CoachState {
  /** How much of a hint has been asked for. */
  readonly stage?: HintStage;
  /** Absent until the solver has answered. It stays until it is done or outdated. */
  readonly hint?: Hint;
  /** The hint's answer in short steps, and the index of the one on show. */
  readonly slides?: readonly Slide[];
  readonly slide: number;
  readonly showsOdds: boolean;
  readonly odds?: Analysis;
  readonly watching: Watching;
  /** The solver is taking a while. */
  readonly thinking: boolean;
  /** Why the last question has no answer. */
  readonly failure?: SolverFailure;
}

type Jobs = typeof hintJobs;
type HintOutcome = Outcome<Pick<CoachState, 'hint' | 'slides'>>;
type CoachedGame = Pick<LiveGame, 'model' | 'recorder' | 'actions' | 'isPaused' | 'isWaiting' | 'isHidden'>;

/** Hints, probabilities and the solver's own play. Commands say what is wanted, and `followUp` asks the solver for it. */
export class Coach {
  state: CoachState = { slide: 0, showsOdds: false, watching: 'off', thinking: false };
  /** Counts the games that have been on the board. */
  gameNumber = 0;
  readonly #game: CoachedGame;
  readonly #background: Background<Jobs>;
  /** The open questions. A change of the board cancels them all. */
  readonly #asked = new Map<'hint' | 'odds' | symbol, Asked>();
  #cancelStep: (() => void) | undefined;
  #cancelSlow: (() => void) | undefined;

  constructor(game: CoachedGame, background: Background<Jobs>) {
    this.#game = game;
    this.#background = background;
    game.model.subscribe((change) => {
      const { kind } = change;
      const { hint, watching } = this.state;
      const isStillValid = hint && watching === 'off' && isHintStillValid(hint, change, game.model);
      for (const topic of this.#asked.keys()) this.#cancel(topic);
      this.#stopStep();
      // What to do about a guess or a wrong flag depends on the mark on its cell, so they are asked for anew.
      if (!isStillValid || hint.kind === 'guess' || (hint.kind === 'wrongFlag' && kind === 'mark'))
        this.#set({ hint: undefined, slides: undefined });
      this.#set({ failure: undefined, odds: kind === 'mark' ? this.state.odds : undefined });
      // Help that stayed on would make the next game practice without being asked for.
      if (kind === 'start') this.showOdds(false);
      if (kind === 'start') this.gameNumber++;
      if (kind === 'start' || (watching === 'off' && !isStillValid)) this.dismiss();
    });
  }

  /** The first request says where to look, the second begins the answer, and each further one takes it a step on. */
  showHint(): void {
    const { stage, slide } = this.state;
    if (stage === 'answer') this.showSlide(slide + 1);
    this.#set({ stage: stage ? 'answer' : 'look', watching: 'off', failure: undefined });
  }

  showSlide(index: number): void {
    const { slides } = this.state;
    this.#stopStep();
    if (slides) this.#set({ stage: 'answer', slide: Math.max(Math.min(Math.trunc(index) || 0, slides.length - 1), 0) });
  }

  /** Shows the next slide, or after the last makes the hint's moves. */
  next(): void {
    const { slides, slide } = this.state;
    if (slides?.[slide + 1]) this.showSlide(slide + 1);
    else this.step();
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
    this.#set({ stage: undefined, hint: undefined, slides: undefined, watching: 'off' });
  }

  /** The hint for that game as it now stands, not put on show. Undefined if it is over, or has left the board. */
  async nextHint(gameNumber: number | undefined): Promise<Hint | undefined> {
    while (gameNumber === this.gameNumber && !this.#game.model.hasEnded() && !this.#background.isClosed) {
      const asked = this.#askForHint(Symbol());
      const outcome = await asked.outcome;
      if (outcome?.failure) throw new Error(outcome.failure.message);
      if (outcome) return outcome.answer.hint;
    }
    return undefined;
  }

  /** Judges the game that has just ended. Undefined if it has not, the board changes first, or the solver fails. */
  async judge<Name extends 'judgeLoss' | 'judgeGame'>(name: Name): Promise<ReturnType<Jobs[Name]> | undefined> {
    if (!this.#game.model.hasEnded()) return undefined;
    const topic = Symbol();
    const asked = this.#background.ask<'judgeLoss' | 'judgeGame'>(name, [this.#game.recorder.game], () =>
      this.#asked.delete(topic),
    );
    this.#asked.set(topic, asked);
    return (await asked.outcome)?.answer as ReturnType<Jobs[Name]>;
  }

  /** To be called after each command, and not at each change: one step of the solver's can be several moves. */
  followUp(): void {
    const { model, isPaused, isWaiting, isHidden } = this.#game;
    const takesNoHelp = model.hasEnded() || isWaiting;
    // A hint that is on show outlasts a pause, but none is sought or played during one.
    if (takesNoHelp || (isPaused && (!this.state.hint || this.state.watching !== 'off'))) this.dismiss();
    if (takesNoHelp) this.showOdds(false);
    const { stage, hint, showsOdds, odds, watching } = this.state;
    if (stage && !hint && !this.#asked.has('hint')) this.#askForHint('hint', (outcome) => this.#takeHint(outcome));
    if (showsOdds && !odds && !isPaused && !this.#asked.has('odds')) this.#askForOdds();

    if (watching !== 'playing' || !hint || isHidden) this.#stopStep();
    else this.#cancelStep ??= this.#background.after(READING_MS, () => this.next());
    if (this.#asked.size > 0) this.#cancelSlow ??= this.#background.after(SLOW_MS, () => this.#set({ thinking: true }));
    else {
      this.#cancelSlow?.();
      this.#cancelSlow = undefined;
      this.#set({ thinking: false });
    }
  }

  /** What the player can see and count on. */
  #visibleFacts(): [Position, FirstMoveInfo] {
    const { model, recorder } = this.#game;
    return [positionOf(model), { safeStart: recorder.facts.origin.safeStart, minesAreLaid: model.minesAreLaid }];
  }

  #askForHint(topic: 'hint' | symbol, onOutcome?: (outcome: HintOutcome) => void): Asked<Pick<CoachState, 'hint'>> {
    const asked = this.#background.ask('hintInSlides', this.#visibleFacts(), (outcome) => {
      this.#asked.delete(topic);
      onOutcome?.(outcome);
    });
    this.#asked.set(topic, asked);
    this.#game.recorder.markPractice();
    return asked;
  }

  #takeHint({ answer, failure }: HintOutcome): void {
    if (!answer?.hint) this.dismiss();
    // Only a proof has a first stage that says where to look.
    else this.#set({ ...answer, slide: 0, stage: 'steps' in answer.hint ? this.state.stage : 'answer' });
    this.#set({ failure });
  }

  #askForOdds(): void {
    const asked = this.#background.ask('odds', this.#visibleFacts(), ({ answer: odds, failure }) => {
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
