/** Opens the viewers: the parts of a session that a view asks for, uses for a while, and closes. */
import { viewDrill, viewPatternBook } from '../features/drills/viewers.ts';
import { EditorModel } from '../features/editor/EditorModel.ts';
import { keptEditor } from '../features/editor/keptEditor.ts';
import { viewPosition } from '../features/editor/PositionViewer.ts';
import { viewLibrary } from '../features/library/LibraryViewer.ts';
import { viewProgress } from '../features/progress/ProgressViewer.ts';
import { type ReplayViewer, viewReplay } from '../features/replay/ReplayViewer.ts';
import { viewTutorial } from '../features/tutorial/TutorialViewer.ts';
import type { PositionContent } from '../formats/Content.ts';
import type { SavedGame } from '../history/savedGame.ts';
import type { KeptGames } from '../storage/KeptGames.ts';
import type { Background } from './parts/Background.ts';
import type { LiveGame } from './parts/LiveGame.ts';
import type { Session } from './Session.ts';
import type { SolverJobs } from './solverJobs.ts';

interface ViewerTools {
  readonly game: LiveGame;
  readonly kept: KeptGames;
  readonly background: Background<SolverJobs>;
  now(): number;
  today(): number;
  random(): number;
  /** Puts a game on the board. */
  play(game: SavedGame): void;
  onImported(): unknown;
}

export function createViewers({ game, kept, background, now, today, random, play, onImported }: ViewerTools) {
  const { enqueue, run } = background;
  const libraryTools = { kept, background, today, onImported };
  const reopenEditor = keptEditor(kept.store, background);

  /** A viewer that has a board of its own pauses the game until it is closed. */
  function inFront<Viewer extends object>(viewer: Viewer & { close?(): void }): Viewer & { close(): void } {
    run(() => game.viewers.add(viewer));
    function close(): void {
      viewer.close?.();
      run(() => game.viewers.delete(viewer));
    }
    return { ...viewer, close };
  }

  const viewEditor = (editor: EditorModel) => inFront(viewPosition(editor, { background, random, play }));
  const editorOf = (content: PositionContent) => viewEditor(new EditorModel({ fragment: content.position, content }));

  async function replayOf(saved: SavedGame): Promise<ReplayViewer> {
    return inFront(await enqueue(() => viewReplay(saved, { store: kept.store, background, now, play })));
  }

  const openers = {
    async openReplay(id?: string) {
      const saved = id === undefined ? game.model.hasEnded() && game.recorder.game : await kept.archive.replay(id);
      return saved ? replayOf(saved) : undefined;
    },
    openEditor: async () => viewEditor(await reopenEditor()),
    openTutorial: async () => inFront(viewTutorial()),
    openProgress: (filter) => enqueue(() => viewProgress(libraryTools, filter)),
    openLibrary: (filter) => enqueue(() => viewLibrary(libraryTools, filter)),
    async openDrill(topic) {
      // A round is made from the player's games, so it waits until the last one is stored.
      await background.queueDrained();
      return inFront(await viewDrill({ kept, background, now, today, random }, topic));
    },
    openPatternBook: async () => inFront(await viewPatternBook(background)),
  } satisfies Partial<Session>;

  return { openers, editorOf, replayOf };
}
