import { numbersIn } from '../numbers.ts';
import type { GameWording } from './en.ts';

const { number } = numbersIn('ja');

export default {
  title: 'マインスイーパー',
  menus: { game: 'ゲーム', options: '設定', help: 'ヘルプ' },
  tools: {
    newGame: '新しいゲーム',
    pause: '一時停止',
    larger: 'マスを大きく',
    smaller: 'マスを小さく',
    tutorial: '遊び方を学ぶ…',
    hint: 'ヒント',
  },
  levels: { beginner: '初級', intermediate: '中級', expert: '上級' },
  dealingDaily: '今日の盤面を準備中…',
  size: ({ rowCount, columnCount, mineCount }) => `${rowCount}×${columnCount}、地雷${number(mineCount)}個`,
  challenge: '挑戦状',
  noGuessTag: '運なし',
  practice: '練習',
  time: 'タイム',
  flagMode: '旗モード',
  tabs: { label: 'レベル', custom: 'カスタム', daily: '今日', noGuess: '運なし' },
  dig: '掘る',
  flag: '旗',
  welcome: 'はじめてですか？5つの小さな盤面で、2分で覚えられます。',
  hintCosts: 'ヒントを使うと練習扱いになり、記録に残りません。',
  hintAnyway: 'ヒントを見る',
  faceTip: '新しいゲーム。右クリックでカスタム設定。',
  paused: '一時停止中',
  resume: '再開',
  close: '閉じる',
  setAside: '途中のゲームは取ってあります。',
  undo: 'そのゲームに戻る',
  fromNextGame: '次の新しいゲームから有効になります。',
  noPrevious: '途中のゲームはありません。',
  solverStopped: 'ソルバーが応答しませんでした。続く場合は再読み込みしてください。ゲームは保存されています。',
  cannotLoad: 'この機能を読み込めませんでした。接続を確認して再読み込みしてください。ゲームは保存されています。',
  spoken: {
    board: ({ rowCount, columnCount, mineCount }) =>
      `新しいゲーム：${rowCount}行${columnCount}列、地雷${number(mineCount)}個`,
    openedOne: (digit) => (digit > 0 ? `${digit}が出ました` : '空白を開きました'),
    openedMany: (count) => `${number(count)}マス開きました`,
    marked: (look, minesLeft) => `${look}になりました。残り地雷${number(minesLeft)}個`,
  },
} satisfies GameWording;
