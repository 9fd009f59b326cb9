import type { Highlight } from '../../coach/advice.ts';
import { loadDiagram } from '../../coach/diagram.ts';
import { MinesweeperController } from '../../controller/MinesweeperController.ts';
import type { PlayerActions } from '../../controller/PlayerActions.ts';
import { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import type { Move } from '../../model/ReadonlyModel.ts';
import { type BoardState, type Published, Publisher } from '../../session/parts/Publisher.ts';
import { LESSONS, type LessonName } from './lessons.ts';

/** Opening a mine; flagging a safe cell; not the move that the lesson practises; a chord that lacks a flag. */
export type Mistake = 'mine' | 'safe' | 'notFlag' | 'notChord' | 'flagCount';

export interface TutorialState extends BoardState {
  /** Counted from 0. */
  readonly lesson: number;
  readonly lessonCount: number;
  readonly name: LessonName;
  /** The move that the lesson practises. */
  readonly move: Move['kind'];
  readonly done: boolean;
  /** Why the last move was held back. The board is as it was, so the player can simply try another. */
  readonly mistake: Mistake | undefined;
  /** The numbers that the lesson speaks of, and the truth about a cell that was mistaken. */
  readonly highlights: readonly Highlight[];
}

export interface TutorialViewer extends Published<TutorialState> {
  readonly kind: 'tutorial';
  readonly actions: PlayerActions;
  /** Goes on, whether or not the lesson is done. Does nothing at the last. */
  next(): void;
  /** @internal Sets up the lesson with this index, if there is one. */
  show(lesson: number): void;
  again(): void;
  close(): void;
}

/** Five small boards for someone who has never played. None can be lost: a wrapper holds back each mistake. */
export function viewTutorial(): Omit<TutorialViewer, 'close'> {
  const model = new MinesweeperModel({ questionMarks: false });
  const controller = new MinesweeperController(model);
  const none: Highlight[] = [];
  let lesson = 0;
  let mistake: Mistake | undefined;
  let highlights = none;
  // Only mines can be flagged here, so the counter tells when all have been.
  const isDone = (): boolean => (LESSONS[lesson].move === 'mark' ? model.minesLeft === 0 : model.isWin());
  const publisher = new Publisher<TutorialState>(model, (revision) => ({
    revision,
    lesson,
    lessonCount: LESSONS.length,
    name: LESSONS[lesson].name,
    move: LESSONS[lesson].move,
    done: isDone(),
    mistake,
    highlights: isDone() ? none : highlights,
  }));

  function begin(index: number): void {
    lesson = index;
    setMistake(undefined);
    publisher.asOneStart(() => loadDiagram(model, LESSONS[lesson].rows));
  }

  function setMistake(made: Mistake | undefined, ...shown: Highlight[]): void {
    mistake = made;
    highlights = [...LESSONS[lesson].clues.map((cell): Highlight => ({ ...cell, role: 'clue' })), ...shown];
  }

  function mistakeIn(move: Move): Mistake | undefined {
    const practised = LESSONS[lesson].move;
    const refusal = model.refusal(move);
    if (refusal) return practised === 'chord' && refusal === 'flagCount' ? refusal : undefined;
    const isMined = model.getCell(move.row, move.column)?.mined;
    if (move.kind === 'mark') return isMined ? undefined : 'safe';
    if (practised === 'mark') return 'notFlag';
    if (isMined) return 'mine';
    return practised === 'chord' && move.kind === 'open' ? 'notChord' : undefined;
  }

  /** Without a kind, the move is a left click, which opens a closed cell and chords an open one. */
  const guarded = (action: Exclude<keyof PlayerActions, 'startNewGame' | 'retry'>, given?: Move['kind']) => {
    return (row: number, column: number): void =>
      publisher.run(() => {
        if (isDone()) return;
        const kind = given ?? (model.getCell(row, column)?.state === 'opened' ? 'chord' : 'open');
        const made = mistakeIn({ kind, row, column });
        if (made === 'mine' || made === 'safe') setMistake(made, { row, column, role: made });
        else if (made || mistake) setMistake(made);
        if (!made) controller[action](row, column);
      });
  };

  const show = (index: number): void => publisher.run(() => LESSONS[index] && begin(index));
  const again = (): void => show(lesson);
  again();
  return {
    ...publisher.published,
    kind: 'tutorial',
    actions: {
      startNewGame: again,
      retry: again,
      onLeftClick: guarded('onLeftClick'),
      onRightClick: guarded('onRightClick', 'mark'),
      onOpen: guarded('onOpen', 'open'),
      onChord: guarded('onChord', 'chord'),
    },
    next: () => show(lesson + 1),
    show,
    again,
  };
}
