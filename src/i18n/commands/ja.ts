import type { CommandWording } from './en.ts';

export default {
  help: [
    'open R C     R行C列のマスを開く',
    'flag R C     印を切り替える：旗、はてな、なし',
    'chord R C    旗がそろった数字の周りをまとめて開く',
    'new          新しいゲーム（「new expert」「new 8x8 10」も可）',
    'retry        同じ盤面でやり直す',
    'help         この一覧',
    'quit         終了',
  ],
  shortcuts: '「o 3 4」のように頭文字だけでも使えます。ヘルプは「?」です。',
  unknown: '「open 3 4」のようなコマンドを入力してください。一覧は「help」で表示します。',
  needsCell: (name) => `「${name} 3 4」のように行と列を入力してください。`,
  needsNothing: (name) => `「${name}」の後には何も入力しないでください。`,
  needsSettings: '「new expert」や「new 8x8 10」のように、レベルか、行数・列数・地雷の数を入力してください。',
  offBoard: ({ rowCount, columnCount }) => `行は1から${rowCount}、列は1から${columnCount}の範囲で入力してください。`,
  ended: 'このゲームは終わりました。「new」か「retry」を入力してください。',
  flagged: 'そのマスには旗があります。先に「flag」で外してください。',
  alreadyOpen: 'そのマスはすでに開いています。',
  noChord: 'まとめて開くには、開いた数字の周りに同じ数の旗と、まだ開いていないマスが必要です。',
} satisfies CommandWording;
