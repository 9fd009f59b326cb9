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
} satisfies typeof english;
