import board from '../board/ru.ts';
import { explainer } from './causes.ts';
import type { FormatWording } from './en.ts';

const COUNTS = { rows: 'строк', columns: 'столбцов', mines: 'мин' };

export default {
  explain: explainer(
    {
      empty: () => 'Файл пуст.',
      tooLarge: ({ megabytes }) => `Файл слишком велик: допускается не больше ${megabytes} МБ.`,
      unknownFormat: () =>
        'Это не поле и не повтор в известном игре формате. Она читает сетки из знаков * и ., MBF, ABF, .mine, RAWVF, AVF и собственные сохранения.',
      unsupported: ({ format }) => `Повторы в формате ${format} не поддерживаются. Подойдут AVF из Arbiter и RAWVF.`,
      cutShort: () => 'Данные кончаются слишком рано; возможно, они обрезаны.',
      extraBytes: () => 'После последней мины есть лишние данные; возможно, число мин указано неверно.',
      badSize: ({ max }) => `Число строк и столбцов должно быть от 1 до ${max}.`,
      badMineCount: ({ found }) =>
        found === 0 ? 'На поле нет мин.' : `Поле слишком мало для такого числа мин (${found}): безопасных клеток нет.`,
      mineOffBoard: (mine) => `Мина (${board.place(mine)}) находится за пределами поля.`,
      mineTwice: (mine) => `Мина (${board.place(mine)}) указана дважды.`,
      disagrees: ({ field, stated, found }) => `Указанное число ${COUNTS[field]} — ${stated}, а на поле их ${found}.`,
      raggedRow: ({ expected, found }) => `Длина этой строки — ${found}, а должна быть ${expected}.`,
      badCell: ({ text, signs }) => `«${text}» — не клетка. Клетка обозначается одним из знаков: ${signs}`,
      emptyCell: () => 'Одна из клеток не заполнена. Поставьте знак в каждую клетку.',
      wrongDigit: (cell) => `Число (${board.place(cell)}) не совпадает с минами вокруг него.`,
      noNumbers: () =>
        'Без чисел знак # может быть и закрытой клеткой, и миной. Пишите мины как * или добавьте открытые числа.',
      totalUnknown: () => 'Для этого формата нужны число мин и поле целиком.',
      badHex: ({ text }) => `«${text}» — не шестнадцатеричная цифра.`,
      badStart: ({ text }) => `Начальная клетка «${text}» не задаёт строку и столбец этого поля.`,
      badCode: () => 'Код повреждён или неполон. Скопируйте его целиком ещё раз.',
      noBoard: () => 'Нет поля: после строки «Board:» должны идти ряды из знаков * и 0.',
      badLine: ({ text }) => `Не удалось разобрать «${text}».`,
      badEvent: () => 'Это не событие мыши; повтор повреждён.',
      otherRules: ({ text }) => `Партия сыграна по другим правилам («${text}»), поэтому её нельзя воспроизвести.`,
      backup: () => 'Это резервная копия многих партий, а не одна партия. Загрузите её командой «Импорт».',
      notJson: () => 'Сохранённая партия не является корректным JSON или обрезана.',
      newer: () => 'Файл создан более новой версией игры. Обновите игру, чтобы открыть его.',
      damagedGame: ({ path }) => `Сохранённая партия повреждена (${path}).`,
      minesUnknown: () => 'Для этого формата нужно расположение мин, а оно неизвестно.',
    },
    {
      line: (line, sentence) => `Строка ${line}. ${sentence}`,
      offset: (offset, sentence) => `Смещение ${offset}. ${sentence}`,
    },
  ),
  note: (note) =>
    note.code === 'takenAsClosed'
      ? `Знак «${note.sign}» прочитан как закрытая клетка. Надёжнее писать #.`
      : {
          onesAreMines: 'Единицы не считают звёздочки вокруг себя, поэтому и *, и 1 прочитаны как мины.',
          noLabels: 'Первая строка или столбец похожи на нумерацию, но прочитаны как часть поля.',
        }[note.code],
  needsEnding: (endings) => `У нового файла должно быть одно из расширений: ${endings}.`,
  headings: {
    file: 'Файл',
    size: 'Размер',
    mines: 'Мины',
    openings: 'Проёмы',
    outcome: 'Исход',
    seconds: 'Секунды',
    left: 'ЛКМ',
    right: 'ПКМ',
    chords: 'Аккорды',
    efficiency: 'КПД',
    player: 'Игрок',
  },
  outcomes: { won: 'победа', lost: 'поражение', unfinished: 'не окончена' },
} satisfies FormatWording;
