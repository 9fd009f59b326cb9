import { numbersIn } from '../../numbers.ts';
import type { RecordsWording } from './en.ts';

const { number, percent } = numbersIn('ja');

export default {
  none: '終了したゲームはまだありません。',
  columns: ['順位', '秒', '3BV', '3BV/s', '日付'],
  played: ({ played, won }) => `プレイ数: ${number(played)}   クリア: ${number(won)} (${percent(won / played)})`,
  streaks: ({ currentStreak, bestStreak }) => `連勝: ${currentStreak}   最多連勝: ${bestStreak}`,
  practice: ({ practice }) => `練習: ${number(practice)}`,
  cannotUse: (folder) => `データフォルダー ${folder} を読み書きできません。`,
} satisfies RecordsWording;
