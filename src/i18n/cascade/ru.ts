import board from '../board/ru.ts';
import commands from '../commands/ru.ts';
import { numbersIn } from '../numbers.ts';
import type { CascadeWording } from './en.ts';

const { plural } = numbersIn('ru');
const counted = { rows: 'строк', columns: 'столбцов', colours: 'цветов' };
const cleared = (count: number): string =>
  plural(count, { one: 'Убрана # группа.', few: 'Убраны # группы.', other: 'Убрано # групп.' });

export default {
  title: 'Каскад',
  board: 'Самоцветы',
  fields: { rows: board.fields.rows, columns: board.fields.columns, colours: 'Цвета' },
  newGame: board.newGame,
  combo: 'Комбо',
  bestCombo: 'Рекорд',
  place: board.place,
  edges: board.edges,
  gems: [
    'красный круг',
    'синий квадрат',
    'жёлтая звезда',
    'зелёный треугольник',
    'фиолетовый ромб',
    'белый крест',
    'оранжевый шестиугольник',
    'розовое сердце',
  ],
  invitation: 'Поменяйте местами любые две клетки, чтобы соединить три одного цвета.',
  selected: (gem) => `Выбрано: ${gem}. Выберите вторую клетку.`,
  outcome: (combo, newBest) =>
    combo === 0 ? 'Клетки поменялись местами, но группы нет.' : `${cleared(combo)}${newBest ? ' Новый рекорд!' : ''}`,
  badSetting: ({ field, min, max }) => `Число ${counted[field]} должно быть целым, от ${min} до ${max}.`,

  welcome: 'Введите команду, например «swap 1 2 3 4» или «help».',
  wave: (number, groups) => `Волна ${number}: ${groups}`,
  moreWaves: (count) => plural(count, { one: '… и ещё # волна', few: '… и ещё # волны', other: '… и ещё # волн' }),
  help: [
    'swap R C R C   поменять местами любые две клетки: строка и столбец каждой',
    'new            новая игра; «new 8x12 5» задаёт число строк, столбцов и цветов',
    'help           этот список',
    'quit           выйти',
    'Три и более одинаковых букв, соединённых сторонами в любую фигуру, исчезают.',
    'Достаточно первой буквы, например «s 1 2 3 4».',
  ],
  unknown: 'Ожидалась команда, например «swap 1 2 3 4». Список команд: «help».',
  needsCells: 'Ожидались строка и столбец каждой из двух клеток, например «swap 1 2 3 4».',
  needsSettings: 'Ожидалось число строк, столбцов и цветов, например «new 8x12 5».',
  sameCell: 'Ожидались две разные клетки.',
  offBoard: commands.offBoard,
} satisfies CascadeWording;
