import { numbersIn } from '../numbers.ts';
import type { GameWording } from './en.ts';

const { plural, number } = numbersIn('ru');
const mines = (count: number): string => plural(count, { one: '# мина', few: '# мины', other: '# мин' });

export default {
  title: 'Сапёр',
  menus: { game: 'Игра', options: 'Настройки', help: 'Справка' },
  tools: {
    newGame: 'Новая игра',
    pause: 'Пауза',
    larger: 'Клетки крупнее',
    smaller: 'Клетки мельче',
    tutorial: 'Обучение…',
    hint: 'Подсказка',
  },
  levels: { beginner: 'Новичок', intermediate: 'Любитель', expert: 'Профессионал' },
  dealingDaily: 'Готовится поле дня…',
  size: ({ rowCount, columnCount, mineCount }) => `${rowCount}×${columnCount}, ${mines(mineCount)}`,
  challenge: 'Вызов',
  noGuessTag: 'без угадывания',
  practice: 'тренировка',
  time: 'Время',
  flagMode: 'Режим флажков',
  tabs: { label: 'Уровень', custom: 'Своё поле', daily: 'Поле дня', noGuess: 'Без угадывания' },
  dig: 'Копать',
  flag: 'Флажок',
  welcome: 'Играете впервые? Пять маленьких полей научат за две минуты.',
  hintCosts: 'С подсказкой игра станет тренировкой, без рекорда.',
  hintAnyway: 'Показать подсказку',
  faceTip: 'Новая игра. Правый щелчок: своё поле.',
  paused: 'Пауза',
  resume: 'Продолжить',
  close: 'Закрыть',
  setAside: 'Незаконченная игра отложена.',
  undo: 'Вернуться к ней',
  fromNextGame: 'Это подействует со следующей новой игры.',
  noPrevious: 'Отложенной игры нет.',
  solverStopped: 'Решатель не ответил. Если это повторяется, обновите страницу; партия сохранена.',
  cannotLoad: 'Эту часть игры не удалось загрузить. Проверьте соединение и обновите страницу; партия сохранится.',
  spoken: {
    board: ({ rowCount, columnCount, mineCount }) => `Новая игра: ${rowCount} на ${columnCount}, ${mines(mineCount)}`,
    openedOne: (digit) => (digit > 0 ? `Открыто: ${digit}` : 'Открыта пустая клетка'),
    openedMany: (count) =>
      plural(count, { one: 'Открыта # клетка', few: 'Открыты # клетки', other: 'Открыто # клеток' }),
    marked: (look, minesLeft) => `Теперь ${look}. Осталось мин: ${number(minesLeft)}`,
  },
} satisfies GameWording;
