import type english from '../en/games.ts';
import { numbersIn } from '../numbers.ts';

const { number, plural } = numbersIn('ru');

export default {
  backup: {
    export: 'Экспорт…',
    import: 'Импорт…',
    imported({ added, unfinished, mended, isWhole }) {
      const sentences = [
        added > 0 &&
          plural(added, { one: 'Добавлена # партия.', few: 'Добавлены # партии.', other: 'Добавлено # партий.' }),
        unfinished > 0 && `Добавлено незаконченных партий: ${number(unfinished)}.`,
        mended > 0 && `Восстановлено партий: ${number(mended)}.`,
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
    reminder: (count) => `Этот браузер может очистить хранилище. Партий, которых нет в экспорте: ${count}.`,
    beforeHomeScreen: 'Сделайте экспорт, прежде чем добавлять игру на экран «Домой»: приложение начнёт с нуля.',
    emptyApp: 'Партии, сыгранные в Safari, остаются там. Экспортируйте их в Safari и импортируйте файл здесь.',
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
    title: 'Рекорды',
    none: 'Закончите партию, и она появится здесь.',
    board: 'Поле',
    counts: {
      played: 'Партии',
      winRate: 'Доля побед',
      streak: 'Серия',
      bestStreak: 'Лучшая серия',
      practice: 'Тренировки',
      daily: 'Поля дня',
      challenges: 'Вызовы',
      restarts: 'Перезапуски',
      imported: 'Импорт',
    },
    noWins: 'На этом поле ещё нет зачётных побед.',
    rank: 'Место',
    date: 'Дата',
    lost: 'Поражение',
    gaveUp: 'Сдана',
    noReplay: 'Этот повтор больше не хранится.',
    empty: 'Рекордов пока нет',
    statistics: 'Статистика',
    today: 'Сегодня',
    noneToday: 'Сегодня ещё нет законченных партий.',
    run: (wins, games) => `Побед: ${wins} из ${games}.`,
  },

  replay: {
    title: 'Разбор',
    play: 'Воспроизвести',
    pause: 'Пауза',
    back: 'На ход назад',
    forward: 'На ход вперёд',
    speed: 'Скорость',
    step: 'Шаг',
    timeline: 'Шкала ходов',
    position: (position, count) => `${position} из ${count}`,
    playOn: 'Играть отсюда',
    edit: 'Анализ',
    reviewing: 'Идёт разбор партии…',
    minesMoved: 'В этой партии программа передвигала мины, поэтому ходы не оцениваются.',
    next: (kind, place) => `Далее: ${{ open: 'открытие', mark: 'метка', chord: 'аккорд' }[kind]} (${place}).`,
    nextMoment: 'Следующий риск или ошибка',
    account: {
      clicks: (clicks, needed) => `Кликов: ${clicks}, а хватило бы ${needed}.`,
      wasted: (count) => `Лишних кликов: ${count}.`,
      unusedFlags: (count) => `Флажков, не пригодившихся для аккорда: ${count}.`,
      path: (cells) => `Путь указателя в клетках: ${cells}.`,
      needed: (clicks, seconds) => `Здесь: ${clicks}, по ${seconds} с.`,
    },
    notFound: 'Возможно, она сыграна в другом браузере или удалена вместе с импортом.',
    moments: {
      chord: (count) => `Аккорд, экономия кликов: ${count}`,
      unusedFlag: (_count) => `Ненужный флажок`,
      nearer: (count) => `Клеток: ${count}, мимо безопасной`,
      jump: (count) => `Скачок, клеток: ${count}`,
      guess: (_count) => `Угадывание`,
    },
    lessons: {
      chord: (seconds, count) =>
        `Отметьте клетки со знаком !, и один аккорд по числу в рамке откроет клетки с галочкой. Экономия кликов: ${count}, около ${seconds} с.`,
      unusedFlag: (seconds, _count) =>
        `Флажок на клетке в рамке не пригодился ни одному аккорду. Без него вы сэкономите около ${seconds} с.`,
      nearer: (seconds, count) =>
        `Путь по пунктиру (клеток: ${count}) занял ${seconds} с. Клетка с галочкой была ближе и уже безопасна.`,
      jump: (seconds, count) => `Путь по пунктиру (клеток: ${count}) занял ${seconds} с. Простого хода рядом не было.`,
      proof: (seconds, _count) => `На чтение ушло на ${seconds} с больше, чем на простой ход.`,
      pause: (seconds, _count) => `Перед простым ходом вы простояли ${seconds} с.`,
      guess: (seconds, _count) => `Этот недоказанный ход занял на ${seconds} с больше простого.`,
    },
    layers: {
      title: 'Показать на поле',
      names: {
        path: 'Путь указателя',
        wasted: 'Пустые клики',
        unusedFlags: 'Ненужные флажки',
      },
      meanings: {
        path: 'Линия до этого момента. Длинные штрихи — перемещения.',
        wasted: 'Точка там, где клик ничего не изменил.',
        unusedFlags: 'Жёлтая рамка на флажке, который не понадобился аккордам.',
      },
    },
    outcomes: {
      won: (seconds) => `Победа за ${seconds} с`,
      lost: (seconds) => `Поражение через ${seconds} с`,
      unfinished: (seconds) => `Оставлена через ${seconds} с`,
    },
  },

  imports: {
    importing: (done, total) => `Импорт: ${done} из ${total}`,
    added: (count) => `Добавлено повторов: ${count}.`,
    mended: (count) => `Восстановлено или исправлено партий: ${count}.`,
    known: (count) => `Партий, которые уже есть в истории: ${count}.`,
    whose: 'Чьи это партии? В прогрессе и упражнениях учитываются только ваши.',
    mine: 'Мои',
    theirs: 'Чужие',
    players: (names) => `Игроки: ${names}`,
    codePage: 'Если имя искажено, прочитать как',
    skipped: (count) => `Пропущено файлов: ${count}.`,
    skips: {
      known: 'Эта партия уже есть в истории.',
      unfinished: 'Партия не доиграна.',
      noMoves: 'Здесь поле или позиция, а не партия.',
      noFiles: 'В архиве zip нет файлов.',
      unreadable: 'Файл не читается.',
    },
    stopped: {
      cancelled: 'Импорт отменён; остальное не просмотрено.',
      notStored: 'Хранилище заполнено или недоступно, остальное не импортировано.',
    },
  },

  library: {
    title: 'Библиотека',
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
      bbbv: '3BV',
      style: 'Стиль',
    },
    any: 'Все',
    own: 'Сыграны здесь',
    outcomes: { won: 'Победа', lost: 'Поражение' },
    page: (first, last, total) => `${first}–${last} из ${total}`,
    earlier: 'Предыдущая страница',
    later: 'Следующая страница',
    noGame: (id) => `Партии «${id}» нет, или её ходы не сохранены.`,
    importFolder: 'Выбрать папку…',
    remove: 'Удалить этот импорт',
    confirmRemove: (count, source) => `Удалить партии из ${source} (${count})`,
    removed: (count) => `Удалено партий: ${count}.`,
    changed: (count) => `Изменено партий: ${count}.`,
    makeMine: 'Считать моими',
    makeTheirs: 'Считать чужими',
    marks: {
      imported: 'импорт',
      theirs: 'чужие',
      stopped: 'часы стояли',
    },
    filter: 'Отбор',
    styles: {
      flagless: 'Без флажков',
      flagged: 'С флажками',
    },
    needsRange: 'Укажите число или диапазон, например 100-130.',
    dropping: 'Импорт принимает резервные копии, повторы и zip-файлы. Их или целую папку можно перетащить на страницу.',
    csv: 'Список в CSV',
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

  bests: {
    title: 'Личные рекорды',
    all: 'Все рекорды и статистика',
    kinds: {
      time: 'Лучшее время',
      flagless: 'Лучшее время без флажков',
      speed: 'Лучший 3BV/с',
      efficiency: 'Лучший КПД',
    },
    short: {
      time: 'Время',
      flagless: 'Без флажков',
      speed: '3BV/с',
      efficiency: 'КПД',
    },
    byBbbv: 'Лучшее время для каждого 3BV',
    atBbbv: (bbbv) => `Лучшее время при 3BV ${bbbv}`,
    gridNote: 'Чем ярче цвет, тем выше 3BV/с. Пустой квадрат — 3BV, при котором вы ещё не побеждали.',
    gridImported: 'Знаком * отмечены импортированные партии.',
    history: 'История рекорда',
    noHistory: 'Побейте его хоть раз, и здесь появится график.',
    noneOfKind: 'Таких побед пока нет.',
    sum: 'Сумма рекордов',
    average: (wins) => `Среднее последних ${wins}`,
    beaten: (best, previous) => `${best}: лучше прежнего, ${previous}.`,
    alike: (place, count, range) => `Место ${place} из ${count} при 3BV ${range}.`,
  },
} satisfies typeof english;
