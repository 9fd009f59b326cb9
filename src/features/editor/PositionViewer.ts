import type { Study } from '../../coach/study.ts';
import type { Content, Note, PositionContent } from '../../formats/Content.ts';
import { writeTyped } from '../../formats/typed/readTyped.ts';
import { practiceFrom, type SavedGame } from '../../history/savedGame.ts';
import type { BoardSize, Coordinate } from '../../model/layout.ts';
import { type Asked, answerOf, type Background } from '../../session/parts/Background.ts';
import { type BoardState, type Published, Publisher } from '../../session/parts/Publisher.ts';
import type { SolverFailure } from '../../session/parts/Solver.ts';
import { countClosed, type Edge, type Fragment } from '../../solver/position.ts';
import { boardOf } from './boardOf.ts';
import { EditorController } from './EditorController.ts';
import type { EditorModel, Screenshot, Sign } from './EditorModel.ts';
import type { editorJobs } from './solverJobs.ts';

/** Stopping the solver costs a new thread, so an answer that is out of date is waited for this long. */
const STALE_ANSWER_TIMEOUT_MS = 200;

export interface PositionState extends BoardState {
  readonly fragment: Fragment;
  /** A screenshot has none until one is chosen. */
  readonly brush: Sign | undefined;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Whether `playOn` will use the mines of the file. If not, it deals others that fit, and a view should say so. */
  readonly hasOwnMines: boolean;
  /** How the file or text was read, and how else it could be. */
  readonly notes?: readonly Note[];
  readonly otherReadings?: readonly Content[];
  /** @internal The picture that the position was read from. While there is one, painting corrects its reading. */
  readonly screenshot?: Screenshot;
  /** @internal */
  readonly correctsAlike: boolean;
  /** Absent from an edit until the solver has answered. */
  readonly study?: Study;
  readonly failure?: SolverFailure;
}

/** The editor. Its model shows the position as a board, and announces a `start` at each edit. */
export interface PositionViewer extends Published<PositionState> {
  readonly kind: 'position';
  setBrush(sign: Sign): void;
  beginStroke(cell: Coordinate, withFlag?: boolean): void;
  extendStroke(to: Coordinate): void;
  endStroke(): void;
  /** A digit, `.`, `#` or `f`. Returns whether the key stands for a sign. */
  type(cell: Coordinate, key: string): boolean;
  /** These two throw a RangeError for a number that is out of range. */
  resize(size: BoardSize): void;
  setMineCount(mineCount: number | undefined): void;
  setEdge(edge: Edge, isOpen: boolean): void;
  replace(fragment: Fragment): void;
  /** As `replace`, with the file's notes and mines. */
  load(content: PositionContent): void;
  /** @internal */
  loadScreenshot(screenshot: Screenshot): void;
  /** @internal Lifts every doubt about the screenshot's reading. */
  confirmReading(): void;
  /** @internal Whether a correction goes to every cell of the screenshot that looks the same. */
  setCorrectsAlike(correctsAlike: boolean): void;
  clear(): void;
  undo(): void;
  redo(): void;
  /**
   * Plays from the position as practice: on its file's mines if it is unedited, or else on any layout that fits, each as
   * likely as the next. Resolves to false if there is no game to be made of it, and rejects if the solver fails.
   */
  playOn(): Promise<boolean>;
  close(): void;
}

interface EditorTools {
  readonly background: Background<typeof editorJobs>;
  random(): number;
  /** Puts a game on the session's board. */
  play(game: SavedGame): void;
}

export function viewPosition(editor: EditorModel, { background, play, random }: EditorTools): PositionViewer {
  const controller = new EditorController(editor);
  let known: Pick<PositionState, 'study' | 'failure'> = {};
  let asking: { asked: Asked; cancelTimeout?(): void } | undefined;
  let isClosed = false;

  function ownGame(): SavedGame | undefined {
    const { content, fragment } = editor.draft;
    return content?.game && writeTyped(content.position) === writeTyped(fragment) ? content.game : undefined;
  }

  // Before the publisher's own listener, so that no view sees an edit with the study of the position before it.
  editor.subscribe(() => {
    known = {};
  });
  const publisher = new Publisher<PositionState>(boardOf(editor), (revision) => {
    const { canUndo, canRedo } = editor;
    const { fragment, content, screenshot } = editor.draft;
    return {
      revision,
      fragment,
      brush: controller.brush,
      canUndo,
      canRedo,
      hasOwnMines: ownGame() !== undefined,
      notes: content?.notes,
      otherReadings: content?.otherReadings,
      screenshot,
      correctsAlike: controller.correctsAlike,
      study: known.study,
      failure: known.failure,
    };
  });

  function ask(): void {
    const { fragment } = editor;
    asking?.cancelTimeout?.();
    asking?.asked.cancel();
    if (isClosed) return;
    const asked = background.ask('study', [fragment], ({ answer: study, failure }) => {
      asking?.cancelTimeout?.();
      asking = undefined;
      if (fragment !== editor.fragment) return ask();
      known = { study, failure };
      publisher.refresh();
    });
    asking = { asked };
  }

  editor.subscribe(() => {
    if (asking) asking.cancelTimeout ??= background.after(STALE_ANSWER_TIMEOUT_MS, ask);
    else ask();
  });
  ask();

  const command =
    <Args extends unknown[]>(change: (...args: Args) => unknown) =>
    (...args: Args): void =>
      publisher.run(() => change(...args));
  return {
    ...publisher.published,
    kind: 'position',
    setBrush: command((sign) => controller.setBrush(sign)),
    beginStroke: command((cell, withFlag) => controller.beginStroke(cell, withFlag)),
    extendStroke: command((to) => controller.extendStroke(to)),
    endStroke: () => controller.endStroke(),
    type(cell, key) {
      let isSign = false;
      publisher.run(() => {
        isSign = controller.type(cell, key);
      });
      return isSign;
    },
    resize: command((size) => editor.resize(size)),
    setMineCount: command((mineCount) => controller.setMineCount(mineCount)),
    setEdge: command((edge, isOpen) => controller.setEdge(edge, isOpen)),
    replace: command((fragment) => editor.replace(fragment)),
    load: command((content) => editor.replace(content.position, { content })),
    loadScreenshot: command((screenshot) => controller.loadScreenshot(screenshot)),
    confirmReading: command(() => controller.confirmReading()),
    setCorrectsAlike: command((correctsAlike) => {
      controller.correctsAlike = correctsAlike;
    }),
    clear: command(() => controller.clear()),
    undo: command(() => editor.undo()),
    redo: command(() => editor.redo()),
    async playOn() {
      const dealt = () => answerOf(background.ask('dealFrom', [editor.fragment, Math.floor(random() * 2 ** 32)]));
      const game = isCleared(editor.fragment) ? undefined : (ownGame() ?? (await dealt()));
      if (game) play(practiceFrom(game, Infinity, 'given'));
      return game !== undefined;
    },
    close() {
      isClosed = true;
      ask();
    },
  };
}

function isCleared({ cells, mineCount, openEdges }: Fragment): boolean {
  return !openEdges?.length && countClosed(cells) === mineCount;
}
