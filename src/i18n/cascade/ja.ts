import board from '../board/ja.ts';
import commands from '../commands/ja.ts';
import type { CascadeWording } from './en.ts';

const fields = { rows: board.fields.rows, columns: board.fields.columns, colours: '色数' };

export default {
  title: 'カスケード',
  board: '宝石',
  fields,
  newGame: board.newGame,
  combo: 'コンボ',
  bestCombo: 'ベスト',
  place: board.place,
  edges: board.edges,
  gems: ['赤い丸', '青い四角', '黄色い星', '緑の三角', '紫のひし形', '白い十字', 'オレンジの六角形', 'ピンクのハート'],
  invitation: '好きな2マスを入れ替えて、同じ色を3つ以上つなげましょう。',
  selected: (gem) => `選択中：${gem}。もう1マス選んでください。`,
  outcome: (combo, newBest) =>
    combo === 0
      ? '入れ替えました。グループはできませんでした。'
      : `${combo}グループ消しました。${newBest ? '新記録！' : ''}`,
  badSetting: ({ field, min, max }) => `${fields[field]}は${min}から${max}までの整数で指定してください。`,

  welcome: '「swap 1 2 3 4」のようなコマンドか、「help」を入力してください。',
  wave: (number, cleared) => `${number}連鎖目：${cleared}`,
  moreWaves: (count) => `…さらに${count}連鎖`,
  help: [
    'swap R C R C   好きな2マスを入れ替える（それぞれの行と列）',
    'new            新しいゲーム（「new 8x12 5」で行数・列数・色数を指定）',
    'help           この一覧',
    'quit           終了',
    '同じ文字が上下左右に3つ以上つながると、どんな形でも消えます。',
    '「s 1 2 3 4」のように頭文字だけでも使えます。',
  ],
  unknown: '「swap 1 2 3 4」のようなコマンドを入力してください。一覧は「help」で表示します。',
  needsCells: '「swap 1 2 3 4」のように、2つのマスの行と列を入力してください。',
  needsSettings: '「new 8x12 5」のように、行数・列数・色数を入力してください。',
  sameCell: '異なる2つのマスを指定してください。',
  offBoard: commands.offBoard,
} satisfies CascadeWording;
