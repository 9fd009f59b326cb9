/**
 * Adds finished games from outside, from replays and backups alike, and mends those that the store has in part. An
 * imported game's id is `import-CONTENT-OUTCOME`, so imports that run at once write the same entries and double nothing.
 */
import { momentOf } from '../history/days.ts';
import type { Result } from '../history/results.ts';
import type { SavedGame } from '../history/savedGame.ts';
import type { Trace } from '../history/trace.ts';
import { gameIdOf, identityOf } from './Archive.ts';
import type { KeptGames } from './KeptGames.ts';
import { hashOfMines, hashOfMoves } from './packedGame.ts';
import { resultFormat } from './schemas.ts';
import { type PackedTrace, readTrace, saveTrace, traceKeys } from './traces.ts';

/** Times are left out, since each format rounds them in its own way. */
export const contentOf = (game: SavedGame): string => `${hashOfMines(game)}x${hashOfMoves(game)}`;

/** A finished game, as a backup or a replay has it. */
export interface FinishedGame {
  readonly result: Result;
  readonly replay?: SavedGame;
  readonly trace?: Trace;
}

/** The same, with its trace ready to be stored. */
export type OfferedGame = Omit<FinishedGame, 'trace'> & { readonly trace?: PackedTrace };

/** `mended`: the store had the game, and now has a part that was damaged, or a better name or date. */
export type Addition = 'added' | 'mended' | 'known' | 'notStored';

/** What the store held when an import began, and what that has added since. */
export class Intake {
  readonly #kept: KeptGames;
  /** By `identityOf`. */
  readonly #results = new Map<string, Result>();
  /** Of the imported games that it has stored, it holds only the ids: there may be any number of them. */
  readonly #importedIds = new Map<string, string>();
  /** The games that were played here, by their 3BV and time, since their ids say nothing of their content. */
  readonly #playedHere = new Map<string, Result[]>();
  /** The stored traces, apart from those that it has stored itself. */
  readonly #traceKeys: Map<string, string[]>;
  /** The games that are on their way into the store, by `identityOf`. A second copy waits for the first. */
  readonly #adding = new Map<string, Promise<Addition>>();
  #hasChangedImports = false;

  static async open(kept: KeptGames): Promise<Intake> {
    return new Intake(kept, await kept.archive.results(), await traceKeys(kept.store));
  }

  private constructor(kept: KeptGames, results: readonly Result[], traces: Map<string, string[]>) {
    this.#kept = kept;
    this.#traceKeys = traces;
    for (const result of results) this.#note(result);
  }

  resultPlayedHere(id: string): Result | undefined {
    return this.#results.get(id);
  }

  /** Adds a game, or whatever the store lacks of it. `revise` gives the result that a known game is to have. */
  async add(offered: OfferedGame, revise = (known: Result): Result => known): Promise<Addition> {
    const identity = identityOf(offered.result);
    while (this.#adding.has(identity)) await this.#adding.get(identity);
    const adding = this.#add(offered, revise).finally(() => this.#adding.delete(identity));
    this.#adding.set(identity, adding);
    return adding;
  }

  async #add(offered: OfferedGame, revise: (known: Result) => Result): Promise<Addition> {
    const { store, archive } = this.#kept;
    const { imported } = offered.result;
    if (imported && (await this.#wasPlayedHere(offered))) return 'known';
    const identity = identityOf(offered.result);
    const known = imported ? await this.#importedResult(identity) : this.resultPlayedHere(identity);
    const result = known ? revise(known) : offered.result;
    if (!imported) this.#note(result);
    const id = gameIdOf(result);
    const stored = known && (await archive.replay(result.id));
    const game = stored ?? offered.replay;
    const traces = this.#traceKeys.get(id) ?? (known && [`trace/${id}.whole`]);
    const lacksTrace = offered.trace && !(await readTrace(store, traces));
    if (lacksTrace) {
      this.#traceKeys.delete(id);
      if (!(await saveTrace(store, id, 'whole', offered.trace))) return 'notStored';
    }
    if (result === known && game === stored) return lacksTrace ? 'mended' : 'known';
    if (known && result !== known) this.#hasChangedImports = true;
    if (!(await archive.put({ result, game: game && describedAs(result, { ...game, id }) }))) return 'notStored';
    if (imported) this.#importedIds.set(identity, result.id);
    return known ? 'mended' : 'added';
  }

  async #importedResult(content: string): Promise<Result | undefined> {
    const id = this.#importedIds.get(content);
    return id ? this.#kept.store.read(`result/${id}`, resultFormat) : this.#results.get(content);
  }

  /** The imported copies of games that have since come in as the player's own. They go, so that none counts twice. */
  async dropCopiesOf(games: readonly FinishedGame[]): Promise<void> {
    const { store, archive } = this.#kept;
    const pairs: { key: string; copy: Result }[] = [];
    for (const { result, replay } of games) {
      const copy = replay && !result.imported && (await this.#importedResult(contentOf(replay)));
      if (copy) pairs.push({ key: `moves/${result.id}`, copy });
    }
    if (pairs.length > 0 && (await store.flush(pairs.map(({ key }) => key))))
      await archive.removeImports(pairs.map(({ copy }) => copy));
  }

  async close(): Promise<void> {
    if (this.#hasChangedImports) await this.#kept.archive.noteChangedImports();
  }

  #note(result: Result): void {
    const isNew = !this.#results.has(identityOf(result));
    this.#results.set(identityOf(result), result);
    if (!isNew || result.imported) return;
    const alike = this.#playedHere.get(likenessOf(result)) ?? [];
    alike.push(result);
    this.#playedHere.set(likenessOf(result), alike);
  }

  async #wasPlayedHere({ result }: OfferedGame): Promise<boolean> {
    const candidates = this.#playedHere.get(likenessOf(result)) ?? [];
    const games = await Promise.all(candidates.map(({ id }) => this.#kept.archive.replay(id)));
    return games.some((game) => game && contentOf(game) === identityOf(result));
  }
}

const likenessOf = ({ bbbv, time }: Result): string => `${bbbv}/${time}`;

/** An imported game, with the name, the mode and the wall time that its result has. */
function describedAs({ kind, date, imported }: Result, game: SavedGame): SavedGame {
  if (!imported) return game;
  // A result of an earlier release does not have its game's mode.
  const { player, mode = game.mode, wallTime } = imported;
  return { ...game, kind, player, mode, wallTime, date: wallTime ? momentOf(`${wallTime}Z`) : game.date && date };
}
