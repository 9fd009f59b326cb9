import type english from '../en/games.ts';
import { numbersIn } from '../numbers.ts';

const { number } = numbersIn('ja');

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
} satisfies typeof english;
