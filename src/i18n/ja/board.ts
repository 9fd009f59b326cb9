import type english from '../en/board.ts';

const place: typeof english.board.place = ({ row, column }) => `${row + 1}行${column + 1}列`;
const fields = { rows: '行数', columns: '列数', mines: '地雷の数' };

export default {
  board: {
    board: '地雷原',
    fields,
    newGame: '新しいゲーム',
    minesLeft: '残り地雷',
    moves: '手数',
    tapsMark: 'タップで印を付ける',
    place,
    looks: {
      closed: '未開封',
      opened: '空白',
      flagged: '旗',
      questioned: 'はてな',
      mine: '地雷',
      exploded: '爆発した地雷',
      wrongFlag: '誤った旗',
    },
    edges: { top: '上端です', bottom: '下端です', left: '左端です', right: '右端です' },
    won: 'クリア！安全なマスをすべて開きました。',
    lost: ({ mine, wrongFlag }) =>
      `ゲームオーバー：${place(mine)}は地雷でした。${wrongFlag ? `${place(wrongFlag)}の旗が誤りでした。` : ''}`,
    badSetting: ({ field, min, max }) => `${fields[field]}は${min}から${max}までの整数で指定してください。`,
  },

  typed: {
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
  },
} satisfies typeof english;
