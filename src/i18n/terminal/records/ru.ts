import { numbersIn } from '../../numbers.ts';
import type { RecordsWording } from './en.ts';

const { number, percent } = numbersIn('ru');

export default {
  none: 'Законченных игр пока нет.',
  columns: ['Место', 'Секунды', '3BV', '3BV/с', 'Дата'],
  played: ({ played, won }) => `Игр: ${number(played)}   Побед: ${number(won)} (${percent(won / played)})`,
  streaks: ({ currentStreak, bestStreak }) => `Серия побед: ${currentStreak}   Самая длинная: ${bestStreak}`,
  practice: ({ practice }) => `Тренировочных игр: ${number(practice)}`,
  cannotUse: (folder) => `Папка данных ${folder} недоступна для чтения или записи.`,
} satisfies RecordsWording;
