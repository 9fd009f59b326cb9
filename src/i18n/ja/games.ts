import type { Legend } from '../../formats/Content.ts';
import type english from '../en/games.ts';
import { explainer } from '../explainer.ts';
import { numbersIn } from '../numbers.ts';
import bareGame from './board.ts';

const { number } = numbersIn('ja');
const { board } = bareGame;
const COUNTS = { rows: '行数', columns: '列数', mines: '地雷の数' };

const KINDS = { closed: '未開封', empty: '空白', flag: '旗', mine: '地雷' };

function describe({ isLayout, rowCount, columnCount, mineCount, meanings }: Legend): string {
  const quote = (sign: string): string => (sign === ' ' ? '空欄' : `「${sign}」`);
  const pairs = meanings.map(({ kind, signs }) => `${signs.map(quote).join('と')}は${KINDS[kind]}`);
  return `${rowCount}行${columnCount}列${mineCount === undefined ? '' : `、地雷${mineCount}個`}の${isLayout ? '地雷配置' : '局面'}（${pairs.join('、')}）`;
}

export default {
  backup: {
    export: '書き出す…',
    import: '取り込む…',
    imported({ added, unfinished, mended, isWhole }) {
      const sentences = [
        added > 0 && `${number(added)}件のゲームを取り込みました。`,
        unfinished > 0 && `途中のゲームを${number(unfinished)}件取り込みました。`,
        mended > 0 && `修復したゲーム：${number(mended)}。`,
        !isWhole &&
          `保存領域がいっぱいか使えないため、${added + unfinished > 0 ? '残りは' : '何も'}取り込めませんでした。`,
      ];
      return sentences.filter(Boolean).join('') || 'このファイルに新しいゲームはありません。';
    },
    exported: ({ finished, unfinished, isWhole }) =>
      `終了したゲーム${number(finished)}件と途中のゲーム${number(unfinished)}件を書き出しました。${isWhole ? '' : '保存領域を読めなかったため、一部が欠けている可能性があります。'}`,
    lastExport: (date) => (date ? `最後の書き出し：${date}。` : 'まだ一度も書き出していません。'),
    mayBeCleared: 'このブラウザーは、容量不足のときや長く使わないときにゲームを消すことがあります（Safari は7日後）。',
    reminder: (count) =>
      `このブラウザーは保存領域を消去することがあります。書き出していないゲームが${count}件あります。`,
    beforeHomeScreen: 'ホーム画面に追加する前に書き出してください。アプリは空の状態で始まります。',
    emptyApp: 'Safariで遊んだゲームはSafariに残ります。Safariで書き出し、そのファイルをここで取り込んでください。',
    notImported(problem) {
      if (problem.fault === 'notJson') return '取り込めませんでした：JSONではないか、途中で切れています。';
      if (problem.fault === 'noBom') return '取り込めませんでした：BOMなしのUTF-16です。UTF-8で保存し直してください。';
      if (problem.fault !== 'damaged') return '取り込めませんでした：新しいバージョンのファイルです。';
      if (['', 'format'].includes(problem.where))
        return '取り込めませんでした：このゲームで書き出したファイルではありません。';
      return `取り込めませんでした：ファイルが壊れています（${problem.where}）。`;
    },
  },

  records: {
    title: '記録',
    none: 'ゲームを終えると、ここに表示されます。',
    board: '盤面',
    counts: {
      played: 'プレイ数',
      winRate: '勝率',
      streak: '連勝',
      bestStreak: '最多連勝',
      practice: '練習',
      daily: '今日の盤面',
      challenges: '挑戦状',
      restarts: 'やり直し',
      imported: '取り込み',
    },
    noWins: 'この盤面の記録はまだありません。',
    rank: '順位',
    date: '日時',
    lost: '負け',
    gaveUp: '投了',
    noReplay: 'このリプレイはもう保存されていません。',
    empty: 'まだ記録がありません',
    statistics: '統計',
    today: '今日',
    noneToday: '今日はまだ終えたゲームがありません。',
    run: (wins, games) => `${games}ゲーム中${wins}勝。`,
    latest: '最近のゲーム',
  },

  replay: {
    title: '振り返り',
    play: '再生',
    pause: '一時停止',
    back: '一手戻る',
    forward: '一手進む',
    speed: '速度',
    step: 'ステップ',
    timeline: 'タイムライン',
    position: (position, count) => `${position} / ${count}`,
    playOn: 'ここから続ける',
    edit: '分析する',
    reviewing: 'ゲームを解析しています…',
    minesMoved: 'このゲームでは途中で地雷が動かされたため、手は評価しません。',
    next: (kind, place) =>
      `次の一手：${place}${{ open: 'を開く', mark: 'に印を付ける', chord: 'の周りをまとめて開く' }[kind]}。`,
    nextMoment: '次の推測・ミスへ',
    account: {
      clicks: (clicks, needed) => `クリックは${clicks}回、必要なのは${needed}回。`,
      wasted: (count) => `無駄なクリック：${count}。`,
      unusedFlags: (count) => `まとめて開くのに使わなかった旗：${count}。`,
      path: (cells) => `ポインターは${cells}マス分動きました。`,
      needed: (clicks, seconds) => `今回は${clicks}回、1回${seconds}秒。`,
    },
    notFound: '別のブラウザでプレイしたか、取り込みごと削除された可能性があります。',
    moments: {
      chord: (count) => `まとめて開けば${count}回節約`,
      unusedFlag: (_count) => `使われなかった旗`,
      nearer: (count) => `近くの安全なマスを越えて${count}マス`,
      jump: (count) => `${count}マスの移動`,
      guess: (_count) => `推測`,
    },
    lessons: {
      chord: (seconds, count) =>
        `「!」のマスに旗を立て、枠の数字でまとめて開けば、✓のマスが一度に開きます。${count}回、約${seconds}秒の節約です。`,
      unusedFlag: (seconds, _count) => `枠のマスの旗は一度も使われませんでした。省けば約${seconds}秒の節約です。`,
      nearer: (seconds, count) =>
        `点線の${count}マスの移動に${seconds}秒かかりました。✓のマスの方が近く、すでに安全でした。`,
      jump: (seconds, count) =>
        `点線の${count}マスの移動に${seconds}秒かかりました。近くに簡単な手はありませんでした。`,
      proof: (seconds, _count) => `この読みに、簡単な手より${seconds}秒多くかかりました。`,
      pause: (seconds, _count) => `簡単な手の前で${seconds}秒止まりました。`,
      guess: (seconds, _count) => `根拠のないこの手に、簡単な手より${seconds}秒多くかかりました。`,
    },
    layers: {
      title: '盤面に表示',
      names: {
        path: 'ポインターの軌跡',
        wasted: '無駄なクリック',
        unusedFlags: '使われなかった旗',
      },
      meanings: {
        path: 'この時点までの線です。長い線が移動です。',
        wasted: '何も起きなかったクリックに点が付きます。',
        unusedFlags: 'まとめて開く操作に使われなかった旗に黄色の枠が付きます。',
      },
    },
    outcomes: {
      won: (seconds) => `${seconds}秒で勝ち`,
      lost: (seconds) => `${seconds}秒で負け`,
      unfinished: (seconds) => `${seconds}秒で中断`,
    },
    keep: '自分のゲームに追加',
  },

  imports: {
    importing: (done, total) => `取り込み中：${done}/${total}`,
    added: (count) => `追加したリプレイ：${count}。`,
    mended: (count) => `修復・訂正したゲーム：${count}。`,
    known: (count) => `すでに履歴にあるゲーム：${count}。`,
    whose: 'だれのゲームですか？上達の記録とドリルに使われるのは、自分のゲームだけです。',
    mine: '自分のもの',
    theirs: 'ほかの人のもの',
    seeReport: '詳細を見る',
    players: (names) => `プレイヤー：${names}`,
    codePage: '名前が文字化けしていれば、読み方を選んでください',
    skipped: (count) => `飛ばしたファイル：${count}。`,
    skips: {
      known: 'このゲームはすでに履歴にあります。',
      unfinished: '最後まで遊ばれていないゲームです。',
      noMoves: '盤面か局面で、ゲームではありません。',
      noFiles: 'zipファイルにファイルがありません。',
      unreadable: 'ファイルを読めません。',
    },
    stopped: {
      cancelled: '取り込みを中止しました。残りは調べていません。',
      notStored: '保存領域がいっぱいか使えないため、残りは取り込めませんでした。',
      noSolver: 'ソルバーが応答しないため、残りは取り込めませんでした。開き直してもう一度お試しください。',
    },
  },

  library: {
    title: 'ゲーム一覧',
    none: '該当するゲームはありません。',
    columns: {
      date: '日付',
      level: 'レベル',
      outcome: '結果',
      cause: '敗因',
      seconds: '秒',
      speed: '3BV/s',
      efficiency: '効率',
      player: 'プレイヤー',
      source: '取り込み元',
      from: '開始日',
      to: '終了日',
      bbbv: '3BV',
      style: 'スタイル',
    },
    any: 'すべて',
    own: 'ここで遊んだゲーム',
    outcomes: { won: '勝ち', lost: '負け' },
    page: (first, last, total) => `${total}件中${first}–${last}`,
    earlier: '前のページ',
    later: '次のページ',
    noGame: (id) => `ID「${id}」のゲームがないか、手順が保存されていません。`,
    importFolder: 'フォルダーを選ぶ…',
    remove: 'この取り込みを削除',
    confirmRemove: (count, source) => `${source}から取り込んだゲーム（${count}件）を削除`,
    removed: (count) => `削除したゲーム：${count}。`,
    changed: (count) => `変更したゲーム：${count}。`,
    makeMine: '自分のものにする',
    makeTheirs: 'ほかの人のものにする',
    marks: {
      imported: '取り込み',
      theirs: 'ほかの人',
      stopped: '時計停止あり',
    },
    filter: '絞り込み',
    styles: {
      flagless: '旗なし',
      flagged: '旗あり',
    },
    needsRange: '数値か、100-130のような範囲を入力してください。',
    dropping: 'バックアップ、リプレイ、zipを取り込めます。フォルダーごとページにドロップすることもできます。',
    csv: 'この一覧をCSVで',
  },

  files: {
    saveTitle: '名前を付けて保存',
    formats: {
      json: '手順つきのゲーム（続きやリプレイ用）',
      rawvf: 'ほかのソフト用のリプレイ',
      mine: '今見えている局面',
      mbf: '地雷の配置だけ（ほかのソフト用）',
      txt: '地雷の配置だけ（テキスト）',
    },
    willBePractice:
      'ファイルは手がかりになるため、保存するとこのゲームは練習になります。自動保存なら記録の対象のままです。',
    pasted: '貼り付けたテキスト',
    refused: (name, cause) => `${name}を開けませんでした。${cause}`,
    unreadable: 'ファイルを読み取れません。',
  },

  links: {
    copied: 'リンクをコピーしました。',
    codeCopied: 'このゲームにはアドレスがないため、コードをコピーしました。ゲームに貼り付けると盤面が開きます。',
    copyByHand: (link) => `このリンクをコピーしてください：${link}`,
    broken: (cause) => `リンクが壊れているため、開けませんでした。${cause}`,
    nowPractice: '地雷の位置がわかるため、このゲームは練習になりました。',
  },

  bests: {
    title: '自己ベスト',
    all: 'すべての記録と統計',
    kinds: {
      time: 'ベストタイム',
      flagless: '旗なしベスト',
      speed: 'ベスト3BV/s',
      efficiency: 'ベスト効率',
    },
    short: {
      time: 'タイム',
      flagless: '旗なし',
      speed: '3BV/s',
      efficiency: '効率',
    },
    byBbbv: '3BVごとのベストタイム',
    atBbbv: (bbbv) => `3BV ${bbbv}のベストタイム`,
    gridNote: '色が濃いほど3BV/sが高く、空欄はまだ勝っていない3BVです。',
    gridImported: '*は取り込んだゲームです。',
    history: 'ベストの推移',
    noHistory: '一度更新すると、ここに推移が表示されます。',
    noneOfKind: 'この種類の勝ちはまだありません。',
    sum: 'ベストの合計',
    average: (wins) => `直近${wins}勝の平均`,
    beaten: (best, previous) => `${best}：${previous}を更新。`,
    alike: (place, count, range) => `3BV ${range}では${count}勝中${place}位。`,
  },
  formats: {
    explain: explainer(
      {
        empty: () => 'ファイルが空です。',
        tooLarge: ({ megabytes }) => `ファイルが上限の${megabytes} MBを超えています。`,
        unknownFormat: () =>
          '対応している盤面やリプレイではありません。読み込めるのは、「*」と「.」で書いた盤面、MBF、ABF、.mine、RAWVF、AVF、EVF、EVFS、RMV、MVF、このゲームの保存データです。',
        unsupported: ({ format }) => `${format}形式のリプレイには対応していません。`,
        cutShort: () => 'データが途中で終わっています。一部が欠けている可能性があります。',
        extraBytes: () => '最後の地雷のあとにもデータがあります。地雷の数が間違っている可能性があります。',
        badSize: ({ max }) => `盤面の行数と列数は1から${max}までです。`,
        badMineCount: ({ found }) =>
          found === 0 ? '盤面に地雷がありません。' : `地雷${found}個に対して盤面が小さすぎ、安全なマスがありません。`,
        mineOffBoard: (mine) => `${board.place(mine)}の地雷が盤面の外にあります。`,
        mineTwice: (mine) => `${board.place(mine)}の地雷が重複しています。`,
        disagrees: ({ field, stated, found }) =>
          `${COUNTS[field]}は${stated}と書かれていますが、盤面では${found}です。`,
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
        noBom: () => 'テキストがBOMなしのUTF-16です。UTF-8で保存し直してください。',
        notUtf8: () => 'テキストがUTF-8ではないため、読めない文字があります。UTF-8で保存し直してください。',
        zipped: () => 'これはzipです。先に展開してください。「取り込む」はzipを読めますが、zipの中のzipは読めません。',
        badZip: () => 'zipが壊れているか、暗号化されているか、特殊な方式で圧縮されています。',
        zipTooLarge: ({ entries, megabytes }) =>
          `zipの上限は${entries}ファイル、展開後${megabytes} MBです。分割するか、先に展開してください。`,
        noBoard: () => '盤面がありません。「Board:」の行のあとに「*」と「0」の行が必要です。',
        badLine: ({ text }) => `「${text}」を解釈できません。`,
        badEvent: () => 'マウス操作の記録ではありません。リプレイが壊れています。',
        otherRules: ({ text }) => `別のルール（「${text}」）でプレイされたゲームのため、再生できません。`,
        tooLong: () => '実際のゲームよりはるかに多くのデータがあるため、読み込みませんでした。',
        tooManyGames: () => 'ゲームが多すぎて一度に読み込めません。ファイルを分割してください。',
        backup: () => 'これは1つのゲームではなく、バックアップです。「インポート」で読み込んでください。',
        notJson: () => '保存データが正しいJSONではないか、途中で切れています。',
        newer: () => '新しいバージョンのゲームで作られたファイルです。開くにはゲームを更新してください。',
        damagedGame: ({ path }) => `保存データが壊れています（${path}）。`,
        badPicture: () => '画像が壊れているか、途中で切れています。',
        pictureTooLarge: ({ width, height, maxWidth, maxHeight }) =>
          `画像は${width}×${height}ピクセルです。上限は8Kのスクリーンショット（${maxWidth}×${maxHeight}）です。`,
        otherPicture: ({ format }) => `${format}画像はここでは読めません。PNGかJPEGで保存してください。`,
        noBoardInPicture: () =>
          '画像にマインスイーパーの盤面が見つかりません。盤面だけを切り抜くか、局面を入力してください。',
        minesUnknown: () => 'この形式には地雷の位置が必要ですが、位置がわかっていません。',
      },
      {
        line: (line, sentence) => `${line}行目：${sentence}`,
        offset: (offset, sentence) => `オフセット${offset}：${sentence}`,
        game: (game, sentence) => `${game}番目のゲーム：${sentence}`,
      },
    ),
    note: (note) => {
      if (note.code === 'readAs') return `${describe(note.legend)}として読みました。`;
      if (note.code === 'otherReading')
        return `${describe(note.legend)}とも読めます。選ぶには、未開封を#、地雷を*、空白を.と書くか、地雷の総数を加えてください。`;
      if (note.code === 'moreGames')
        return `最初のゲームだけを開きました。このファイルにはあと${note.count}件あり、「取り込む」ですべて読み込めます。`;
      return {
        edgesAreWalls:
          '端は壁とみなしました。盤面が続く場合は、「Open edges: left top」のように続く方向を指定してください。',
        noLabels: '最初の行または列は番号のようにも見えますが、盤面の一部として読みました。',
        notUtf8:
          'テキストがUTF-8ではないため、一部の文字を読み飛ばしました。盤面を確認するか、UTF-8で保存し直してください。',
      }[note.code];
    },
    couldBe: (legend) => `${describe(legend)}とも読めます。`,
    chooseReading: 'この読み方にする',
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
  },

  picture: {
    readAs: ({ rowCount, columnCount }) => `画像から${rowCount}行${columnCount}列の盤面を読み取りました：`,
    gridDoubtful: '格子そのものが不確かなため、どのマスも間違っている可能性があります。',
    doubtful: (places) => `次のマスは不確かです：${places}。未開封として扱うので、証明の根拠にはなりません。`,
    lost: '地雷が見えているため、ゲームは終了しています（おそらく負けです）。地雷は未開封のマスとして扱います。',
    cut: (edges) =>
      `盤面が画像の外（${edges}）に続いている可能性があるため、その側の壁や地雷の総数は証明に使いません。`,
    usualTotal: (count) => `この大きさの盤面の地雷は通常${count}個ですが、この総数は使っていません。`,
    noAdvice: '次の一手は示しません。上の盤面を確認し、テキストで修正してから解析してください。',
    name: '画像',
    reading: '画像を読み取っています…',
    failed: '画像の読み取りが止まりました。もう一度お試しください。',
    title: ({ rowCount, columnCount }) => `${rowCount}行${columnCount}列として読み取りました`,
    check: '各マスの隅に読み取り結果を示します。直すには、ブラシを選んでマスを押します。',
    doubtCount: (count) => `枠で囲んだ${count}マスは不確かです。証明の根拠にはしません。`,
    inDoubt: (sign) => `不確か。読み取り結果：${sign}`,
    nextDoubt: '次の不確かなマス',
    confirm: 'すべて正しい',
    alike: '同じ見た目のマスをまとめて直す',
    corrected: (count) => `${count}マスを変更しました。`,
    useTotal: (count) => `通常の地雷数${count}個を使う`,
    askTotal: '盤面全体の地雷はいくつですか？総数が分かれば、確率は正確になります。',
    remove: '画像を外す',
    adjust: {
      title: '格子を調整',
      howTo:
        '角をマス全体の外側の角までドラッグし、行と列の数を指定します。角は矢印キーでも動かせます。Shiftで大きく動きます。',
      topLeft: '左上の角',
      bottomRight: '右下の角',
      exactly: 'この格子で読む',
      roughly: '枠の中から盤面を探す',
    },
  },

  editor: {
    brush: 'ブラシ',
    signs: { closed: '未開封', flag: '旗', empty: '空白' },
    invitation: '行き詰まったら、次の一手を',
    ways: 'どのマインスイーパーのスクリーンショットでも、貼り付けるかドロップしてください。局面を塗って作ることもできます。データはこの端末から出ません。',
    howTo: 'ブラシを選んで塗るか、数字、#、Fを入力します。右クリックで旗を立てます。',
    howToTouch: '盤面の上でブラシを選び、マスをタップします。',
    paste: '貼り付け',
    cannotPaste: 'クリップボードが空か、読み取れません。入力欄に貼り付けるか、「開く」を使ってください。',
    asText: '盤面をテキストで',
    read: 'テキストを読む',
    walls: '端は壁とみなしています。盤面が続く方向があれば選んでください。',
    turned: '盤面を縦向きにしています。行は列として表示されます。',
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
    otherMines: '地雷の位置が分からないため、数字に合う新しい配置でゲームを始めます。',
    noGame: 'ゲームにできません。地雷、開ける安全なマス、数えられる局面が必要です。',
    copy: { label: 'コピー', link: 'リンク', text: 'テキスト', picture: '画像' },
    copied: 'コピーしました。',
    notPosition: 'これは局面ではなく、リプレイか保存したゲームです。「ゲーム」メニューから開いてください。',
    tangled: 'この局面は複雑すぎて数えきれないため、確率は推定値です。確実と示したものは証明されています。',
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
    noTotal: '地雷の数を入力するには、辺のチェックを外してください。',
  },
} satisfies typeof english;
