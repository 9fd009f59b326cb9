import type english from '../en/pages.ts';
import bareGame from './board.ts';

const { board, typed } = bareGame;
const fields = { rows: board.fields.rows, columns: board.fields.columns, colours: '色数' };
const silence = 'モデルは通知せずに拒否したので、どのビューも再描画しません。';

export default {
  nav: { game: 'ゲーム', classic: 'クラシック', lab: 'ラボ', learn: '講座', cascade: 'カスケード', label: 'ページ' },

  lab: {
    title: 'MVC ラボ',
    lead: 'モデルとコントローラーは1つずつ、ビューはいくつでも。',
    language: '言語',
    retry: 'やり直す',
    badLink: 'このリンクの盤面は読み込めません。',
    share: {
      title: '盤面を共有',
      help: 'このリンクを開くと、全員が同じ地雷配置と同じ初手で始められます。',
      link: 'リンク',
      copied: 'クリップボードにコピーしました。',
      notCopied: 'リンクを選択しました。コピーしてください。',
      close: '閉じる',
    },
    views: { classic: '定番', garden: '庭', console: 'コンソール', student: '自作' },
    detach: '切り離す',
    attach: 'つなぐ',
    notRedrawn: 'まだ再描画されていません',
    missed: (count) => (count === 0 ? '切り離し中：通知は届きません' : `古い表示：未受信の通知${count}件`),
    console: {
      screen: 'コンソールの出力',
      command: 'コマンド',
      run: '実行',
      noQuit: 'このコンソールは閉じられません。止めるには切り離してください。',
    },
    parts: { views: 'ビュー', controller: 'コントローラー', model: 'モデル' },
    diagram: {
      label:
        'ビューがコントローラーを呼び出し、コントローラーがモデルに命令します。モデルが変更を通知し、各ビューがモデルを読み取ります。',
      calls: '呼び出し',
      commands: '命令',
      announces: '通知',
      reads: '読み取り',
    },
    trace: {
      title: '直前の操作のトレース',
      empty:
        'マスをクリックか右クリックするか、コマンドを入力してください。続く呼び出しがここに並び、1つずつたどれます。',
      wiring: '3つの部品をつなぐコードはこれだけです。ラボではビューを1つではなく3つ作ります。',
      finished:
        '操作は最後まで実行されました。「次へ」を押すと、各ウィンドウをその時点の状態で見ながら、最初からたどれます。',
      steps: '呼び出し',
      source: 'ソースコード',
      previous: '前へ',
      next: '次へ',
      stopped: '停止',
    },
    steps: {
      gesture: 'ビューは何が押されたかを調べ、コントローラーに伝えます。自分では何も変更しません。',
      typed: '入力した行がコントローラーの呼び出しになります。人は1から、コードは0から数えます。',
      action: 'コントローラーが操作の意味を判断し、モデルに命令します。',
      command: 'モデルは命令をルールと照らし合わせ、実行します。',
      announcement: '状態が整ったので、モデルはリスナーに一度だけ通知します。相手が誰かは知りません。',
      sync: 'ビューはモデルを読み取り、自分を再描画します。',
      syncAfterAttach: '見逃した変更は誰も教えてくれません。ビューはモデルだけを頼りに全体を描きます。',
      attach: 'ビューのリスナーがモデルのリストに戻りました。',
      detach: 'ビューのリスナーがモデルのリストから外れました。コントローラーは今も呼び出せます。試してみましょう。',
    },
    refusals: {
      notUnderstood: 'この行はコマンドではないので、コントローラーにもモデルにも届きませんでした。',
      noCommand: 'コントローラーが命令を出さなかったので、操作はモデルに届きませんでした。',
      badSettings: '設定が範囲外です。モデルはエラーを投げ、何も変更しませんでした。',
      offBoard: `そのマスはありません。${silence}`,
      ended: `ゲームは終了しています。${silence}`,
      flagged: `このマスは旗に守られています。${silence}`,
      alreadyOpen: `このマスはすでに開いています。${silence}`,
      notOpen: `まとめて開けるのは、開いた数字か空白のマスの周りだけです。${silence}`,
      flagCount: `周りの旗の数が数字と一致しません。${silence}`,
      nothingLeft: 'この数字の周りに開くマスは残っていません。何も変わらないので、通知もありません。',
    },
    inspector: {
      title: 'モデルの中身',
      map: '地雷の位置',
      safe: '安全',
      secret: '地雷の位置はビューには知らされません。',
      noMines: '地雷は最初に開くときに置かれます。',
      states: (state) =>
        `マスの状態は ${state} です。nextMark は closed、flagged、questioned を順に巡り、open は closed または questioned から opened に移します。`,
    },
  },

  cascade: {
    title: 'カスケード',
    board: '宝石',
    fields,
    newGame: board.newGame,
    combo: 'コンボ',
    bestCombo: 'ベスト',
    place: board.place,
    edges: board.edges,
    gems: [
      '赤い丸',
      '青い四角',
      '黄色い星',
      '緑の三角',
      '紫のひし形',
      '白い十字',
      'オレンジの六角形',
      'ピンクのハート',
    ],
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
    offBoard: typed.offBoard,
  },
} satisfies typeof english;
