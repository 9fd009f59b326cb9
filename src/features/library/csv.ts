import type { Cause } from '../../coach/causes.ts';
import { csvText } from '../../formats/text.ts';
import { withRates } from '../../history/figures.ts';
import { levelOf, type Result } from '../../history/results.ts';
import { isoDate } from '../../session/parts/defaults.ts';

/** A line for each game, for a spreadsheet. */
export function resultsCsv(results: readonly Result[], causes: Record<string, Cause>): string {
  const lines = results
    .map(withRates)
    .map((game) => [
      isoDate(game.date),
      levelOf(game) ?? 'custom',
      game.rowCount,
      game.columnCount,
      game.mineCount,
      game.kind,
      game.won ? 'won' : 'lost',
      game.ranked,
      game.seconds,
      game.bbbv,
      game.solvedBbbv,
      game.clicks,
      game.speed?.toFixed(3),
      game.efficiency?.toFixed(3),
      causes[game.id],
      ...[game.imported?.player, game.imported?.source].map((text) => text && csvText(text)),
      game.flagless,
      game.stopped ?? false,
      game.id,
    ]);
  const head =
    'date,level,rows,columns,mines,kind,outcome,ranked,seconds,3bv,solved_3bv,clicks,3bv_per_s,efficiency,cause,player,source,flagless,stopped,id';
  return [head, ...lines, ''].join('\r\n');
}
