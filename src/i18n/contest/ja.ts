import type { ContestWording } from './en.ts';

export default {
  daily: (date) => `${date}の盤面`,
  challenge: '挑戦状',
  counts: 'ヒントを使わない最初の挑戦が記録されます。',
  practice: 'この挑戦は練習です。',
  noGuess: '推測なしで解ける盤面です。',
  toBeat: (seconds) => `目標タイムは${seconds}秒です。`,
  aided: '練習ゲームでのタイムです。',
  answers: (seconds) => `${seconds}秒の挑戦状への返事です。`,
  start: 'スタート',

  you: 'あなた',
  friend: '友だち',
  rows: { seconds: '秒', clicks: 'クリック', opened: '開いた割合' },
  ahead: (seconds) => `あなたが${seconds}秒速く解きました。`,
  behind: (seconds) => `友だちが${seconds}秒速く解きました。`,
  level: '同タイムです。',
  beaten: '今回は友だちの勝ちです。',
  dare: '友だちに挑戦状を送る',
  answer: '挑戦状に返事をする',
  invitation: (seconds) => `このマインスイーパーの盤面を${seconds}秒で解きました。勝てますか？`,
  howToOpen: 'このコードをゲームに貼り付けてください：',

  share: '共有',
  copied: 'コピーしました。友だちに送りましょう。',
  copyByHand: 'これをコピーしてください：',
  shared: {
    title: (day) => `マインスイーパー 今日の盤面 ${day}`,
    won: (seconds, efficiency) => `${seconds}秒で勝ち、効率${efficiency}`,
    lost: (seconds, efficiency) => `${seconds}秒で負け、効率${efficiency}`,
    proven: 'すべて証明できる手',
    unproven: (count) => `証明できない手：${count}`,
    practice: '練習',
  },

  calendar: 'カレンダー',
  streaks: (streak, best) => `連勝：${streak}日。最高：${best}日。`,
  earlier: '前の月',
  later: '次の月',
  outcomes: { won: '勝ち', lost: '負け', practice: '練習' },
  pastDays: '過去の日も、練習として遊べます。',
} satisfies ContestWording;
