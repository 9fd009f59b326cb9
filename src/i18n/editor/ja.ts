import type { EditorWording } from './en.ts';

export default {
  title: '局面エディター',
  brush: 'ブラシ',
  signs: { closed: '未開封', flag: '旗', empty: '空白' },
  howTo:
    'ブラシを選んで塗るか、数字、#、Fを入力します。右クリックで旗を立てます。盤面をテキストで貼り付けることもできます。',
  rows: '行',
  columns: '列',
  mines: '地雷',
  unknown: '不明',
  openEdges: '盤面が続く方向',
  edges: { top: '上', right: '右', bottom: '下', left: '左' },
  undo: '元に戻す',
  redo: 'やり直す',
  clear: '消去',
  fromGame: '今のゲームから',
  play: 'ここから遊ぶ',
  noGame: 'ゲームにできません。地雷、開ける安全なマス、数えられる局面が必要です。',
  copy: { label: 'コピー', link: 'リンク', text: 'テキスト', picture: '画像' },
  copied: 'コピーしました。',
  notPosition: 'これは局面ではなく、盤面全体かリプレイです。エディターを閉じてから開いてください。',
  nothingLeft: '開けるマスは残っていません。',
  assumption: (density) =>
    `地雷の総数が不明なため、確率は地雷の密度を${density}と仮定した推定です。確実と示されたものは証明済みです。`,
  impossible(found) {
    switch (found.kind) {
      case 'noRoom':
        return `ありえない局面です。強調された「${found.digit}」の周りの未開封のマスが足りません（${found.room}個）。`;
      case 'clash':
        return 'ありえない局面です。強調された数字をすべて満たすことはできません。ほかを満たすと、どれかの地雷が多すぎるか足りなくなります。';
      case 'overTotal':
        return `ありえない局面です。強調された数字には地雷が${found.mines}個以上必要ですが、総数は${found.mineCount}個です。`;
      case 'underTotal':
        return `ありえない局面です。総数は${found.mineCount}個ですが、未開封のマスには${found.mines}個しか置けません。`;
      case 'missesTotal':
        return `ありえない局面です。強調された数字をどう満たしても、総数が${found.mineCount}個になりません。`;
      case 'tangled':
        return 'ありえない局面です。合う配置がなく、複雑すぎて場所を特定できません。';
    }
  },
} satisfies EditorWording;
