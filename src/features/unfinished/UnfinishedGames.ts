import { hasAllMovesOf } from '../../history/copies.ts';
import type { GameRecorder, RecorderEvent } from '../../history/GameRecorder.ts';
import { contestOf } from '../../history/origin.ts';
import { Replay } from '../../history/Replay.ts';
import { boardKey } from '../../history/results.ts';
import type { Board, SavedGame } from '../../history/savedGame.ts';
import type { Background } from '../../session/parts/Background.ts';
import { newId } from '../../session/parts/defaults.ts';
import type { MergedGame, OpenGames } from '../../storage/OpenGames.ts';
import { hashOfMoves } from '../../storage/packedGame.ts';
import type { Restarts } from './restarts.ts';
import { saveRestarts } from './restarts.ts';

export interface UnfinishedGame extends Board {
  readonly id: string;
  readonly moveCount: number;
  readonly elapsed: number;
  readonly ranked: boolean;
  /** As in a result. */
  readonly day?: string;
  readonly challenge?: boolean;
  /** When it was last played, in milliseconds since 1970. */
  readonly date: number;
  readonly isOnBoard: boolean;
  /** A text for each row: `#` closed, `F` flagged, `.` open. It has no digits, since the game's clock stands still. */
  readonly picture: readonly string[];
}

const SIGNS = { closed: '#', questioned: '#', flagged: 'F', opened: '.' };

interface UnfinishedTools {
  readonly recorder: GameRecorder;
  readonly openGames: OpenGames;
  readonly background: Background;
  today(): number;
  /** Within a command, puts a game on the board. */
  restore(game: SavedGame): void;
}

/** Lists the games that were left unfinished, puts one back on the board or gives it up, and clears restarts away. */
export class UnfinishedGames {
  /** Whether a new game has just replaced an unfinished one, so that views can offer the way back. */
  isSetAside = false;
  readonly #tools: UnfinishedTools;
  /** The game that was last left in this window. */
  #lastLeft: SavedGame | undefined;
  /** The latest restart, which is kept only here. */
  #restarted: SavedGame | undefined;
  readonly #restarts: Restarts = { version: 1, id: newId(), counts: {} };

  constructor(tools: UnfinishedTools) {
    this.#tools = tools;
    tools.recorder.subscribe((event) => this.#onEvent(event));
  }

  /** If the session begins on a link's untouched board, that link may have replaced a game in the last session. */
  async start(): Promise<void> {
    const { mines, id } = this.#tools.recorder.game;
    if (mines && !id) this.#lastLeft = (await this.#begunGames())[0]?.game;
  }

  /** The latest first, and the one on the board too. */
  list(): Promise<UnfinishedGame[]> {
    return this.#tools.background.enqueue(async () => {
      const all = await this.#begunGames();
      return all.map((kept) => {
        const isOnBoard = this.#isOnBoard(kept.game);
        const { elapsed } = isOnBoard ? this.#tools.recorder : kept.game;
        return { ...describe(kept), id: listedId(kept, all), isOnBoard, elapsed };
      });
    });
  }

  /** Rejects with a RangeError unless the id is that of an unfinished game. */
  async resume(id: string): Promise<void> {
    await this.#resumeChosen((all) => listedGame(id, all).game);
  }

  /** Ends a game as a loss. Rejects as `resume` does. */
  giveUp(id: string): Promise<void> {
    const { openGames, background, today } = this.#tools;
    return background.enqueue(async () => {
      const { game, keys } = listedGame(id, await this.#begunGames());
      // Saved as any other ending is, which tells the other windows. Listing the games then moves it to the archive.
      await openGames.save({ game, ended: true, date: today() }, keys).isStored;
      await openGames.list();
      this.isSetAside = false;
    });
  }

  /** Resumes the game that was last left here, or else the latest other one. Resolves to whether there was one. */
  goBack(): Promise<boolean> {
    return this.#resumeChosen((all) => {
      const left = this.#lastLeft;
      // Neither a restart is stored, nor a game without an id, which has no move of the player's own.
      if (left && (!left.id || left === this.#restarted)) return left;
      const others = all.map(({ game }) => game).filter((game) => !this.#isOnBoard(game));
      return others.find((game) => left && game.id === left.id && hasAllMovesOf(game, left)) ?? others[0];
    });
  }

  #resumeChosen(choose: (all: MergedGame[]) => SavedGame | undefined): Promise<boolean> {
    const { background, restore } = this.#tools;
    return background.enqueue(async () => {
      const chosen = choose(await this.#begunGames());
      // If it is on the board, the list may be a move behind.
      if (chosen && !this.#isOnBoard(chosen)) background.run(() => restore(chosen));
      return chosen !== undefined;
    });
  }

  /** A daily board that was shared from under its cover is stored too, though it has no move. */
  async #begunGames(): Promise<MergedGame[]> {
    return (await this.#tools.openGames.list()).filter(({ game }) => game.moves.length > 0);
  }

  #isOnBoard(game: SavedGame): boolean {
    const { recorder } = this.#tools;
    return game.id !== undefined && game.id === recorder.facts.id && hasAllMovesOf(recorder.game, game);
  }

  #onEvent(event: RecorderEvent): void {
    if (event.kind === 'move') this.isSetAside = false;
    if (event.kind !== 'start') return;
    const { abandoned, isRestart } = event;
    const { game } = this.#tools.recorder;
    if (this.#restarted && game.id === this.#restarted.id) {
      this.#countRestart(this.#restarted, -1);
      this.#restarted = undefined;
    }
    if (abandoned?.id && isRestart) this.#clearAway(abandoned);
    // The offer outlasts one untouched board after another.
    this.isSetAside = (abandoned !== undefined && !isRestart) || (this.isSetAside && game.moves.length === 0);
    const left = this.#lastLeft;
    // A game that is not stored never takes the place of one that is.
    if (abandoned && (abandoned.id || !left?.id)) this.#lastLeft = abandoned;
    if (!abandoned && left && !left.id && hasAllMovesOf(game, left)) this.#lastLeft = undefined;
  }

  #clearAway(restarted: SavedGame): void {
    const { openGames, background } = this.#tools;
    const { store } = openGames;
    this.#restarted = restarted;
    this.#countRestart(restarted, 1);
    void background.enqueue(async () => {
      const copies = await openGames.mergeCopiesOf(restarted.id as string);
      // Another window may have played it on.
      if (copies.some(({ game, ended }) => ended || !hasAllMovesOf(restarted, game))) return;
      const keys = [...copies.flatMap((copy) => copy.keys), ...(await store.keys(`trace/${restarted.id}.`))];
      await Promise.all(keys.map((key) => store.delete(key)));
    });
  }

  #countRestart(game: SavedGame, change: number): void {
    const { openGames, background } = this.#tools;
    const { counts } = this.#restarts;
    counts[boardKey(game)] = (counts[boardKey(game)] ?? 0) + change;
    void background.track(saveRestarts(openGames.store, this.#restarts));
  }
}

function listedGame(id: string, all: readonly MergedGame[]): MergedGame {
  const found = all.find((kept) => listedId(kept, all) === id);
  if (!found) throw new RangeError(`No unfinished game has the id "${id}".`);
  return found;
}

/** Copies that have diverged share the game's id, so a hash of their moves tells them apart. */
function listedId({ game }: MergedGame, all: readonly MergedGame[]): string {
  const hasDiverged = all.filter((other) => other.game.id === game.id).length > 1;
  return `${game.id}${hasDiverged ? `_${hashOfMoves(game)}` : ''}`;
}

function describe({ game, date }: MergedGame): Omit<UnfinishedGame, 'id' | 'isOnBoard' | 'elapsed'> {
  const { rowCount, columnCount, mineCount, kind, ranked } = game;
  const replay = new Replay(game);
  replay.seek(Infinity);
  const picture = replay.model.getRows().map((cells) => cells.map(({ state }) => SIGNS[state]).join(''));
  const board = { rowCount, columnCount, mineCount, kind, ...contestOf(game.origin) };
  return { ...board, moveCount: replay.model.moveCount, ranked, date, picture };
}
