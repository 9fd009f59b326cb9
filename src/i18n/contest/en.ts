/** The daily board and challenges, on the page and in the terminal. Times come as text, in seconds. */
const english = {
  daily: (date: string): string => `The daily board of ${date}`,
  challenge: 'A challenge',
  counts: 'Your first attempt counts, if you take no help.',
  practice: 'This attempt is practice.',
  noGuess: 'The board needs no guess.',
  toBeat: (seconds: string): string => `The time to beat is ${seconds} s.`,
  aided: 'It was set in a practice game.',
  answers: (seconds: string): string => `It answers a challenge of ${seconds} s.`,
  start: 'Start',

  you: 'You',
  friend: 'Friend',
  rows: { seconds: 'Seconds', clicks: 'Clicks', opened: 'Opened' },
  ahead: (seconds: string): string => `You were ${seconds} s faster.`,
  behind: (seconds: string): string => `Your friend was ${seconds} s faster.`,
  level: 'A dead heat.',
  beaten: 'Your friend wins this one.',
  dare: 'Challenge a friend',
  answer: 'Answer the challenge',
  invitation: (seconds: string): string => `I cleared this Minesweeper board in ${seconds} s. Can you beat that?`,
  howToOpen: 'Paste this code into the game:',

  share: 'Share',
  copied: 'Copied. Paste it to a friend.',
  copyByHand: 'Copy this:',
  shared: {
    title: (day: string): string => `Minesweeper daily ${day}`,
    won: (seconds: string, efficiency: string): string => `Won in ${seconds} s, efficiency ${efficiency}`,
    lost: (seconds: string, efficiency: string): string => `Lost after ${seconds} s, efficiency ${efficiency}`,
    proven: 'Every move proven',
    unproven: (count: number): string => `Moves not proven: ${count}`,
    practice: 'Practice',
  },

  calendar: 'Calendar',
  streaks: (streak: number, best: number): string => `Streak: ${streak}. Best streak: ${best}.`,
  earlier: 'Previous month',
  later: 'Next month',
  outcomes: { won: 'won', lost: 'lost', practice: 'practice' },
  pastDays: 'A past day can be played, as practice.',
};

export type ContestWording = typeof english;
export default english;
