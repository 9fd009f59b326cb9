import type { BoardTable } from './en.ts';

const place: BoardTable['place'] = ({ row, column }) => `${row + 1}行${column + 1}列`;
const fields = { rows: '行数', columns: '列数', mines: '地雷の数' };

export default {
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
} satisfies BoardTable;
