import type english from '../en/games.ts';
import { explainer } from '../explainer.ts';
import { numbersIn } from '../numbers.ts';
import bareGame from './board.ts';

const { number } = numbersIn('ja');
const { board } = bareGame;
const COUNTS = { rows: '行数', columns: '列数', mines: '地雷の数' };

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
    title: '記録と統計',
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
    },
    best: 'ベストタイム',
    noWins: 'この盤面の記録はまだありません。',
    times: '最近のクリアタイム',
    chart: (count, best, latest) => `最近のクリアタイム（秒）のグラフ。${count}回、最高${best}、最新${latest}。`,
    asTable: '表で見る',
    recent: '最近のゲーム（すべての盤面）',
    rank: '順位',
    date: '日時',
    outcome: '結果',
    won: '勝ち',
    lost: '負け',
    gaveUp: '投了',
    replay: '再生',
    watch: (date) => `${date}のゲームを見る`,
    noReplay: 'このリプレイはもう保存されていません。',
    latest: '最近のゲーム',
  },

  replay: {
    title: 'リプレイ',
    play: '再生',
    pause: '一時停止',
    back: '一手戻る',
    forward: '一手進む',
    speed: '速度',
    step: 'ステップ',
    timeline: 'タイムライン',
    position: (position, count) => `${position} / ${count}`,
    playOn: 'ここから続ける',
    edit: '編集',
    reviewing: 'ゲームを解析しています…',
    minesMoved: 'このゲームでは途中で地雷が動かされたため、手は評価しません。',
    next: (kind, place) =>
      `次の一手：${place}${{ open: 'を開く', mark: 'に印を付ける', chord: 'の周りをまとめて開く' }[kind]}。`,
    nextMoment: '次の推測・ミスへ',
    account: {
      title: '時間の使い方',
      clicks: (clicks, zini) => `クリック数：${clicks}（ZiNiは${zini}）。`,
      zini: 'ZiNiは、旗とまとめて開く操作を使ったときの最少クリック数の目安です。',
      wasted: (count) => `無駄なクリック：${count}。`,
      unusedFlags: (count) => `まとめて開くのに使わなかった旗：${count}。`,
      path: (cells) => `ポインターは${cells}マス分動きました。`,
      pauses: '長く止まった場面',
      pause: (seconds, move) => `${move}手目の前に${seconds}秒`,
      could: '打てた手：',
    },
  },

  imports: {
    importing: (done, total) => `取り込み中：${done}/${total}`,
    added: (count) => `追加したリプレイ：${count}。`,
    mended: (count) => `修復・訂正したゲーム：${count}。`,
    known: (count) => `すでに履歴にあるゲーム：${count}。`,
    whose: 'だれのゲームですか？上達の記録とドリルに使われるのは、自分のゲームだけです。',
    mine: '自分のもの',
    theirs: 'ほかの人のもの',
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
    },
    any: 'すべて',
    own: 'ここで遊んだゲーム',
    outcomes: { won: '勝ち', lost: '負け' },
    page: (first, last, total) => `${total}件中${first}–${last}`,
    earlier: '前のページ',
    later: '次のページ',
    noGame: (id) => `ID「${id}」のゲームがないか、手順が保存されていません。`,
    importFiles: '取り込む…',
    importFolder: 'フォルダーを取り込む…',
    remove: 'この取り込みを削除',
    confirmRemove: (count, source) => `${source}から取り込んだゲーム（${count}件）を削除`,
    removed: (count) => `削除したゲーム：${count}。`,
    changed: (count) => `変更したゲーム：${count}。`,
    makeMine: '自分のものにする',
    makeTheirs: 'ほかの人のものにする',
    marks: { imported: '取り込み', theirs: 'ほかの人' },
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
        minesUnknown: () => 'この形式には地雷の位置が必要ですが、位置がわかっていません。',
      },
      {
        line: (line, sentence) => `${line}行目：${sentence}`,
        offset: (offset, sentence) => `オフセット${offset}：${sentence}`,
        game: (game, sentence) => `${game}番目のゲーム：${sentence}`,
      },
    ),
    note: (note) => {
      if (note.code === 'takenAsClosed') return `「${note.sign}」を未開封のマスとして読みました。#なら確実です。`;
      if (note.code === 'moreGames')
        return `最初のゲームだけを開きました。このファイルにはあと${note.count}件あり、「取り込む」ですべて読み込めます。`;
      return {
        onesAreMines: '1が周りの*の数と合わないため、*と1の両方を地雷として読みました。',
        noLabels: '最初の行または列は番号のようにも見えますが、盤面の一部として読みました。',
        notUtf8:
          'テキストがUTF-8ではないため、一部の文字を読み飛ばしました。盤面を確認するか、UTF-8で保存し直してください。',
      }[note.code];
    },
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
} satisfies typeof english;
