import type { ContestWording } from './en.ts';

export default {
  daily: (date) => `Поле дня: ${date}`,
  challenge: 'Вызов',
  counts: 'В зачёт идёт первая попытка без подсказок.',
  practice: 'Эта попытка — тренировка.',
  noGuess: 'Поле решается без угадывания.',
  toBeat: (seconds) => `Нужно побить время ${seconds} с.`,
  aided: 'Оно показано в тренировочной партии.',
  answers: (seconds) => `Это ответ на вызов с временем ${seconds} с.`,
  start: 'Начать',

  you: 'Вы',
  friend: 'Друг',
  rows: { seconds: 'Секунды', clicks: 'Клики', opened: 'Открыто' },
  ahead: (seconds) => `Вы быстрее на ${seconds} с.`,
  behind: (seconds) => `Друг быстрее на ${seconds} с.`,
  level: 'Ничья.',
  beaten: 'На этот раз победил друг.',
  dare: 'Бросить вызов другу',
  answer: 'Ответить на вызов',
  invitation: (seconds) => `Это поле «Сапёра» пройдено за ${seconds} с. Сможешь быстрее?`,
  howToOpen: 'Вставь этот код в игру:',

  share: 'Поделиться',
  copied: 'Скопировано. Отправьте другу.',
  copyByHand: 'Скопируйте это:',
  shared: {
    title: (day) => `Сапёр, поле дня ${day}`,
    won: (seconds, efficiency) => `Победа за ${seconds} с, эффективность ${efficiency}`,
    lost: (seconds, efficiency) => `Поражение через ${seconds} с, эффективность ${efficiency}`,
    proven: 'Каждый ход доказан',
    unproven: (count) => `Недоказанных ходов: ${count}`,
    practice: 'Тренировка',
  },

  calendar: 'Календарь',
  streaks: (streak, best) => `Серия: ${streak}. Лучшая серия: ${best}.`,
  earlier: 'Предыдущий месяц',
  later: 'Следующий месяц',
  outcomes: { won: 'победа', lost: 'поражение', practice: 'тренировка' },
  pastDays: 'Прошедший день можно сыграть как тренировку.',
} satisfies ContestWording;
