import type english from '../en/train.ts';

export default {
  tutorial: {
    welcome: 'はじめてですか？5つの小さな盤面で、2分で覚えられます。',
    title: '遊び方を学ぶ',
    progress: (lesson, count) => `レッスン${lesson}（全${count}回）`,
    lessons: {
      numbers: {
        title: '数字',
        task: '数字は、斜めを含む周囲のマスにある地雷の数です。枠付きの1を手がかりに1つだけの地雷を見つけて、残りの閉じた3マスを開きましょう。',
        tip: '枠付きの1に接する閉じたマスは1つだけなので、そこが地雷です。',
        done: 'お見事！地雷のないマスをすべて開けば勝ちです。',
      },
      flags: {
        title: '旗',
        task: '枠付きの2に接する閉じたマスは2つだけなので、どちらも地雷です。その2つと、枠付きの1の地雷に旗を立てましょう。',
        tip: '旗を立てるのは、枠付きの数字に接するマスだけです。',
        done: '3つそろいました！旗は目印になり、うっかり開くのも防ぎます。',
      },
      safeCells: {
        title: '安全なマス',
        task: '枠付きの1の地雷は旗の下にあるので、周囲のほかのマスは安全です。それらを開き、旗に接するほかの1でも同じようにしましょう。',
        tip: '旗に接する1の周囲は安全です。',
        done: '地雷を見つけ、安全になったマスを開く。これがゲームの基本です。',
      },
      chords: {
        title: 'まとめて開く',
        task: '旗がそろった数字は、残りの周囲をまとめて開けます。枠付きの1で試したら、もう1つの地雷に旗を立てて、もう一度やってみましょう。',
        tip: 'もう1つの地雷は、一番下の行の1の隣です。',
        done: 'ずっと速いですね！ただし、旗が間違っていると地雷を開いてしまいます。',
      },
      pattern: {
        title: '1-2-1の定石',
        task: '1-2-1が閉じたマスに沿って並ぶと、1の正面が地雷で、2の正面は安全です。これを使って盤面をクリアしましょう。',
        tip: '2には地雷が2つ必要ですが、隣り合うと片方の1には多すぎます。',
        done: '準備完了！新しいゲームの最初のマスは必ず安全です。困ったらヒントを使いましょう。',
      },
    },
    mistakes: {
      mine: '地雷です！ここでは爆発しません。',
      safe: 'そこに地雷はないので、旗は不要です。',
      notFlag: '今回はマスを開かず、旗だけを立てます。',
      notChord: 'そのマスは安全ですが、まとめて開いてみましょう。',
      flagCount: 'その数字には、まだ旗が足りません。',
    },
    mouse: {
      open: 'マスをクリックすると開きます。',
      mark: '右クリックで旗を立てます。',
      chord: '数字をクリックすると、まとめて開きます。',
    },
    touch: {
      open: 'マスをタップすると開きます。',
      mark: 'マスを長押しして旗を立てます。',
      chord: '数字をタップすると、まとめて開きます。',
    },
    keys: (key) => `矢印キーで選んで${key}キーでも操作できます。`,
    clues: (places) => `枠付きのマス：${places}。`,
    again: 'やり直す',
    skip: 'スキップ',
    next: '次へ',
    play: 'ゲームへ',
  },

  progress: {
    title: '上達の記録',
    none: '何ゲームか終えると、ここに上達の様子が表示されます。',
    board: '盤面',
    judging: (done, total) => `ゲームを分析中：${done}/${total}`,
    failed: (cause) => `一部のゲームを分析できませんでした：${cause}`,
    trends: '推移',
    tooFewGames: (count) => `推移を示すにはゲームが足りません。この盤面のゲーム（練習を除く）：${count}。`,
    window: (count) =>
      `各点は、その時点までの${count}ゲーム（練習を除く）の成績です。タイム、速さ、効率は勝ったゲームの中央値です。`,
    form: { games: 'ゲーム数', winRate: '勝率', seconds: '秒', speed: '3BV/s', efficiency: '効率' },
    chart: (figure, first, last) => `${figure}：${first}から${last}へ。`,
    game: 'ゲーム',
    asTable: '表で見る',
    byWeek: '週ごとの比較',
    weeks: { thisWeek: '直近7日間', lastWeek: 'その前の7日間' },
    losses: '負けた理由',
    noLosses: 'この盤面には分析済みの負けがありません。',
    avoidable: (count, total) => `避けられた負け：${total}回中${count}回。`,
    causes: {
      skippedStart: '安全な開始マスを使わず',
      wrongFlag: '誤った旗でまとめて開いた',
      missedMine: '見抜けた地雷',
      needlessGuess: '不要な推測',
      poorGuess: 'よくない推測',
      luck: '不運',
    },
    skills: '定石',
    skillsFrom: (count) => `すべての盤面の直近${count}ゲームから。`,
    skillColumns: ['定石', '最も簡単な手', '見落とし', '中央値（秒）'],
    plain: '数字2つ（差し引きなし）',
    topics: { reduced: '差し引きの要る定石', guessing: '推測の選び方', flags: '誤った旗の発見' },
    guesses: (poor, forced) => `よくない推測：必要な推測${forced}回中${poor}回。`,
    drilled: (right, answered) => `ドリル：${answered}問中${right}問正解。`,
    tooFewToTell: '何を練習すべきか判断するにはゲームが足りません。',
    sound: '目立った弱点はありません。',
    weakness: (topic) => `いちばんの弱点：${topic}。`,
    practise: 'これを練習する',
    practiseMixed: 'いろいろ練習する',
    csv: 'CSVで書き出す',
  },

  drills: {
    title: 'ドリル',
    topic: 'テーマ',
    mixed: 'いろいろ',
    position: (number, count) => `${count}問中${number}問目`,
    sources: {
      due: '以前に間違えた局面です。',
      own: 'あなたのゲームの局面を回転したものです。',
      generated: '',
      book: '',
    },
    tasks: {
      prove: '安全だと証明できるマスを開くか、地雷だと証明できるマスに旗を立ててください。',
      guessing: '確実なマスはありません。なるべく安全なマスを開いてください。',
      flags: '誤りだと証明できる旗があります。外してください。',
    },
    outcomes: {
      right: '正解です。',
      lucky: '運よく当たりましたが、証明されていません。',
      wrong: '違います。',
      shown: '答え：',
    },
    risk: (odds) => `そこが地雷である確率は${odds}でした。`,
    comesBack: 'この局面はまた出題されます。',
    giveUp: '答えを見る',
    next: '次の局面',
    score: (right, count) => `終了：${count}問中${right}問正解。`,
    again: 'もう一度',
    commands: '「open 3 4」や「flag 3 4」のように行と列で答えます。「skip」で答えを表示し、「quit」で終了します。',
    book: {
      title: '定石集',
      tryIt: 'この盤面は操作できます。手を打ってみましょう。',
      again: '並べ直す',
      ideas: {
        'all-mines': '数字が、周りの未開封のマスをすべて必要としています。',
        'all-safe': '数字の地雷がすべてそろっています。',
        '1-1': 'ある「1」のマスが、別の「1」のマスに含まれています。',
        '1-2': '「1」が、「2」と共有するマスの地雷を制限します。',
        overlap: 'マスを共有する、そのほかの2つの数字です。',
        '1-2-1': 'この3つが、未開封のマスに沿って一列に並びます。',
        '1-2-2-1': 'この4つが、未開封のマスに沿って一列に並びます。',
        chain: '制限が3つ以上の数字を伝わっていきます。',
        count: '残りの地雷の数で決まります。',
        contradiction: '逆を仮定して、矛盾するまでたどります。',
      },
    },
  },

  editor: {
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
  },
} satisfies typeof english;
