import type { BoardTable } from './en.ts';

const place: BoardTable['place'] = ({ row, column }) => `строка ${row + 1}, столбец ${column + 1}`;
const counted = { rows: 'строк', columns: 'столбцов', mines: 'мин' };

export default {
  board: 'Минное поле',
  fields: { rows: 'Строки', columns: 'Столбцы', mines: 'Мины' },
  newGame: 'Новая игра',
  minesLeft: 'Мины',
  moves: 'Ходы',
  tapsMark: 'Касание ставит метку',
  place,
  looks: {
    closed: 'закрыта',
    opened: 'пусто',
    flagged: 'флажок',
    questioned: 'знак вопроса',
    mine: 'мина',
    exploded: 'взорвавшаяся мина',
    wrongFlag: 'ошибочный флажок',
  },
  edges: { top: 'Верхний край', bottom: 'Нижний край', left: 'Левый край', right: 'Правый край' },
  won: 'Победа! Все безопасные клетки открыты.',
  lost: ({ mine, wrongFlag }) =>
    `Поражение: вы попали на мину (${place(mine)}).${wrongFlag ? ` Ошибочный флажок: ${place(wrongFlag)}.` : ''}`,
  badSetting: ({ field, min, max }) => `Число ${counted[field]} должно быть целым, от ${min} до ${max}.`,
} satisfies BoardTable;
