import { measureGame } from '../history/figures.ts';
import type { GameRecorder } from '../history/GameRecorder.ts';
import type { Result } from '../history/results.ts';
import type { SavedGame } from '../history/savedGame.ts';
import type { GameSettings } from '../model/settings.ts';
import { Archive } from './Archive.ts';
import type { CheckedStore } from './CheckedStore.ts';
import { savedGameFormat } from './schemas.ts';

interface HistoryTools {
  /** Milliseconds since 1970. */
  today(): number;
  /** Told of all work on the store, so that it can be waited for. */
  track(task: Promise<unknown>): unknown;
  /** Puts a game on the board. */
  restore(game: SavedGame): void;
  /** Told when a finished game has been kept, with its place among the best times if it took one. */
  onRecorded(game: SavedGame, place: number | undefined): void;
}

interface KeptGames {
  unfinishedGames(): Promise<(Required<GameSettings> & { id: string; moveCount: number })[]>;
  resume(id: string): Promise<void>;
  /** Oldest first, and with the game that has only just ended. */
  results(): Promise<Result[]>;
  /** Goes back to the last game that was left unfinished. Returns whether there was one. */
  goBack(): Promise<boolean>;
  /** To be called on coming back to a tab, before it saves over what another tab has saved meanwhile. */
  catchUp(): Promise<void>;
}

/** Resumes the saved game, if there is one. From then on, saves every change and keeps every finished game. */
export async function keepHistory(
  recorder: GameRecorder,
  store: CheckedStore,
  tools: HistoryTools,
): Promise<KeptGames> {
  const archive = new Archive(store);
  // Both are read now, so that one which is damaged or too new is found before it could be written over.
  let [saved, previous] = await readOpenGames(store);
  let isGoingBack = false;
  let recording = Promise.resolve();
  if (saved) {
    recorder.restore(saved);
    // The program may have been closed between saving the last move and keeping the result.
    if (saved.id && !isUnderWay(saved)) tools.track(record(saved));
  }

  function record(game: SavedGame): Promise<void> {
    const date = tools.today();
    // One after another, so that each takes its place among all those before it.
    recording = recording.catch(() => {}).then(async () => tools.onRecorded(game, await archive.record(game, date)));
    return recording;
  }

  function setAside(game: SavedGame): void {
    previous = game;
    tools.track(store.write('previous-game', game));
  }

  recorder.subscribe((event) => {
    if (event.kind === 'resume') return;
    const { game } = recorder;
    if (event.kind === 'finish') return tools.track(record(game));
    if (event.kind === 'start') {
      if (game.id === previous?.id) previous = undefined;
      if (event.abandoned) setAside(event.abandoned);
    } else if (previous?.ranked && !game.ranked && hasSameMines(game, previous)) {
      // A stray retry can be undone in full. Once the retry is played, it tells of the mines of the game set aside.
      setAside({ ...previous, ranked: false });
    }
    saved = game;
    tools.track(store.write('game', game));
  });

  async function goBack(): Promise<boolean> {
    if (isGoingBack) return true;
    isGoingBack = true;
    const game = await store.read('previous-game', savedGameFormat);
    // It is taken out, so that a game cannot be lost and then be played again from before the loss.
    await store.delete('previous-game', savedGameFormat);
    isGoingBack = false;
    if (game) tools.restore(game);
    return game !== undefined;
  }

  async function catchUp(): Promise<void> {
    const ours = saved;
    const theirs = await store.read('game', savedGameFormat);
    if (!theirs?.id) return;
    if (theirs.id !== ours?.id) {
      if (isUnderWay(theirs)) setAside(theirs);
    } else if (theirs.moves.length > ours.moves.length) tools.restore(theirs);
    else if (!theirs.ranked) recorder.markPractice();
  }

  async function unfinishedGames(): ReturnType<KeptGames['unfinishedGames']> {
    const games = [recorder.game, await store.read('previous-game', savedGameFormat)].filter(
      (game) => game !== undefined,
    );
    return games.filter(isUnderWay).map(({ id = '', rowCount, columnCount, mineCount, moves }) => {
      return { id, rowCount, columnCount, mineCount, moveCount: moves.filter(({ kind }) => kind !== 'mark').length };
    });
  }

  async function resume(id: string): Promise<void> {
    if (!(await unfinishedGames()).some((game) => game.id === id))
      throw new RangeError(`No unfinished game is "${id}".`);
    if (id !== recorder.facts.id) await goBack();
  }

  return { results: () => recording.then(() => archive.results()), unfinishedGames, resume, goBack, catchUp };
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
