import type { BoardHistory, History } from '../../app/records.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { boardName } from './boardName.ts';
import type { PlayTables } from './playTables.ts';
import { table } from './width.ts';

/** The statistics and the best times of each board, as lines of text. */
export function recordTables({ boards, lastExport }: History, playWording: PlayTables): string[] {
  const { language, records: wording } = playWording;
  if (boards.length === 0) return [wording.none];
  const { number } = numbersIn(language);
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium' });
  const row = ({ rank, seconds, bbbv, speed, date }: BoardHistory['bestTimes'][number]): string[] => {
    return [String(rank), number(seconds, 2), number(bbbv), speed ? number(speed, 2) : '-', dates.format(date)];
  };

  const blocks = boards.map((board) => {
    const lines = [
      ...(board.played > 0 ? [wording.played(board), wording.streaks(board)] : []),
      ...(board.practice > 0 ? [wording.practice(board)] : []),
      ...(board.imported > 0 ? [wording.imported(board)] : []),
      ...(board.bestTimes.length > 0 ? ['', ...table([wording.columns, ...board.bestTimes.map(row)], 'rrrr')] : []),
    ];
    return ['', boardName(board, playWording), ...lines.map((line) => line && `  ${line}`)];
  });
  const exported = lastExport === undefined ? [] : ['', playWording.lastExport(dates.format(lastExport))];
  return [...blocks.flat().slice(1), ...exported];
}
