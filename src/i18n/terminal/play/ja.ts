import { numbersIn } from '../../numbers.ts';
import type { PlayWording } from './en.ts';

const { number, percent, rate } = numbersIn('ja');

export default {
  levels: { beginner: '初級', intermediate: '中級', expert: '上級' },
  size: ({ rowCount, columnCount, mineCount }) => `${rowCount}x${columnCount}、地雷${mineCount}個`,
  noGuess: '運なし',
  practice: '練習',
  time: '時間',

  resumed: '途中のゲームを再開しました。',
  canUndo: 'U で途中のゲームに戻れます。',
  nothingToUndo: '戻れる途中のゲームはありません。',
  nothingUnfinished: '未解決の数字はありません。',
  onlyUnfinished: '未解決の数字はこれだけです。',
  paused: '一時停止中です。スペースキーで再開します。',
  cannotSave: (folder) => `${folder} に保存できません。ゲームはそのまま遊べます。`,
  figures: ({ seconds, bbbv, solvedBbbv, speed, efficiency }) =>
    `${number(seconds, 2)}秒   3BV: ${solvedBbbv}/${bbbv}   3BV/s: ${speed ? number(speed, 2) : '-'}   効率: ${percent(efficiency ?? 0)}`,
  record: (place) => (place === 1 ? '自己ベスト更新！' : `ベストタイムの${place}位に入りました。`),
  noRecord: '練習のゲームは記録に入りません。',

  welcome: '「open 3 4」のようなコマンドか、「help」を入力してください。',
  lineHelp: [
    'undo         「new」や「retry」で中断したゲームに戻る',
    'games        途中のゲームの一覧（「games 2」で2番目を再開）',
    'hint         注目する場所。もう一度で答えと理由',
    'percent      未開封の各マスの地雷の確率',
    'watch        ソルバーが理由とともに1手進める。「watch 5」「watch all」も可',
    'daily        全員共通の今日の盤面',
    'review       終わったゲームの振り返り（省略不可）',
  ],

  keys: {
    playing: {
      Space: '開く',
      F: '旗',
      H: 'ヒント',
      N: '新規',
      L: 'レベル',
      R: 'やり直す',
      P: '一時停止',
      '?': 'ヘルプ',
      Q: '終了',
    },
    ended: { N: '新規', R: 'やり直す', V: '振り返り', L: 'レベル', B: '記録', '?': 'ヘルプ', Q: '終了' },
    text: { Esc: '戻る', Q: '終了' },
    menu: { 矢印: '選択', Enter: '決定', Esc: 'キャンセル' },
  },
  games: {
    onBoard: '表示中',
    limit: (count) => `${count}件まで残ります。超えると、手数の最も少ないものが消えます。`,
    needsNumber: '「games」か、「games 2」のように一覧の番号を入力してください。',
  },
  records: {
    none: '終了したゲームはまだありません。',
    columns: ['順位', '秒', '3BV', '3BV/s', '日付'],
    played: ({ played, won }) => `プレイ数: ${number(played)}   クリア: ${number(won)} (${rate(won / played)})`,
    streaks: ({ currentStreak, bestStreak }) => `連勝: ${currentStreak}   最多連勝: ${bestStreak}`,
    practice: ({ practice }) => `練習: ${number(practice)}`,
    cannotUse: (folder) => `データフォルダー ${folder} を読み書きできません。`,
  },
  menu: {
    custom: 'カスタム',
    customHint: '「12x20 40」のように、行数・列数・地雷の数を入力してください。',
    questionMarks: 'はてなマーク',
    on: 'オン',
    off: 'オフ',
  },
  help: {
    keys: {
      矢印: '移動（Home、End、Page Up、Page Down で端へ）',
      'Space, Enter': 'マスを開く。数字の上では周りをまとめて開く',
      F: '印を切り替える：旗、はてな、なし',
      J: '次の未解決の数字へ移動',
      H: 'ヒント：注目する場所。もう一度で答えと理由',
      M: '地雷の確率の表示を切り替える',
      W: 'ソルバーのプレイを見る',
      V: '終わったゲームを振り返る',
      G: '運なし盤面を切り替える',
      D: '全員共通の今日の盤面',
      'N, F2': '新しいゲーム',
      R: '同じ盤面でやり直す（練習）',
      'U, C': '直前の途中のゲームに戻る、一覧から選ぶ',
      L: 'レベルとカスタム設定',
      B: 'ベストタイムと統計',
      'P, Q': '一時停止、終了（次回は続きから）',
      マウス: '左で開く、右で旗、中央か左右同時でまとめて開く',
    },
    notes: [
      '地雷のないマスをすべて開きましょう。数字は周りの地雷の数です。',
      '# 未開封   . 空白   F 旗   * 地雷   @ 爆発した地雷   X 誤った旗',
    ],
  },
} satisfies PlayWording;
