import type { Keeper } from '../features/saving/Autosave.ts';
import type { KeptGames } from '../session/Session.ts';
import type { OpenGames } from '../storage/OpenGames.ts';

/** The session's questions to the store. Each waits for the keeping of what was played before it was asked. */
export function keptGames(keeper: Keeper, games: OpenGames, today: () => number): KeptGames {
  const history: KeptGames['history'] = () =>
    keeper.inTurn(async () => (await import('../features/records/records.ts')).readHistory(games));
  return {
    history,
    async records() {
      const [kept, { recordsOf }] = await Promise.all([history(), import('../features/records/records.ts')]);
      return { boards: recordsOf(kept) };
    },
    unfinishedGames: () =>
      keeper.inTurn(async () => {
        const [kept, { describeGames }] = await Promise.all([
          games.list(),
          import('../features/unfinished/UnfinishedGames.ts'),
        ]);
        return describeGames(kept, (game) => keeper.isOnBoard(game));
      }),
    async resume(id) {
      const { listedId } = await import('../features/unfinished/UnfinishedGames.ts');
      const isKept = await keeper.resume((all) => all.find((kept) => listedId(kept, all) === id));
      if (!isKept) throw new RangeError(`No unfinished game has the id "${id}".`);
    },
    calendar: () =>
      keeper.inTurn(async () =>
        (await import('../features/daily/calendar.ts')).calendarOf(await games.archive.results(), today()),
      ),
    goBack: () => keeper.goBack(),
    exportBackup: (write) =>
      keeper.inTurn(async () => (await import('../features/backup/backup.ts')).exportBackup(games, today(), write)),
    async importBackup(file) {
      const outcome = await keeper.inTurn(async () =>
        (await import('../features/backup/backup.ts')).importBackup(games, file),
      );
      // The file may have the game on the board further on.
      await keeper.sync();
      return outcome;
    },
  };
}
