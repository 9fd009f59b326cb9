import type { Clue } from '../../coach/advice.ts';
import { createCoachWording } from '../../coach/sentences.ts';
import type { Coordinate } from '../../model/layout.ts';
import { numbersIn } from '../numbers.ts';
import bareGame from './board.ts';

const { place } = bareGame.board;
const numbers = numbersIn('ru');
const percent = numbers.chance;
const odds = (chance: number, exact: boolean): string => (exact ? percent(chance) : `примерно ${percent(chance)}`);

const counted =
  (one: string, few: string, many: string) =>
  (count: number): string =>
    numbers.plural(count, { one: `# ${one}`, few: `# ${few}`, other: `# ${many}` });
const mines = counted('мина', 'мины', 'мин');
/** After «не больше», «не меньше» and «из». */
const ofMines = counted('мины', 'мин', 'мин');
const closedCells = counted('закрытая клетка', 'закрытые клетки', 'закрытых клеток');
const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);
const places = (cells: readonly Coordinate[]): string => cells.map(place).join('; ');

// Digits are called by name, so that a numeral in a sentence is always a count.
const STEMS = ['', 'единиц', 'двойк', 'тройк', 'четвёрк', 'пятёрк', 'шестёрк', 'семёрк', 'восьмёрк'];
const name = (clue: Clue): string => `${clue.digit === 0 ? 'пустая клетка' : `${STEMS[clue.digit]}а`} (${place(clue)})`;
const of = (digit: number): string => `${STEMS[digit]}${digit === 1 ? 'ы' : 'и'}`;
const nameOf = (clue: Clue): string => `${of(clue.digit)} (${place(clue)})`;

function known({ flagged, found }: Clue): string {
  const parts = [
    flagged > 0 && `${mines(flagged)} под ${flagged === 1 ? 'флажком' : 'флажками'}`,
    found > 0 && `${mines(found)} из найденных выше`,
  ];
  return parts.filter(Boolean).join(' и ');
}

const needs = (clue: Clue): string =>
  `не хватает ${ofMines(clue.needs)}${known(clue) ? ` (уже есть ${known(clue)})` : ''}`;

const others = (count: number, isSafe: boolean): string =>
  count === 1
    ? `оставшаяся закрытая клетка рядом с ней ${isSafe ? 'безопасна' : '— мина'}`
    : `остальные закрытые клетки рядом с ней ${isSafe ? 'безопасны' : '— мины'}`;

const ROLES = {
  clue: 'Выделено',
  striped: 'Штриховка',
  dotted: 'Точки',
  safe: 'Безопасно',
  mine: 'Мина',
  guess: 'Выбор',
  doubt: 'Обведено',
};

export default createCoachWording({
  space: ' ',
  odds,
  patterns: {
    'all-mines': 'Все мины',
    'all-safe': 'Все безопасны',
    '1-1': '1-1',
    '1-2': '1-2',
    overlap: 'Перекрытие',
    '1-2-1': '1-2-1',
    '1-2-2-1': '1-2-2-1',
    chain: 'Цепочка',
    count: 'Подсчёт мин',
    contradiction: 'От противного',
  },
  titles: {
    wrongFlag: 'Неверный флажок',
    clashingFlags: 'Несовместимые флажки',
    guess: 'Угадывание',
    start: 'Первый ход',
  },
  reduced: (pattern) => `${pattern} с вычетом мин`,
  titled: (title, text) => `${title}. ${text}`,
  highlightedAt: (role, cells) => `${ROLES[role]}: ${places(cells)}.`,
  lookAt: (clues) => `Куда смотреть: ${new Intl.ListFormat('ru').format(clues.map(name))}.`,
  lookAtMany: (count, first) => `Посмотрите на выделенные числа (их ${count}). Первое из них — ${name(first)}.`,
  lookAtTotal: 'Посчитайте, сколько мин осталось найти.',
  lookForWrongFlag: 'Один из ваших флажков стоит неверно.',

  number({ clue, finding, cells: { length } }) {
    if (clue.digit === 0) return `${capital(name(clue))} не касается мин, поэтому все клетки вокруг неё безопасны.`;
    if (finding === 'safe')
      return `У ${nameOf(clue)} уже есть ${known(clue)}, и больше быть не может, поэтому ${others(length, true)}.`;
    const result = ['там мина', 'мины в обеих'][length - 1] ?? 'мины во всех';
    if (!known(clue)) return `Возле ${nameOf(clue)} только ${closedCells(length)}, значит, ${result}.`;
    return `У ${nameOf(clue)} ${needs(clue)}, а рядом ещё только ${closedCells(length)}, значит, ${result}.`;
  },
  shape: ({ shape, clues, cells }) =>
    `Эти числа${clues.some(known) ? ' за вычетом известных мин' : ''} дают ${shape}: ${places(clues)}. Мины здесь: ${places(cells)}.`,
  clash: ({ targets, clues: [clue] }) =>
    `Эти флажки не могут быть верны все сразу: ${places(targets)}. ${clue ? `У ${nameOf(clue)} ${needs(clue)}` : 'Ни одна расстановка мин не подходит ко всем'}.`,
  plainMines: (mineCount) =>
    `Если возле выделенного числа ровно столько закрытых клеток, сколько оно показывает, то все они — мины. Так находится ${mines(mineCount)}.`,
  link({ clue, shared, limit, mines: count, others: spare }, { incoming, next, striped }) {
    const subject =
      incoming === undefined
        ? `У ${nameOf(clue)} ${needs(clue)}.`
        : `Тех же клеток касается ${name(clue)}, у которой ${needs(clue)}. Там она получает не ${limit === 'atMost' ? 'меньше' : 'больше'} ${ofMines(incoming)}.`;
    const where = striped
      ? `в ${shared.length === 1 ? 'заштрихованной клетке' : 'заштрихованных клетках'}`
      : `в ${shared.length === 1 ? 'закрытой клетке, общей' : 'закрытых клетках, общих'} для неё и ${nameOf(next)},`;
    if (limit === 'atMost')
      return `${subject} Значит, ${where} ${count === 0 ? 'мин нет' : `не больше ${ofMines(count)}`}.`;
    const room = spare === 0 ? 'других мест нет' : `в других местах поместится только ${spare}`;
    return `${subject} ${capital(where)} не меньше ${ofMines(count)}, потому что ${room}.`;
  },
  chainEnd({ rule, clue, finding, cells: { length } }, count, cellCount) {
    const those = rule === 'fork' ? 'Обеих групп' : cellCount === 1 ? 'Той же клетки' : 'Тех же клеток';
    const subject = `${those} касается ${name(clue)}, у которой ${needs(clue)}.`;
    if (finding === 'safe') return `${subject} Столько там уже есть, поэтому ${others(length, true)}.`;
    return `${subject} Там ${count === 0 ? 'мин нет' : `не больше ${ofMines(count)}`}, поэтому ${others(length, false)}.`;
  },
  minesLeft(mineCount, minesLeft) {
    if (minesLeft === mineCount) return `На всём поле только ${mines(mineCount)}.`;
    return minesLeft === 0 ? 'Все мины на поле уже найдены.' : `Из ${ofMines(mineCount)} осталось найти ${minesLeft}.`;
  },
  total({ clues, finding, cells: { length } }, striped) {
    const isSafe = finding === 'safe';
    const rest =
      length === 1
        ? `оставшаяся закрытая клетка ${isSafe ? 'безопасна' : '— мина'}`
        : `остальные закрытые клетки ${isSafe ? 'безопасны' : '— мины'}`;
    if (clues.length === 0) return isSafe ? `Значит, ${rest}.` : `Закрытых клеток ровно столько же, поэтому ${rest}.`;
    const each = capital(clues.map((clue) => `у ${nameOf(clue)} ${needs(clue)}`).join('; '));
    const apart = clues.length > 1 ? ' Общих закрытых клеток у них нет, так что их мины складываются.' : '';
    if (!isSafe) return `${each}.${apart} На другие места остаётся ${mines(length)}, поэтому ${rest}.`;
    return `${each}.${apart} Значит, всё, что осталось найти, лежит ${striped ? 'в заштрихованных клетках' : 'там'}, а ${rest}.`;
  },
  suppose: ({ cells, finding }) =>
    `Допустим, что клетка (${places(cells)}) ${finding === 'safe' ? '— мина' : 'безопасна'}.`,
  forced: ({ clue, finding, cells }) =>
    finding === 'safe'
      ? `Тогда у ${nameOf(clue)} были бы все мины, и здесь мин бы не было: ${places(cells)}.`
      : `Тогда из-за ${nameOf(clue)} здесь ${cells.length === 1 ? 'была бы мина' : 'были бы мины'}: ${places(cells)}.`,
  failure({ failure }) {
    switch (failure.kind) {
      case 'tooMany':
        return `Но тогда возле ${nameOf(failure.clue)} оказалось бы слишком много мин.`;
      case 'tooFew':
        return `Но тогда возле ${nameOf(failure.clue)} не хватило бы места для её мин.`;
      case 'noFit':
        return `Тогда, как ни расставляй мины для других выделенных чисел, у ${nameOf(failure.clue)} ${failure.gets ? { tooMany: 'их окажется слишком много', tooFew: 'их окажется слишком мало' }[failure.gets] : 'их число не сойдётся'}.`;
      case 'overTotal':
        return `Тогда вместе с ней понадобилось бы не меньше ${ofMines(failure.mines)}, а это слишком много.`;
      case 'underTotal':
        return `Тогда из-за выделенных чисел во всех закрытых клетках поместилось бы не больше ${ofMines(failure.mines)}, а этого мало.`;
      case 'missesTotal':
        return `Тогда ни одна расстановка ровно ${ofMines(failure.minesLeft)} не подошла бы к выделенным числам.`;
    }
  },
  refuted: ({ finding }) => `Значит, эта клетка ${finding === 'safe' ? 'безопасна' : '— мина'}.`,
  countAsOpen: 'Дальше считайте безопасные клетки открытыми.',
  action(kind, named, count) {
    if (kind === 'clashingFlags') return 'Снимите их, пока не сможете доказать хотя бы один.';
    const verb = { safe: 'Откройте', mine: 'Отметьте флажком', wrongFlag: 'Снимите флажок и откройте' }[kind];
    return named.length > 0 ? `${verb}: ${places(named)}.` : `${verb} показанные клетки (их ${count}).`;
  },

  firstMove: ({ cell, risk }) =>
    risk === 0
      ? `Начните с этой безопасной клетки: ${place(cell)}.`
      : `Пока ничего не открыто, и рассуждать не о чем. Попробуйте эту клетку: ${place(cell)}. На новом поле первая клетка всегда безопасна.`,
  guess: ({ cell, risk, exact, assumed }) =>
    `${exact || assumed ? 'Заведомо безопасных клеток нет, придётся угадывать.' : 'Безопасная клетка не найдена, а для точного подсчёта поле слишком запутано.'} Лучший выбор — ${place(cell)}: вероятность мины там ${odds(risk, exact)}.`,
  notSafest: ({ lowestRisk, exact }) =>
    `Наименьшая вероятность на поле — ${odds(lowestRisk, exact)}, но сначала лучше рискнуть там, где откроется больше или где угадывать всё равно придётся.`,

  verdicts: {
    mark: 'Пометка',
    first: 'Первый ход',
    safe: 'Безопасный ход',
    forced: 'Вынужденное угадывание',
    needless: 'Лишнее угадывание',
    mine: 'Вычислимая мина',
  },
  plainEntries: {
    mark: 'Пометки не оцениваются.',
    first: 'Первый ход: опереться ещё не на что.',
    safe: 'Заведомо безопасный ход.',
  },
  riskyEntry({ verdict, kind, risk, exact }) {
    if (verdict === 'mine')
      return kind === 'chord' ? 'Этот аккорд неизбежно открывал мину.' : 'Эту мину можно было вычислить.';
    return `${verdict === 'forced' ? 'Вынужденное' : 'Лишнее'} угадывание: вероятность мины — ${odds(risk, exact)}.`;
  },
  poorGuess: (chance) => `Плохое угадывание: вероятность мины — ${chance}.`,
  wasBestGuess: 'Это был лучший выбор.',
  bestGuessWas: ({ cell, risk, exact }) => `Выбор тренера: ${place(cell)} (${odds(risk, exact)}).`,
  safeWas: (cell) => `Клетка (${place(cell)}) была заведомо безопасна.`,
  fatal: 'Там оказалась мина.',
  counts: ({ safe, forced, needless, mine }) =>
    `Безопасных ходов: ${safe}. Вынужденных угадываний: ${forced}. Лишних угадываний: ${needless}. Вычислимых мин: ${mine}.`,
  noGuesses: 'Угадываний не было.',
  survival: (chance) => `Вероятность пережить все эти угадывания — ${chance}.`,
  estimatedMoveCount: (moveCount) =>
    `Партия слишком велика для полного разбора. Ходов, оценённых лишь по отдельным числам: ${moveCount}.`,
  losses: {
    skippedStart: ({ better }) =>
      `Поражение на первом ходу, хотя отмеченная начальная клетка (${place(better)}) была безопасна.`,
    wrongFlag({ flags, flagsClash, odds }) {
      if (flagsClash)
        return `Поражение из-за обречённого аккорда: флажки (${places(flags)}) не могли быть верны все сразу.`;
      if (flags.length > 0) return `Поражение из-за аккорда с заведомо неверным флажком (${place(flags[0])}).`;
      return `Поражение из-за аккорда с неверным флажком: вероятность мины была ${odds}.`;
    },
    missedMine: ({ move }) => `Поражение на мине, которую можно было вычислить (ход: ${place(move)}).`,
    needlessGuess: ({ better }) =>
      `Поражение из-за лишнего угадывания: клетка (${place(better)}) была заведомо безопасна.`,
    poorGuess: ({ odds, better, betterOdds }) =>
      `Поражение из-за плохого угадывания: вероятность мины была ${odds}, а в другой клетке (${place(better)}) — лишь ${betterOdds}.`,
    luck: ({ odds }) => `Не повезло: угадывать пришлось, а вероятность мины была ${odds}.`,
  },

  slides: {
    lookAt: (count) => `Посмотрите на ${count === 1 ? 'выделенное число' : 'выделенные числа'}.`,
    clue({ digit, needs: left }) {
      if (digit === 0) return 'Эта пустая клетка не касается мин.';
      if (left === 0) return `У этой ${of(digit)} уже есть все мины.`;
      if (left === digit) return `У этой ${of(digit)} не хватает ${ofMines(left)}.`;
      return `У этой ${of(digit)} уже есть ${mines(digit - left)}, так что она работает как ${STEMS[left]}а.`;
    },
    number: ({ finding, cells: { length } }) =>
      finding === 'safe'
        ? `Значит, ${others(length, true)}.`
        : `Рядом ещё только ${closedCells(length)}, значит, там ${length === 1 ? 'мина' : 'мины'}.`,
    plainMines:
      'Возле каждого выделенного числа ровно столько закрытых клеток, сколько ему нужно мин, значит, это мины.',
    reducedShape: 'Вычтите из каждого числа известные мины рядом с ним.',
    shapes: {
      '1-2-1': 'Две мины подряд у двойки переполнили бы единицу, поэтому мины лежат напротив единиц.',
      '1-2-2-1':
        'Каждая единица допускает лишь одну мину в клетках, общих с её двойкой, поэтому мины лежат напротив двоек.',
    },
    link({ limit, mines: count, others: spare }, incoming) {
      const elsewhere = (incoming ?? 0) + spare;
      if (limit === 'atLeast')
        return `В других клетках ${elsewhere === 0 ? 'мин нет' : `не больше ${ofMines(elsewhere)}`}, значит, под штриховкой не меньше ${ofMines(count)}.`;
      return `${incoming === undefined ? 'Значит,' : `В клетках с точками не меньше ${ofMines(incoming)}, значит,`} под штриховкой ${count === 0 ? 'мин нет' : `не больше ${ofMines(count)}`}.`;
    },
    chainEnd: ({ finding, cells: { length } }, count) =>
      finding === 'safe'
        ? `Столько есть под штриховкой, поэтому ${others(length, true)}.`
        : `Под штриховкой ${count === 0 ? 'мин нет' : `не больше ${ofMines(count)}`}, поэтому ${others(length, false)}.`,
    total({ clues, finding }) {
      const rest = `остальные закрытые клетки ${finding === 'safe' ? 'безопасны' : '— мины'}`;
      if (clues.length === 0) return `Значит, ${rest}.`;
      return `По выделенным числам, под штриховкой ${mines(clues.reduce((sum, clue) => sum + clue.needs, 0))}, поэтому ${rest}.`;
    },
    suppose: ({ finding }) => `Допустим, что обведённая клетка ${finding === 'safe' ? '— мина' : 'безопасна'}.`,
    forced: ({ clue, finding }) =>
      finding === 'safe'
        ? `Тогда у этой ${of(clue.digit)} были бы все мины, а клетки с точками рядом с ней были бы безопасны.`
        : `Тогда заштрихованные клетки возле этой ${of(clue.digit)} были бы минами.`,
    failures: {
      tooMany: 'Но тогда возле выделенного числа оказалось бы слишком много мин.',
      tooFew: 'Но тогда выделенному числу не хватило бы места для мин.',
      noFit: 'Но тогда выделенные числа не могли бы сойтись все сразу.',
    },
    action: (kind, count) =>
      `${{ safe: 'Откройте', mine: 'Отметьте', wrongFlag: 'Снимите флажок и откройте' }[kind]} ${count === 1 ? 'её' : 'их'}.`,
    clash: ({ clues }) =>
      `${clues.length > 0 ? 'Значит,' : 'Ни одна расстановка к ним не подходит, значит,'} обведённые флажки не могут быть верны все сразу. Снимите их, пока не сможете доказать хотя бы один.`,
    firstMove: ({ risk }) =>
      risk === 0
        ? 'Начните с отмеченной клетки: она безопасна.'
        : 'Рассуждать пока не о чем. Попробуйте отмеченную клетку: на новом поле первая клетка всегда безопасна.',
    guess: ({ risk, exact, assumed }) =>
      `${exact || assumed ? 'Заведомо безопасных клеток нет.' : 'Безопасная клетка не найдена, а для точного подсчёта поле слишком запутано.'} Лучший выбор — отмеченная клетка: вероятность мины там ${odds(risk, exact)}.`,
    unflag: 'Сначала снимите флажок.',
  },
});
