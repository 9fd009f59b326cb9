import type { TerminalWording } from './en.ts';

export default {
  help: {
    usage: 'Использование: minesweeper [команда] [параметры]',
    sections: [
      {
        title: 'Команды:',
        rows: [
          ['play', 'играть в «Сапёра» (по умолчанию)'],
          ['records', 'рекорды и статистика'],
          ['serve', 'запустить игру для браузера на этом компьютере'],
          ['cascade', 'играть в «Каскад», цветную головоломку'],
          ['analyse FILE', 'вероятности в позиции и следующий ход; можно с --json'],
          ['review FILE', 'оценка каждого хода в повторе; можно с --json'],
          ['inspect FILE...', 'показатели полей и повторов; можно с --json'],
          ['convert IN OUT', 'записать IN как .txt, .mbf, .mine, .rawvf или .json'],
        ],
      },
      {
        title: 'Параметры play:',
        rows: [
          ['--level УРОВЕНЬ', 'beginner, intermediate или expert'],
          ['--size RxC', 'число строк и столбцов, от 5 до 100'],
          ['--mines N', 'число мин, вместе с --size'],
          ['--seed N', 'то же число и тот же первый ход дают то же поле'],
          ['--no-guess', 'поля, которые решаются без угадывания'],
          ['--daily', 'поле дня, одно для всех'],
          ['--board ФАЙЛ', 'поле из файла или повтора; - означает стандартный ввод'],
          ['--plain', 'построчный режим для скриптов и программ чтения с экрана'],
        ],
      },
      {
        title: 'Параметры records и serve:',
        rows: [
          ['--json', 'таблицы в формате JSON'],
          ['--export ФАЙЛ', 'записать все игры в файл, который читает и браузер'],
          ['--import ФАЙЛ', 'добавить игры из такого файла'],
          ['--port N', 'порт сервера, по умолчанию 4747'],
        ],
      },
      {
        title: 'Параметры cascade:',
        rows: [
          ['--size RxC', 'число строк и столбцов, от 5 до 30'],
          ['--colours N', 'число цветов, от 5 до 8'],
          ['--seed N', 'то же число и те же ходы дают ту же игру'],
        ],
      },
      {
        title: 'Параметры всех команд:',
        rows: [
          ['--lang en|hu|ru|ja', 'язык, если он отличается от языка системы'],
          ['-h, --help', 'эта справка'],
          ['-v, --version', 'версия'],
        ],
      },
      {
        title: 'Примеры:',
        rows: [
          ['minesweeper --level expert'],
          ['minesweeper --size 12x20 --mines 40'],
          ['echo "open 5 5" | minesweeper --seed 7'],
          ['minesweeper records --export games.json'],
        ],
      },
    ],
    footer: 'Код завершения: 0; 1 при плохом файле или сбое; 2 при неверном вызове.',
  },
  seeHelp: 'См. «minesweeper --help».',
  unknownCommand: (name, known) => `Команды «${name}» нет. Есть команды: ${known.join(', ')}.`,
  unknownOption: (option) => `У этой команды нет параметра ${option}.`,
  needsValue: (option) => `Параметру ${option} нужно значение.`,
  takesNoValue: (option) => `Параметр ${option} не принимает значения.`,
  needsChoice: (option, choices) => `Допустимые значения ${option}: ${choices.join(', ')}.`,
  needsNumber: (option, min, max) => `Значение ${option} должно быть целым числом от ${min} до ${max}.`,
  conflict: (first, second) => `Параметры ${first} и ${second} нельзя указывать вместе.`,
  missingOperand: (name) => `Не хватает аргумента ${name}.`,
  extraOperand: (text) => `Лишний аргумент: «${text}».`,
  needsSize: 'В --size нужно указать число строк и столбцов, например 16x30.',
  minesNeedSize: 'Вместе с --mines нужно указать --size.',
  unexpected: (detail) => `Непредвиденная ошибка: ${detail}`,

  standardInput: 'стандартный ввод',
  cannotRead: (name, cause) => `Не удалось прочитать ${name}: ${cause}.`,
  cannotWrite: (name, cause) => `Не удалось записать ${name}: ${cause}.`,
  tooLarge: (name, megabytes) => `Не удалось прочитать ${name}: размер больше ${megabytes} МБ.`,
  noLayout: (name) => `${name}: не указано, где находятся мины, поэтому сыграть нельзя.`,
  causes: {
    ENOENT: 'нет такого файла или папки',
    ENOTDIR: 'часть пути не является папкой',
    EISDIR: 'это папка',
    EACCES: 'нет прав доступа',
    EROFS: 'диск доступен только для чтения',
    ENOSPC: 'на диске нет места',
  },

  serve: {
    listening: (address) => `«Сапёр» доступен по адресу ${address} (остановить: Ctrl-C)`,
    busy: (port) => `Порт ${port} занят. Укажите другой в --port; --port 0 найдёт свободный.`,
    cannotListen: (port, cause) => `Не удалось открыть порт ${port}: ${cause}.`,
    notBuilt: (folder) => `В папке ${folder} нет страниц. Соберите их командой «npm run build».`,
  },
} satisfies TerminalWording;
