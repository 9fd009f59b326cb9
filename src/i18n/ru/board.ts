import type english from '../en/board.ts';

const place: typeof english.board.place = ({ row, column }) => `строка ${row + 1}, столбец ${column + 1}`;
const counted = { rows: 'строк', columns: 'столбцов', mines: 'мин' };

export default {
  board: {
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
  },

  typed: {
    help: [
      'open R C     открыть клетку в строке R, столбце C',
      'flag R C     следующая метка: флажок, знак вопроса, ничего',
      'chord R C    открыть клетки вокруг числа, у которого стоят все флажки',
      'new          новая игра; можно «new expert» или «new 8x8 10»',
      'retry        то же поле ещё раз',
      'help         этот список',
      'quit         выйти',
    ],
    shortcuts: 'Достаточно первой буквы, например «o 3 4»; для справки введите «?».',
    unknown: 'Ожидалась команда, например «open 3 4». Список команд: «help».',
    needsCell: (name) => `Ожидались строка и столбец, например «${name} 3 4».`,
    needsNothing: (name) => `После «${name}» ничего писать не нужно.`,
    needsSettings: 'Ожидался уровень или число строк, столбцов и мин, например «new expert» или «new 8x8 10».',
    offBoard: ({ rowCount, columnCount }) => `Ожидались строка от 1 до ${rowCount} и столбец от 1 до ${columnCount}.`,
    ended: 'Эта игра окончена. Введите «new» или «retry».',
    flagged: 'На этой клетке флажок. Сначала снимите его командой «flag».',
    alreadyOpen: 'Эта клетка уже открыта.',
    noChord: 'Для аккорда нужно открытое число, ровно столько же флажков рядом и хотя бы одна закрытая клетка.',
  },
} satisfies typeof english;
