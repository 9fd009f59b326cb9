import type { TerminalCoachWording } from './en.ts';

export default {
  roles: {
    clue: '強調された数字',
    striped: '縞模様',
    dotted: '水玉',
    doubt: '丸印',
    safe: '安全',
    mine: '地雷',
    guess: '最善の候補',
  },
  askAgain: { line: 'もう一度「hint」と入力すると答えが出ます。', screen: 'もう一度Hを押すと答えが出ます。' },
  more: 'H: 次へ',
  reviewing: (percent) => `分析中：${percent}。Escで中止。`,
  thinking: '考え中...',
  gameOver: 'このゲームは終わっているので、次の手はありません。',
  notOver: '振り返りはゲームが終わってからできます。',
  needsSteps: '「watch」「watch all」、または「watch 5」のように手数を入力してください。',
  watching: 'ソルバーがプレイ中  スペース: 1手  W: 続ける  Esc: 交代',

  percentLegend: '地雷の確率：+ は安全、! は地雷、(n) は開いた数字です。',
  letterLegend: '地雷の確率：+ 安全、a 10%未満、b 20%未満 ... j 100%未満、! 地雷',
  wrongFlagLegend: 'Xは誤りだと証明できる旗です。',
  estimated: '盤面が複雑すぎて数えきれないため、確率は推定値です。',
  chanceAt: (place, odds) => `${place}：${odds}`,

  noGuessOn: '次に配る盤面から、運なしになります。',
  noGuessOff: '次に配る盤面から、通常の盤面になります。',
  searching: '運なし盤面を探しています...',
  progress: (percent) => `探索は${percent}まで進みました。Escで中止します。`,
  gaveUp: '運なし盤面は見つかりませんでした。地雷を減らすと見つかりやすくなります。',
  solverFailed: (cause) => `ソルバーが停止しました：${cause}`,
  choice: {
    line: 'マスを開くともう一度探します。推測が必要かもしれない盤面なら「ordinary」、設定を変えるなら「new」と入力してください。',
    screen: 'スペース: もう一度探す   O: 通常の盤面   L: 設定を変える   Esc: 中止',
  },
  nothingHeld: '「ordinary」は、運なし盤面が見つからなかったときに使います。',
  safeStart: (place) => `この盤面は、${place}から始めれば推測なしで解けます。`,

  impossible: (name) => `${name}：この数字と地雷の数に合う配置はありません。`,
  giveMines: '総数は --mines N で指定できます。',
  notReplay: (name) => `${name}には盤面しかなく、振り返る手がありません。`,
  beforeLoss: 'このゲームは負けで終わっています。最後の手の直前の局面を示します。',
  headings: ['手', '時間', '操作', '行', '列', '評価', '危険度'],
  actions: { open: '開く', chord: 'まとめて開く', mark: '印' },
  move: (number, action, place, verdict) => `${number}手目：${place}を${action}。${verdict}`,
  reviewKeys: { '左/右': '手', '上/下': '危険な手', スペース: '続き', Esc: '戻る', Q: '終了' },
} satisfies TerminalCoachWording;
