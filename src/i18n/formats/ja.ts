import board from '../board/ja.ts';
import { explainer } from './causes.ts';
import type { FormatWording } from './en.ts';

const COUNTS = { rows: '行数', columns: '列数', mines: '地雷の数' };

export default {
  explain: explainer(
    {
      empty: () => 'ファイルが空です。',
      tooLarge: ({ megabytes }) => `ファイルが上限の${megabytes} MBを超えています。`,
      unknownFormat: () =>
        '対応している盤面やリプレイではありません。読み込めるのは、「*」と「.」で書いた盤面、MBF、ABF、.mine、RAWVF、AVF、EVF、RMV、MVF、このゲームの保存データです。',
      unsupported: ({ format }) => `${format}形式のリプレイには対応していません。`,
      cutShort: () => 'データが途中で終わっています。一部が欠けている可能性があります。',
      extraBytes: () => '最後の地雷のあとにもデータがあります。地雷の数が間違っている可能性があります。',
      badSize: ({ max }) => `盤面の行数と列数は1から${max}までです。`,
      badMineCount: ({ found }) =>
        found === 0 ? '盤面に地雷がありません。' : `地雷${found}個に対して盤面が小さすぎ、安全なマスがありません。`,
      mineOffBoard: (mine) => `${board.place(mine)}の地雷が盤面の外にあります。`,
      mineTwice: (mine) => `${board.place(mine)}の地雷が重複しています。`,
      disagrees: ({ field, stated, found }) => `${COUNTS[field]}は${stated}と書かれていますが、盤面では${found}です。`,
      raggedRow: ({ expected, found }) => `この行は${expected}マスのはずですが、${found}マスあります。`,
      badCell: ({ text, signs }) => `「${text}」はマスの記号ではありません。使える記号：${signs}`,
      emptyCell: () => '空欄のマスがあります。すべてのマスに記号を入れてください。',
      wrongDigit: (cell) => `${board.place(cell)}の数字が、周りの地雷の数と合いません。`,
      noNumbers: () =>
        '数字がないと、#は未開封のマスとも地雷とも読めます。地雷は*で書くか、開いた数字を加えてください。',
      totalUnknown: () => 'この形式には、地雷の総数と盤面全体が必要です。',
      badHex: ({ text }) => `「${text}」は16進数の数字ではありません。`,
      badStart: ({ text }) => `開始位置「${text}」は盤面の行と列を表していません。`,
      badCode: () => 'コードが壊れているか、途中で切れています。全体をもう一度コピーしてください。',
      badZip: () => 'zipが壊れているか、暗号化されているか、特殊な方式で圧縮されています。',
      zipTooLarge: ({ entries, megabytes }) =>
        `zipの上限は${entries}ファイル、展開後${megabytes} MBです。分割するか、先に展開してください。`,
      noBoard: () => '盤面がありません。「Board:」の行のあとに「*」と「0」の行が必要です。',
      badLine: ({ text }) => `「${text}」を解釈できません。`,
      badEvent: () => 'マウス操作の記録ではありません。リプレイが壊れています。',
      otherRules: ({ text }) => `別のルール（「${text}」）でプレイされたゲームのため、再生できません。`,
      backup: () => 'これは1つのゲームではなく、バックアップです。「インポート」で読み込んでください。',
      notJson: () => '保存データが正しいJSONではないか、途中で切れています。',
      newer: () => '新しいバージョンのゲームで作られたファイルです。開くにはゲームを更新してください。',
      damagedGame: ({ path }) => `保存データが壊れています（${path}）。`,
      minesUnknown: () => 'この形式には地雷の位置が必要ですが、位置がわかっていません。',
    },
    {
      line: (line, sentence) => `${line}行目：${sentence}`,
      offset: (offset, sentence) => `オフセット${offset}：${sentence}`,
    },
  ),
  note: (note) =>
    note.code === 'takenAsClosed'
      ? `「${note.sign}」を未開封のマスとして読みました。#なら確実です。`
      : {
          onesAreMines: '1が周りの*の数と合わないため、*と1の両方を地雷として読みました。',
          noLabels: '最初の行または列は番号のようにも見えますが、盤面の一部として読みました。',
        }[note.code],
  needsEnding: (endings) => `新しいファイルの拡張子は次のいずれかにしてください：${endings}。`,
  headings: {
    file: 'ファイル',
    size: 'サイズ',
    mines: '地雷',
    openings: '空白領域',
    outcome: '結果',
    seconds: '秒',
    left: '左',
    right: '右',
    chords: 'まとめて開く',
    efficiency: '効率',
    player: 'プレイヤー',
  },
  outcomes: { won: '勝ち', lost: '負け', unfinished: '途中' },
} satisfies FormatWording;
