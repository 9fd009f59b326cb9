import { Archive } from './Archive.ts';
import type { CheckedStore } from './CheckedStore.ts';
import type { GameRecorder } from './GameRecorder.ts';
import { type SavedGame, savedGameFormat } from './savedGame.ts';

export interface HistoryTools {
  /** Milliseconds since 1970. */
  today(): number;
  /** Told when a finished game has been kept, with its place among the best times if it took one. */
  onRecorded(game: SavedGame, place: number | undefined): void;
}

/** Resumes the saved game, if there is one. From then on, saves every change and keeps every finished game. */
export async function keepHistory(recorder: GameRecorder, store: CheckedStore, tools: HistoryTools): Promise<void> {
  const archive = new Archive(store);
  const record = async (game: SavedGame): Promise<void> =>
    tools.onRecorded(game, await archive.record(game, tools.today()));

  // Both are read now, so that one which is damaged or too new is found before it could be written over.
  const [saved, waiting] = await Promise.all(['game', 'previous-game'].map((key) => store.read(key, savedGameFormat)));
  if (saved) {
    recorder.restore(saved);
    // The program may have been closed between saving the last move and keeping the result.
    if (recorder.hasEnded) void archive.record(saved, tools.today());
  }

  let previous = waiting;
  function setAside(game: SavedGame): void {
    previous = game;
    void store.write('previous-game', game);
  }

  recorder.subscribe((event) => {
    const { game } = recorder;
    if (event.kind === 'start' && game.id === previous?.id) previous = undefined;
    if (event.kind === 'start' && event.abandoned) setAside(event.abandoned);
    // A stray retry can be undone in full. Once the retry is played, it tells of the mines of the game set aside.
    if (previous?.ranked && game.id && !game.ranked && hasSameMines(game, previous))
      setAside({ ...previous, ranked: false });
    void (event.kind === 'finish' ? record(game) : store.write('game', game));
  });
}

function hasSameMines({ mines = [] }: SavedGame, { mines: others = [] }: SavedGame): boolean {
  return (
    mines.length === others.length &&
    mines.every(({ row, column }, index) => row === others[index].row && column === others[index].column)
  );
}

/** Goes back to the last game that was left unfinished. Returns whether there was one. */
export async function returnToPreviousGame(recorder: GameRecorder, store: CheckedStore): Promise<boolean> {
  const previous = await store.read('previous-game', savedGameFormat);
  if (!previous) return false;
  // It is taken out, so that a game cannot be lost and then be played again from before the loss.
  await store.delete('previous-game', savedGameFormat);
  recorder.restore(previous);
  return true;
}
