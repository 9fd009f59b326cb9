import { TOPICS, type Topic } from '../../coach/patterns.ts';
import type { PlayerActions } from '../../controller/PlayerActions.ts';
import { answerOf, type Background } from '../../session/parts/Background.ts';
import { newId } from '../../session/parts/defaults.ts';
import type { Published } from '../../session/parts/Publisher.ts';
import { PuzzleBoard, type PuzzleState } from './PuzzleBoard.ts';
import { type DrillTools, planRound } from './schedule.ts';
import type { drillJobs } from './solverJobs.ts';
import { type DrillAnswer, offerRound } from './stored.ts';

export interface DrillViewer extends Published<PuzzleState> {
  readonly kind: 'drill';
  /** In milliseconds, the median of earlier right answers on this round's topics. */
  readonly usualTime: number | undefined;
  /** The first move that the rules allow is the answer, except in a patch that is to be cleared. */
  readonly actions: PlayerActions;
  /** Shows the answer, which counts as a miss. */
  giveUp(): void;
  /** Goes on, once the position has been answered. Does nothing at the last. */
  next(): void;
  close(): void;
}

export interface PatternBook extends Published<PuzzleState> {
  readonly kind: 'book';
  readonly actions: PlayerActions;
  /** Sets up the pattern that has this index in `PATTERNS`. */
  show(index: number): void;
  close(): void;
}

/** A round of ten positions: on a topic, on that of the latest `mistake`, or mixed. Each answer is stored as it is given. */
export async function viewDrill(tools: DrillTools, topic?: Topic | 'mistake'): Promise<Omit<DrillViewer, 'close'>> {
  if (topic !== undefined && topic !== 'mistake' && !TOPICS.includes(topic))
    throw new RangeError(`The topic must be one of ${TOPICS.join(', ')}.`);
  const { kept, background, now, today, random } = tools;
  const { puzzles, usualTime } = await planRound(tools, topic, Math.floor(random() * 2 ** 32));
  const round = { version: 2 as const, id: newId(), answers: [] as DrillAnswer[] };
  let saving = Promise.resolve(true);
  const board = new PuzzleBoard(puzzles, {
    now,
    onAnswer({ topic: asked, rows }, { outcome, time }) {
      round.answers.push({ topic: asked, rows, right: outcome === 'right', date: today(), time });
      saving = background.track(saving.then(() => offerRound(kept.store, round)));
    },
  });
  const { published } = board.publisher;
  return {
    ...published,
    kind: 'drill',
    usualTime,
    actions: board.actions,
    giveUp: () => board.giveUp(),
    next() {
      const { index, answers } = published.getState();
      if (answers[index]) board.show(index + 1);
    },
  };
}

/** Each pattern on a small board of its own, explained, and there to be played. */
export async function viewPatternBook(background: Background<typeof drillJobs>): Promise<Omit<PatternBook, 'close'>> {
  const board = new PuzzleBoard(await answerOf(background.ask('patternBook', [])));
  return {
    ...board.publisher.published,
    kind: 'book',
    actions: board.actions,
    show: (index) => board.show(index),
  };
}
