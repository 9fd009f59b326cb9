import type { Clue } from '../../coach/advice.ts';
import { createCoachWording } from '../../coach/sentences.ts';
import type { Coordinate } from '../../model/layout.ts';
import { numbersIn } from '../numbers.ts';
import bareGame from './board.ts';

const { place } = bareGame.board;
const percent = numbersIn('ja').chance;
const odds = (chance: number, exact: boolean): string => (exact ? percent(chance) : `約${percent(chance)}`);

const places = (cells: readonly Coordinate[]): string => cells.map(place).join('、');
const name = (clue: Clue): string => `${place(clue)}の${clue.digit === 0 ? '空白マス' : `「${clue.digit}」`}`;

function known({ flagged, found }: Clue): string {
  const parts = [flagged > 0 && `旗を立てた地雷${flagged}個`, found > 0 && `先ほど見つけた地雷${found}個`];
  return parts.filter(Boolean).join('と');
}

const needs = (clue: Clue): string =>
  known(clue) ? `${known(clue)}のほかに、あと${clue.needs}個の地雷が必要です` : `地雷が${clue.needs}個必要です`;

const ROLES = {
  clue: '強調',
  striped: '縞模様',
  dotted: '水玉',
  safe: '安全',
  mine: '地雷',
  guess: '候補',
  doubt: '丸印',
};

export default createCoachWording({
  space: '',
  odds,
  patterns: {
    'all-mines': 'すべて地雷',
    'all-safe': 'すべて安全',
    '1-1': '1-1',
    '1-2': '1-2',
    overlap: '重なり',
    '1-2-1': '1-2-1',
    '1-2-2-1': '1-2-2-1',
    chain: '連鎖',
    count: '残り地雷数',
    contradiction: '背理法',
  },
  titles: { wrongFlag: '誤った旗', clashingFlags: '矛盾する旗', guess: '推測', start: '初手' },
  reduced: (pattern) => `${pattern}（差し引き後）`,
  titled: (title, text) => `${title}。${text}`,
  highlightedAt: (role, cells) => `${ROLES[role]}：${places(cells)}。`,
  lookAt: (clues) => `${clues.map(name).join('と')}に注目してください。`,
  lookAtMany: (count, first) => `強調された${count}個の数字に注目してください。まずは${name(first)}です。`,
  lookAtTotal: '残りの地雷の数を数えてみましょう。',
  lookForWrongFlag: '誤った旗があります。',

  number({ clue, finding, cells: { length } }) {
    if (clue.digit === 0) return `${name(clue)}は地雷に接していないので、周りのマスはすべて安全です。`;
    if (finding === 'safe')
      return `${name(clue)}はすでに${known(clue)}に接していて、それで全部なので、周りの残り${length}マスは安全です。`;
    const result = ['そこが地雷です', 'どちらも地雷です'][length - 1] ?? 'すべて地雷です';
    if (!known(clue)) return `${name(clue)}に接する未開封のマスは${length}個だけなので、${result}。`;
    return `${name(clue)}には${needs(clue)}。周りに残るマスは${length}個だけなので、${result}。`;
  },
  shape: ({ shape, clues, cells }) =>
    `${places(clues)}の数字は${clues.some(known) ? '、わかっている地雷を引くと' : ''}${shape}になり、地雷は${places(cells)}にあります。`,
  clash: ({ targets, clues: [clue] }) =>
    `${places(targets)}の旗がすべて正しいことはありえません。${clue ? `${name(clue)}には${needs(clue)}` : 'すべてに合う配置がありません'}。`,
  plainMines: (mineCount) =>
    `強調された数字のうち、接する未開封のマスが数字と同じ数のものは、そのマスがすべて地雷です。これで地雷が${mineCount}個見つかります。`,
  link({ clue, shared, limit, mines, others }, { incoming, next, striped }) {
    const subject =
      incoming === undefined
        ? `${name(clue)}には${needs(clue)}。`
        : `${name(clue)}も同じマスに接していて、${needs(clue)}。そこにあるのは${limit === 'atMost' ? '少なくとも' : '多くても'}${incoming}個です。`;
    const cells = striped ? `縞模様の${shared.length}マス` : `${name(next)}と共有する未開封の${shared.length}マス`;
    if (limit === 'atMost') {
      return `${subject}そのため、${cells}に${mines === 0 ? '地雷はありません' : `ある地雷は多くても${mines}個です`}。`;
    }
    const room = others === 0 ? 'ほかに置ける場所がない' : `ほかに置ける場所は${others}マスしかない`;
    return `${subject}${room}ので、${cells}に少なくとも${mines}個あります。`;
  },
  chainEnd({ rule, clue, finding, cells: { length } }, mines) {
    const subject = `${name(clue)}${rule === 'fork' ? 'はその両方' : 'も同じマス'}に接していて、${needs(clue)}。`;
    if (finding === 'safe') return `${subject}それで足りるので、周りの残り${length}マスは安全です。`;
    return `${subject}そこには${mines === 0 ? '1個も' : `多くても${mines}個しか`}ないので、周りの残り${length}マスは地雷です。`;
  },
  minesLeft(mineCount, minesLeft) {
    if (minesLeft === mineCount) return `盤面全体の地雷は${mineCount}個だけです。`;
    if (minesLeft === 0) return `盤面の地雷${mineCount}個はすべて見つかっています。`;
    return `盤面の地雷${mineCount}個のうち、見つかっていないのは${minesLeft}個です。`;
  },
  total({ clues, finding, cells: { length } }, striped) {
    const rest = `ほかの未開封の${length}マスは${finding === 'safe' ? '安全' : '地雷'}です。`;
    if (clues.length === 0) return `${finding === 'safe' ? 'したがって' : '残りのマスも同じ数なので'}、${rest}`;
    const each = clues.map((clue) => `${name(clue)}には${needs(clue)}。`).join('');
    const apart = clues.length > 1 ? 'これらは未開封のマスを共有しないので、地雷の数を足せます。' : '';
    if (finding === 'mine') return `${each}${apart}それ以外の場所に${length}個残るので、${rest}`;
    return `${each}${apart}残りの地雷はすべて${striped ? '縞模様のマス' : 'その周り'}にあるので、${rest}`;
  },
  suppose: ({ cells, finding }) => `${places(cells)}が${finding === 'safe' ? '地雷' : '安全'}だと仮定します。`,
  forced: ({ clue, finding, cells }) =>
    finding === 'safe'
      ? `すると${name(clue)}の地雷がそろうので、${places(cells)}は安全になります。`
      : `すると${name(clue)}から、${places(cells)}は地雷になります。`,
  failure({ failure }) {
    switch (failure.kind) {
      case 'tooMany':
        return `しかしそれでは、${name(failure.clue)}の周りの地雷が多すぎます。`;
      case 'tooFew':
        return `しかしそれでは、${name(failure.clue)}の地雷を置く場所が足りません。`;
      case 'noFit':
        return `すると、強調されたほかの数字をどう満たしても、${name(failure.clue)}の地雷${failure.gets ? { tooMany: 'が多すぎます', tooFew: 'が足りません' }[failure.gets] : 'の数が合いません'}。`;
      case 'overTotal':
        return `すると、それを含めて地雷が少なくとも${failure.mines}個必要になり、多すぎます。`;
      case 'underTotal':
        return `すると、強調された数字を満たす限り、未開封のマス全体で地雷を${failure.mines}個までしか置けず、足りません。`;
      case 'missesTotal':
        return `すると、ちょうど${failure.minesLeft}個の地雷で強調された数字を満たすことができません。`;
    }
  },
  refuted: ({ finding }) => `したがって、このマスは${finding === 'safe' ? '安全' : '地雷'}です。`,
  countAsOpen: 'ここからは、安全なマスを開いたものとして考えます。',
  action(kind, named, count) {
    if (kind === 'clashingFlags') return '証明できるまで、旗を外しておきましょう。';
    const cells = named.length > 0 ? places(named) : `印の付いた${count}マス`;
    return (
      cells + { safe: 'を開きましょう。', mine: 'に旗を立てましょう。', wrongFlag: 'の旗を外して開きましょう。' }[kind]
    );
  },

  firstMove: ({ cell, risk }) =>
    risk === 0
      ? `${place(cell)}から始めましょう。ここは安全です。`
      : `まだ何も開いていないので、手がかりがありません。${place(cell)}を試しましょう。新しく配られた盤面では、最初のマスは必ず安全です。`,
  guess: ({ cell, risk, exact, assumed }) =>
    `${exact || assumed ? '確実に安全なマスはないので、推測するしかありません。' : '安全なマスは見つからず、盤面が複雑すぎて正確には数えられません。'}最善の候補は${place(cell)}で、地雷の確率は${odds(risk, exact)}です。`,
  notSafest: ({ lowestRisk, exact }) =>
    `盤面で最も低い確率は${odds(lowestRisk, exact)}ですが、手がかりの増える推測や、どのみち避けられない推測を先にするほうが有利です。`,

  verdicts: {
    mark: '印',
    first: '初手',
    safe: '確実に安全',
    forced: '必要な推測',
    needless: '不要な推測',
    mine: '見抜けた地雷',
  },
  plainEntries: { mark: '印は評価しません。', first: '手がかりのない初手です。', safe: '確実に安全な手です。' },
  riskyEntry({ verdict, kind, risk, exact }) {
    if (verdict === 'mine')
      return kind === 'chord'
        ? 'ここをまとめて開くと、必ず地雷に当たる状況でした。'
        : 'このマスは地雷だと見抜けました。';
    return `${verdict === 'forced' ? '必要' : '不要'}な推測です。地雷の確率は${odds(risk, exact)}でした。`;
  },
  poorGuess: (chance) => `よくない推測です。地雷の確率は${chance}でした。`,
  wasBestGuess: '最善の候補でした。',
  bestGuessWas: ({ cell, risk, exact }) => `コーチの候補は${place(cell)}（${odds(risk, exact)}）でした。`,
  safeWas: (cell) => `${place(cell)}は確実に安全でした。`,
  fatal: '地雷に当たりました。',
  counts: ({ safe, forced, needless, mine }) =>
    `確実に安全：${safe}、必要な推測：${forced}、不要な推測：${needless}、見抜けた地雷：${mine}。`,
  noGuesses: '推測はありませんでした。',
  survival: (chance) => `すべての推測を切り抜ける確率は${chance}でした。`,
  estimatedMoveCount: (moveCount) => `ゲームが大きすぎるため、${moveCount}手は個々の数字だけで評価しました。`,
  losses: {
    skippedStart: ({ better }) => `初手で負けましたが、印の付いた開始マス（${place(better)}）は安全でした。`,
    wrongFlag({ flags, flagsClash, odds }) {
      if (flagsClash)
        return `敗因は、すべて正しいことはありえない旗（${places(flags)}）を信じてまとめて開いたことです。`;
      if (flags.length > 0) return `敗因は、誤りだと見抜けた${place(flags[0])}の旗を信じてまとめて開いたことです。`;
      return `敗因は、誤った旗を信じてまとめて開いたことです。地雷の確率は${odds}でした。`;
    },
    missedMine: ({ move }) => `敗因は、${place(move)}の手で、見抜けたはずの地雷を開いたことです。`,
    needlessGuess: ({ better }) => `敗因は、${place(better)}が確実に安全だったのに、不要な推測をしたことです。`,
    poorGuess: ({ odds, better, betterOdds }) =>
      `敗因は、よくない推測です。地雷の確率は${odds}で、${place(better)}なら${betterOdds}でした。`,
    luck: ({ odds }) => `運が悪かっただけで、推測は避けられず、地雷の確率は${odds}でした。`,
  },

  slides: {
    lookAt: () => '強調された数字に注目してください。',
    clue({ digit, needs: left }) {
      if (left === 0)
        return digit === 0 ? 'この空白マスは地雷に接していません。' : `この「${digit}」の地雷はそろっています。`;
      if (left === digit) return `この「${digit}」には地雷が${left}個必要です。`;
      return `この「${digit}」にはすでに地雷が${digit - left}個あるので、「${left}」と同じです。`;
    },
    number: ({ finding, cells: { length } }) =>
      finding === 'safe'
        ? 'したがって、周りの残りのマスは安全です。'
        : `周りに残るマスは${length}個だけなので、そこが地雷です。`,
    plainMines: '強調された数字には、必要な数だけの未開封のマスしかないので、それらは地雷です。',
    reducedShape: 'それぞれの数字から、わかっている地雷を引いて読みます。',
    shapes: {
      '1-2-1': '「2」の地雷が隣り合うと「1」には多すぎるので、地雷は「1」の正面にあります。',
      '1-2-2-1': '「1」と「2」が共有するマスの地雷は1個までなので、地雷は「2」の正面にあります。',
    },
    link({ limit, mines, others }, incoming) {
      const elsewhere = (incoming ?? 0) + others;
      if (limit === 'atLeast')
        return `ほかには${elsewhere === 0 ? '置けない' : `${elsewhere}個までしか置けない`}ので、縞模様のマスに少なくとも${mines}個あります。`;
      return `${incoming === undefined ? 'したがって' : `水玉のマスに少なくとも${incoming}個あるので`}、縞模様のマスには${mines === 0 ? 'ありません' : `多くても${mines}個です`}。`;
    },
    chainEnd: ({ finding }, mines) =>
      finding === 'safe'
        ? '縞模様のマスで足りるので、周りの残りのマスは安全です。'
        : `縞模様のマスには${mines === 0 ? '1個も' : `${mines}個までしか`}ないので、周りの残りのマスは地雷です。`,
    total({ clues, finding }) {
      const rest = `ほかの未開封のマスは${finding === 'safe' ? '安全' : '地雷'}です。`;
      if (clues.length === 0) return `したがって、${rest}`;
      return `強調された数字から、縞模様のマスに${clues.reduce((sum, clue) => sum + clue.needs, 0)}個あるので、${rest}`;
    },
    suppose: ({ finding }) => `丸印のマスが${finding === 'safe' ? '地雷' : '安全'}だと仮定します。`,
    forced: ({ clue, finding }) =>
      finding === 'safe'
        ? `するとこの「${clue.digit}」の地雷がそろい、周りの水玉のマスは安全になります。`
        : `するとこの「${clue.digit}」の周りの縞模様のマスは地雷になります。`,
    failures: {
      tooMany: 'しかしそれでは、強調された数字の地雷が多すぎます。',
      tooFew: 'しかしそれでは、強調された数字の地雷を置く場所が足りません。',
      noFit: 'しかしそれでは、強調された数字をすべて満たすことができません。',
    },
    action: (kind) =>
      ({ safe: '開きましょう。', mine: '旗を立てましょう。', wrongFlag: '旗を外して開きましょう。' })[kind],
    clash: ({ clues }) =>
      `${clues.length > 0 ? 'したがって' : '合う配置がないので'}、丸印の旗がすべて正しいことはありえません。証明できるまで外しておきましょう。`,
    firstMove: ({ risk }) =>
      risk === 0
        ? '印の付いたマスから始めましょう。ここは安全です。'
        : 'まだ手がかりがありません。印の付いたマスを試しましょう。新しく配られた盤面では、最初のマスは必ず安全です。',
    guess: ({ risk, exact, assumed }) =>
      `${exact || assumed ? '確実に安全なマスはありません。' : '安全なマスは見つからず、盤面が複雑すぎて正確には数えられません。'}印の付いたマスが最善の候補で、地雷の確率は${odds(risk, exact)}です。`,
    unflag: '先に旗を外してください。',
  },
});
