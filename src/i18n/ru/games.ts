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
    title: 'Рекорды и статистика',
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
    gaveUp: 'Сдана',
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
    minesMoved: 'В этой партии программа передвигала мины, поэтому ходы не оцениваются.',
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
    importFiles: 'Импорт…',
    importFolder: 'Импорт папки…',
    remove: 'Удалить этот импорт',
    confirmRemove: (count, source) => `Удалить партии из ${source} (${count})`,
    removed: (count) => `Удалено партий: ${count}.`,
    changed: (count) => `Изменено партий: ${count}.`,
    makeMine: 'Считать моими',
    makeTheirs: 'Считать чужими',
    marks: { imported: 'импорт', theirs: 'чужие' },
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
} satisfies typeof english;
