import type english from '../en/games.ts';
import { explainer } from '../explainer.ts';
import { numbersIn } from '../numbers.ts';
import bareGame from './board.ts';

const { number, plural } = numbersIn('ru');
const { board } = bareGame;
const COUNTS = { rows: 'строк', columns: 'столбцов', mines: 'мин' };

export default {
  backup: {
    export: 'Экспорт…',
    import: 'Импорт…',
    imported({ added, unfinished, dropped, isWhole }) {
      const sentences = [
        added > 0 &&
          plural(added, { one: 'Добавлена # партия.', few: 'Добавлены # партии.', other: 'Добавлено # партий.' }),
        unfinished > 0 && `Добавлено незаконченных партий: ${number(unfinished)}.`,
        dropped > 0 && `Из-за предела удалено незаконченных партий: ${number(dropped)}.`,
        !isWhole &&
          `${added + unfinished > 0 ? 'Остальное' : 'Ничего'} не импортировано: хранилище заполнено или недоступно.`,
      ];
      return sentences.filter(Boolean).join(' ') || 'В этом файле нет новых партий.';
    },
    exported: ({ finished, unfinished, isWhole }) =>
      `Экспортировано партий: законченных ${number(finished)}, незаконченных ${number(unfinished)}.${isWhole ? '' : ' Хранилище не удалось прочитать, поэтому файл может быть неполным.'}`,
    lastExport: (date) => (date ? `Последний экспорт: ${date}.` : 'Эти партии ещё ни разу не экспортировались.'),
    mayBeCleared:
      'Этот браузер может удалить ваши партии при нехватке места или после долгого перерыва; Safari делает это через семь дней.',
    notImported(problem) {
      if (problem.fault === 'notJson') return 'Ничего не импортировано: файл не в формате JSON или обрезан.';
      if (problem.fault === 'noBom')
        return 'Ничего не импортировано: файл записан в UTF-16 без метки порядка байтов (BOM). Сохраните его в UTF-8.';
      if (problem.fault !== 'damaged') return 'Ничего не импортировано: файл создан более новой версией игры.';
      if (['', 'format'].includes(problem.where)) return 'Ничего не импортировано: это не файл экспорта этой игры.';
      return `Ничего не импортировано: файл повреждён (${problem.where}).`;
    },
  },

  records: {
    title: 'Рекорды и статистика',
    none: 'Закончите партию, и она появится здесь.',
    board: 'Поле',
    counts: {
      played: 'Партии',
      winRate: 'Доля побед',
      streak: 'Серия',
      bestStreak: 'Лучшая серия',
      practice: 'Тренировки',
    },
    best: 'Лучшее время',
    noWins: 'На этом поле ещё нет зачётных побед.',
    times: 'Время последних побед',
    chart: (count, best, latest) =>
      `График времени последних побед, в секундах. Побед: ${count}. Лучшее: ${best}. Последнее: ${latest}.`,
    asTable: 'Показать таблицей',
    recent: 'Последние партии на всех полях',
    rank: 'Место',
    date: 'Дата',
    outcome: 'Итог',
    won: 'Победа',
    lost: 'Поражение',
    replay: 'Повтор',
    watch: (date) => `Смотреть партию от ${date}`,
    noReplay: 'Этот повтор больше не хранится.',
    latest: 'Последние игры',
  },

  replay: {
    title: 'Повтор',
    play: 'Воспроизвести',
    pause: 'Пауза',
    back: 'На ход назад',
    forward: 'На ход вперёд',
    speed: 'Скорость',
    step: 'Шаг',
    timeline: 'Шкала ходов',
    position: (position, count) => `${position} из ${count}`,
    playOn: 'Играть отсюда',
    edit: 'В редактор',
    reviewing: 'Идёт разбор партии…',
    next: (kind, place) => `Далее: ${{ open: 'открытие', mark: 'метка', chord: 'аккорд' }[kind]} (${place}).`,
    nextMoment: 'Следующий риск или ошибка',
    account: {
      title: 'На что ушло время',
      clicks: (clicks, zini) => `Кликов: ${clicks}, при ZiNi ${zini}.`,
      zini: 'ZiNi — оценка наименьшего числа кликов с флажками и аккордами.',
      wasted: (count) => `Лишних кликов: ${count}.`,
      unusedFlags: (count) => `Флажков, не пригодившихся для аккорда: ${count}.`,
      path: (cells) => `Путь указателя в клетках: ${cells}.`,
      pauses: 'Самые долгие паузы',
      pause: (seconds, move) => `${seconds} с перед ходом ${move}`,
      could: 'Что можно было сыграть:',
    },
  },

  imports: {
    importing: (done, total) => `Импорт: ${done} из ${total}`,
    added: (count) => `Добавлено повторов: ${count}.`,
    skipped: (count) => `Пропущено файлов: ${count}.`,
    skips: {
      known: 'Эта партия уже есть в истории.',
      unfinished: 'Партия не доиграна.',
      noMoves: 'Здесь поле или позиция, а не партия.',
      unreadable: 'Файл не читается.',
    },
    stopped: {
      cancelled: 'Импорт отменён; остальное не просмотрено.',
      notStored: 'Хранилище заполнено или недоступно, остальное не импортировано.',
    },
  },

  library: {
    title: 'Библиотека партий',
    none: 'Подходящих партий нет.',
    columns: {
      date: 'Дата',
      level: 'Уровень',
      outcome: 'Итог',
      cause: 'Причина',
      seconds: 'Секунды',
      speed: '3BV/с',
      efficiency: 'Эффективность',
      player: 'Игрок',
      source: 'Источник',
      from: 'С',
      to: 'По',
    },
    any: 'Все',
    own: 'Сыграны здесь',
    outcomes: { won: 'Победа', lost: 'Поражение' },
    page: (first, last, total) => `${first}–${last} из ${total}`,
    earlier: 'Предыдущая страница',
    later: 'Следующая страница',
    noGame: (id) => `Партии «${id}» нет, или её ходы не сохранены.`,
    importFiles: 'Импорт повторов…',
    importFolder: 'Импорт папки…',
    remove: 'Удалить этот импорт',
    confirmRemove: (count, source) => `Удалить партии из ${source} (${count})`,
    removed: (count) => `Удалено партий: ${count}.`,
  },

  files: {
    saveTitle: 'Сохранить как',
    formats: {
      json: 'Партия с ходами, чтобы продолжить или посмотреть',
      rawvf: 'Повтор для других программ',
      mine: 'Позиция, как она выглядит сейчас',
      mbf: 'Только мины, для других программ',
      txt: 'Только мины, простой сеткой',
    },
    willBePractice:
      'Файл раскрывает слишком много, поэтому партия станет тренировкой. Игра сохраняется и сама, оставаясь зачётной.',
    pasted: 'вставленный текст',
    refused: (name, cause) => `Не удалось открыть ${name}. ${cause}`,
    unreadable: 'Файл не читается.',
  },

  links: {
    copied: 'Ссылка скопирована.',
    codeCopied: 'У этой копии игры нет адреса, поэтому скопирован код. Вставленный в любую копию, он откроет поле.',
    copyByHand: (link) => `Скопируйте эту ссылку: ${link}`,
    broken: (cause) => `Ссылка повреждена и не открыта. ${cause}`,
    nowPractice: 'По ней видно, где мины, поэтому эта партия стала тренировкой.',
  },

  formats: {
    explain: explainer(
      {
        empty: () => 'Файл пуст.',
        tooLarge: ({ megabytes }) => `Файл слишком велик: допускается не больше ${megabytes} МБ.`,
        unknownFormat: () =>
          'Это не поле и не повтор в известном игре формате. Она читает сетки из знаков * и ., MBF, ABF, .mine, RAWVF, AVF, EVF, EVFS, RMV, MVF и собственные сохранения.',
        unsupported: ({ format }) => `Повторы ${format} не поддерживаются.`,
        cutShort: () => 'Данные кончаются слишком рано; возможно, они обрезаны.',
        extraBytes: () => 'После последней мины есть лишние данные; возможно, число мин указано неверно.',
        badSize: ({ max }) => `Число строк и столбцов должно быть от 1 до ${max}.`,
        badMineCount: ({ found }) =>
          found === 0
            ? 'На поле нет мин.'
            : `Поле слишком мало для такого числа мин (${found}): безопасных клеток нет.`,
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
        noBom: () => 'Текст записан в UTF-16 без метки порядка байтов (BOM). Сохраните его в UTF-8.',
        notUtf8: () => 'Текст записан не в UTF-8, поэтому часть знаков не читается. Сохраните его в UTF-8.',
        zipped: () => 'Это zip-архив. Сначала распакуйте его: «Импорт» читает архивы, но не архив внутри архива.',
        badZip: () => 'Архив повреждён, зашифрован или сжат необычным способом.',
        zipTooLarge: ({ entries, megabytes }) =>
          `В архиве может быть до ${entries} файлов и до ${megabytes} МБ после распаковки. Разделите или распакуйте его.`,
        noBoard: () => 'Нет поля: после строки «Board:» должны идти ряды из знаков * и 0.',
        badLine: ({ text }) => `Не удалось разобрать «${text}».`,
        badEvent: () => 'Это не событие мыши; повтор повреждён.',
        otherRules: ({ text }) => `Партия сыграна по другим правилам («${text}»), поэтому её нельзя воспроизвести.`,
        tooLong: () => 'В файле гораздо больше данных, чем в любой настоящей партии, поэтому он не прочитан.',
        tooManyGames: () => 'В файле слишком много партий, чтобы прочитать их сразу. Разделите его на файлы поменьше.',
        backup: () => 'Это резервная копия многих партий, а не одна партия. Загрузите её командой «Импорт».',
        notJson: () => 'Сохранённая партия не является корректным JSON или обрезана.',
        newer: () => 'Файл создан более новой версией игры. Обновите игру, чтобы открыть его.',
        damagedGame: ({ path }) => `Сохранённая партия повреждена (${path}).`,
        minesUnknown: () => 'Для этого формата нужно расположение мин, а оно неизвестно.',
      },
      {
        line: (line, sentence) => `Строка ${line}. ${sentence}`,
        offset: (offset, sentence) => `Смещение ${offset}. ${sentence}`,
        game: (game, sentence) => `Партия ${game}: ${sentence}`,
      },
    ),
    note: (note) => {
      if (note.code === 'takenAsClosed') return `Знак «${note.sign}» прочитан как закрытая клетка. Надёжнее писать #.`;
      if (note.code === 'moreGames')
        return `Открыта только первая партия. В файле их ещё ${note.count}; «Импорт» загрузит все.`;
      return {
        onesAreMines: 'Единицы не считают звёздочки вокруг себя, поэтому и *, и 1 прочитаны как мины.',
        noLabels: 'Первая строка или столбец похожи на нумерацию, но прочитаны как часть поля.',
        notUtf8: 'Текст записан не в UTF-8, поэтому часть знаков пропущена. Проверьте поле или сохраните файл в UTF-8.',
      }[note.code];
    },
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
  },
} satisfies typeof english;
