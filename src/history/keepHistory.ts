import { Archive } from './Archive.ts';
import type { CheckedStore } from './CheckedStore.ts';
import { measureGame } from './figures.ts';
import type { GameRecorder } from './GameRecorder.ts';
import { type SavedGame, savedGameFormat } from './savedGame.ts';

interface HistoryTools {
  /** Milliseconds since 1970. */
  today(): number;
  /** Told when a finished game has been kept, with its place among the best times if it took one. */
  onRecorded(game: SavedGame, place: number | undefined): void;
}

export interface History {
  /** Goes back to the last game that was left unfinished. Returns whether there was one. */
  goBack(): Promise<boolean>;
  /** To be called on coming back to a tab, before it saves over what another tab has saved meanwhile. */
  catchUp(): Promise<void>;
}

/** Resumes the saved game, if there is one. From then on, saves every change and keeps every finished game. */
export async function keepHistory(recorder: GameRecorder, store: CheckedStore, tools: HistoryTools): Promise<History> {
  const archive = new Archive(store);
  // Both are read now, so that one which is damaged or too new is found before it could be written over.
  let [saved, previous] = await readOpenGames(store);
  let isGoingBack = false;
  if (saved) {
    recorder.restore(saved);
    // The program may have been closed between saving the last move and keeping the result.
    if (recorder.hasEnded) void archive.record(saved, tools.today());
  }

  function setAside(game: SavedGame): void {
    previous = game;
    void store.write('previous-game', game);
  }

  recorder.subscribe(async (event) => {
    if (event.kind === 'resume') return;
    const { game } = recorder;
    if (event.kind === 'finish') return tools.onRecorded(game, await archive.record(game, tools.today()));
    if (event.kind === 'start') {
      if (game.id === previous?.id) previous = undefined;
      if (event.abandoned) setAside(event.abandoned);
    } else if (previous?.ranked && !game.ranked && hasSameMines(game, previous)) {
      // A stray retry can be undone in full. Once the retry is played, it tells of the mines of the game set aside.
      setAside({ ...previous, ranked: false });
    }
    saved = game;
    await store.write('game', game);
  });

  async function goBack(): Promise<boolean> {
    if (isGoingBack) return true;
    isGoingBack = true;
    const game = await store.read('previous-game', savedGameFormat);
    // It is taken out, so that a game cannot be lost and then be played again from before the loss.
    await store.delete('previous-game', savedGameFormat);
    isGoingBack = false;
    if (game) playOn(game);
    return game !== undefined;
  }

  async function catchUp(): Promise<void> {
    const ours = saved;
    const theirs = await store.read('game', savedGameFormat);
    if (!theirs?.id) return;
    if (theirs.id !== ours?.id) {
      if (isUnderWay(theirs)) setAside(theirs);
    } else if (theirs.moves.length > ours.moves.length) playOn(theirs);
    else if (!theirs.ranked) recorder.markPractice();
  }

  /** The board is on show again, so its clock must not wait for the next move. */
  function playOn(game: SavedGame): void {
    recorder.restore(game);
    recorder.resume();
  }

  return { goBack, catchUp };
}

/** The game on the board, and the previous game. */
export function readOpenGames(store: CheckedStore): Promise<(SavedGame | undefined)[]> {
  return Promise.all(['game', 'previous-game'].map((key) => store.read(key, savedGameFormat)));
}

export function isUnderWay(game: SavedGame): boolean {
  return game.id !== undefined && measureGame(game).outcome === 'unfinished';
}

function hasSameMines({ mines = [] }: SavedGame, { mines: others = [] }: SavedGame): boolean {
  return (
    mines.length === others.length &&
    mines.every(({ row, column }, index) => row === others[index].row && column === others[index].column)
  );
}
