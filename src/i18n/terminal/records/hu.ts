import { numbersIn } from '../../numbers.ts';
import type { RecordsWording } from './en.ts';

const { number, percent } = numbersIn('hu');

export default {
  none: 'Még nincs befejezett játék.',
  columns: ['Hely', 'Másodperc', '3BV', '3BV/s', 'Dátum'],
  played: ({ played, won }) => `Játékok: ${number(played)}   Győzelmek: ${number(won)} (${percent(won / played)})`,
  streaks: ({ currentStreak, bestStreak }) => `Győzelmi sorozat: ${currentStreak}   Leghosszabb: ${bestStreak}`,
  practice: ({ practice }) => `Gyakorló játékok: ${number(practice)}`,
  cannotUse: (folder) => `Az adatmappa nem olvasható vagy nem írható: ${folder}.`,
} satisfies RecordsWording;
