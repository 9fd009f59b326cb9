import { speedOf } from '../history/figures.ts';
import { bestTimes, groupByBoard, type RankedResult, type Result, statisticsOf } from '../history/results.ts';
import { toSeconds } from '../history/Stopwatch.ts';
import { type Language, loadWording } from '../i18n/language.ts';
import { numbersIn } from '../i18n/numbers.ts';
import { gameTranslations } from '../i18n/terminal/game/index.ts';
import { recordsTranslations } from '../i18n/terminal/records/index.ts';
import { boardName } from './boardName.ts';
import { table } from './text.ts';

/** The statistics and the best times of each board, as lines of text. Takes the results oldest first. */
export async function recordTables(results: readonly Result[], language: Language): Promise<string[]> {
  const wording = await loadWording(recordsTranslations, language);
  if (results.length === 0) return [wording.none];
  const gameWording = await loadWording(gameTranslations, language);
  const { number } = numbersIn(language);
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium' });
  const row = (record: RankedResult): string[] => {
    const speed = speedOf(record);
    const figures = [number(toSeconds(record.time), 2), number(record.bbbv), speed ? number(speed, 2) : '-'];
    return [String(record.rank), ...figures, dates.format(record.date)];
  };

  const blocks = groupByBoard(results).map((group) => {
    const statistics = statisticsOf(group);
    const records = bestTimes(group);
    const lines = [
      ...(statistics.played > 0 ? [wording.played(statistics), wording.streaks(statistics)] : []),
      ...(statistics.practice > 0 ? [wording.practice(statistics)] : []),
      ...(records.length > 0 ? ['', ...table([wording.columns, ...records.map(row)], 'rrrr')] : []),
    ];
    return ['', boardName(group[0], gameWording), ...lines.map((line) => line && `  ${line}`)];
  });
  return blocks.flat().slice(1);
}
