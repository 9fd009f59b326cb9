import type { Clue } from '../../coach/advice.ts';
import { createCoachWording } from '../../coach/sentences.ts';
import type { Coordinate } from '../../model/layout.ts';
import { numbersIn } from '../numbers.ts';
import bareGame from './board.ts';

const { place } = bareGame.board;
const percent = numbersIn('hu').chance;
const odds = (chance: number, exact: boolean): string => (exact ? percent(chance) : `kb. ${percent(chance)}`);

// The article and the suffix follow the digit as it is spoken.
const DIGITS = ['az üres mező', 'az 1-es', 'a 2-es', 'a 3-as', 'a 4-es', 'az 5-ös', 'a 6-os', 'a 7-es', 'a 8-as'];
const WORDS = ['nulla', 'egy', 'két', 'három', 'négy', 'öt', 'hat', 'hét', 'nyolc', 'kilenc'];
const word = (count: number): string => WORDS[count] ?? String(count);
const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);
const places = (cells: readonly Coordinate[]): string => cells.map(place).join('; ');
const name = (clue: Clue): string => `${DIGITS[clue.digit]} (${place(clue)})`;

function known({ flagged, found }: Clue): string {
  const parts = [flagged > 0 && `${word(flagged)} zászlóval jelölt`, found > 0 && `${word(found)} imént megtalált`];
  return parts.filter(Boolean).join(' és ');
}

const needs = (clue: Clue): string =>
  known(clue) ? `${known(clue)} aknán kívül még ${word(clue.needs)} akna van` : `${word(clue.needs)} akna van`;

const others = (count: number): string =>
  count === 1 ? 'az egyetlen további fedett szomszédja' : `a további ${word(count)} fedett szomszédja`;

const ROLES = {
  clue: 'Kiemelt',
  striped: 'Csíkozott',
  dotted: 'Pöttyös',
  safe: 'Biztonságos',
  mine: 'Akna',
  guess: 'Tipp',
  doubt: 'Bekarikázott',
};

export default createCoachWording({
  space: ' ',
  odds,
  patterns: {
    'all-mines': 'Mind akna',
    'all-safe': 'Mind biztonságos',
    '1-1': '1-1',
    '1-2': '1-2',
    overlap: 'Átfedés',
    '1-2-1': '1-2-1',
    '1-2-2-1': '1-2-2-1',
    chain: 'Lánc',
    count: 'Aknaszámlálás',
    contradiction: 'Ellentmondás',
  },
  titles: { wrongFlag: 'Téves zászló', clashingFlags: 'Ütköző zászlók', guess: 'Tipp', start: 'Az első lépés' },
  reduced: (pattern) => `Redukált ${pattern.toLowerCase()}`,
  titled: (title, text) => `${title}. ${text}`,
  highlightedAt: (role, cells) => `${ROLES[role]}: ${places(cells)}.`,
  lookAt: (clues) => `Ezt nézd meg: ${new Intl.ListFormat('hu').format(clues.map(name))}.`,
  lookAtMany: (count, first) => `Nézd meg a kiemelt ${word(count)} számot. Az első ${name(first)}.`,
  lookAtTotal: 'Számold meg, hány aknát kell még megtalálni.',
  lookForWrongFlag: 'Az egyik zászlód téves.',

  number({ clue, finding, cells: { length } }) {
    const beside = `${capital(name(clue))} mellett`;
    if (clue.digit === 0) return `${beside} nincs akna, ezért körülötte minden mező biztonságos.`;
    if (finding === 'safe')
      return `${beside} már van ${known(clue)} akna, és több nem lehet, ezért ${others(length)} biztonságos.`;
    const result = ['az akna', 'mindkettő akna'][length - 1] ?? 'mindegyik akna';
    if (!known(clue)) return `${beside} csak ${word(length)} fedett mező van, ezért ${result}.`;
    return `${beside} ${needs(clue)}, és csak ${word(length)} további fedett szomszédja maradt, ezért ${result}.`;
  },
  shape: ({ shape, clues, cells }) =>
    `Ezek a számok${clues.some(known) ? ' az ismert aknák nélkül' : ''} ${shape} mintát adnak: ${places(clues)}. Az aknák helye: ${places(cells)}.`,
  clash: ({ targets, clues: [clue] }) =>
    `Nem lehet mind helyes ezek közül a zászlók közül: ${places(targets)}. ${clue ? `${capital(name(clue))} mellett ${needs(clue)}` : 'Egyetlen elrendezés sem illik mindegyikre'}.`,
  plainMines: (mineCount) =>
    `Ahol egy kiemelt szám mellett csak annyi fedett mező van, amennyit mutat, ott mindegyik akna. Így ${word(mineCount)} akna megvan.`,
  link({ clue, shared, limit, mines, others: spare }, { incoming, next, striped }) {
    const subject =
      incoming === undefined
        ? `${capital(name(clue))} mellett ${needs(clue)}.`
        : `Ugyanezekkel szomszédos ${name(clue)}, amely mellett ${needs(clue)}. Ebből ott ${limit === 'atMost' ? 'legalább' : 'legfeljebb'} ${word(incoming)} akna van.`;
    const where = striped
      ? `a csíkozott ${shared.length === 1 ? 'mezőn' : 'mezőkön'}`
      : `${shared.length === 1 ? 'azon a fedett mezőn, amellyel' : 'azokon a fedett mezőkön, amelyekkel'} ${name(next)} is szomszédos,`;
    if (limit === 'atMost') {
      return `${subject} Ezért ${where} ${mines === 0 ? 'nem lehet akna' : `legfeljebb ${word(mines)} akna lehet`}.`;
    }
    const room = spare === 0 ? 'nincs hely' : `csak ${word(spare)} aknának van hely`;
    return `${subject} ${capital(where)} legalább ${word(mines)} aknának kell lennie, mert máshol ${room}.`;
  },
  chainEnd({ rule, clue, finding, cells: { length } }, mines, cellCount) {
    const those = rule === 'fork' ? 'Mindkét csoporttal' : cellCount === 1 ? 'Ugyanezzel' : 'Ugyanezekkel';
    const subject = `${those} szomszédos ${name(clue)}, amely mellett ${needs(clue)}.`;
    if (finding === 'safe') return `${subject} Ennyi ott már megvan, ezért ${others(length)} biztonságos.`;
    return `${subject} Ott ${mines === 0 ? 'egy sincs' : `legfeljebb ${word(mines)} akna lehet`}, ezért ${others(length)} akna.`;
  },
  minesLeft(mineCount, minesLeft) {
    if (minesLeft === mineCount) return `Az egész táblán csak ${word(mineCount)} akna van.`;
    if (minesLeft === 0) return 'A tábla összes aknája megvan.';
    return `A tábla ${word(mineCount)} aknájából még ${word(minesLeft)} aknát kell megtalálni.`;
  },
  total({ clues, finding, cells: { length } }, striped) {
    const rest = length === 1 ? 'az egyetlen további fedett mező' : `a további ${word(length)} fedett mező`;
    if (clues.length === 0) {
      return finding === 'safe'
        ? `Ezért ${rest} biztonságos.`
        : `Pontosan ennyi fedett mező maradt, ezért ${rest} akna.`;
    }
    const each = capital(clues.map((clue) => `${name(clue)} mellett ${needs(clue)}`).join('; '));
    const apart = clues.length > 1 ? ' Nincs közös fedett szomszédjuk, így az aknáik összeadódnak.' : '';
    if (finding === 'mine') return `${each}.${apart} Máshová ${word(length)} akna marad, ezért ${rest} akna.`;
    return `${each}.${apart} Így minden hátralévő akna ${striped ? 'a csíkozott mezőkön' : 'ott'} van, ezért ${rest} biztonságos.`;
  },
  suppose: ({ cells, finding }) =>
    `Tegyük fel, hogy ez a mező ${finding === 'safe' ? 'akna' : 'biztonságos'}: ${places(cells)}.`,
  forced: ({ clue, finding, cells }) =>
    finding === 'safe'
      ? `Ekkor ${name(clue)} minden aknája meglenne, így itt nem lehetne akna: ${places(cells)}.`
      : `Ekkor ${name(clue)} miatt itt aknának kellene lennie: ${places(cells)}.`,
  failure({ failure }) {
    switch (failure.kind) {
      case 'tooMany':
        return `Csakhogy így ${name(failure.clue)} mellett túl sok akna lenne.`;
      case 'tooFew':
        return `Csakhogy így ${name(failure.clue)} mellett nem maradna elég hely az aknáinak.`;
      case 'noFit':
        return `Ekkor akárhogy teljesül a többi kiemelt szám, ${name(failure.clue)} mellett ${failure.gets ? { tooMany: 'túl sok akna lesz', tooFew: 'túl kevés akna lesz' }[failure.gets] : 'nem jön ki az aknák száma'}.`;
      case 'overTotal':
        return `Ekkor vele együtt legalább ${word(failure.mines)} akna kellene, ami túl sok.`;
      case 'underTotal':
        return `Ekkor a kiemelt számok miatt az összes fedett mezőn legfeljebb ${word(failure.mines)} akna férne el, ami kevés.`;
      case 'missesTotal':
        return `Ekkor a kiemelt számok sehogy sem teljesülnének pontosan ${word(failure.minesLeft)} aknával.`;
    }
  },
  refuted: ({ finding }) => `A mező tehát ${finding === 'safe' ? 'biztonságos' : 'akna'}.`,
  countAsOpen: 'Ami biztonságos, azt innentől vedd felfedettnek.',
  action(kind, named, count) {
    if (kind === 'clashingFlags') return 'Vedd le őket, amíg valamelyiket be nem tudod bizonyítani.';
    const verb = { safe: 'Fedd fel', mine: 'Jelöld meg zászlóval', wrongFlag: 'Vedd le a zászlót, és fedd fel' }[kind];
    return named.length > 0 ? `${verb}: ${places(named)}.` : `${verb} a mutatott ${word(count)} mezőt.`;
  },

  firstMove: ({ cell, risk }) =>
    risk === 0
      ? `Kezdd ezen a biztonságos mezőn: ${place(cell)}.`
      : `Még semmi sincs felfedve, így nincs miből következtetni. Próbáld ezt: ${place(cell)}. Frissen osztott táblán az első mező mindig biztonságos.`,
  guess: ({ cell, risk, exact, assumed }) =>
    `${exact || assumed ? 'Egyik mezőről sem tudható, hogy biztonságos, ezért tippelned kell.' : 'Nem találtam biztonságos mezőt, és a tábla túl bonyolult a pontos számoláshoz.'} A legjobb tipp: ${place(cell)}, ahol az akna esélye ${odds(risk, exact)}.`,
  notSafest: ({ lowestRisk, exact }) =>
    `A táblán a legkisebb esély ${odds(lowestRisk, exact)}, de érdemes azzal a tippel kezdeni, amely többet árul el, vagy amely úgyis elkerülhetetlen.`,

  verdicts: {
    mark: 'Jelölés',
    first: 'Első lépés',
    safe: 'Biztos lépés',
    forced: 'Kényszerű tipp',
    needless: 'Felesleges tipp',
    mine: 'Kikövetkeztethető akna',
  },
  plainEntries: {
    mark: 'A jelöléseket nem értékeljük.',
    first: 'Az első lépés, még minden támpont nélkül.',
    safe: 'Bizonyíthatóan biztonságos.',
  },
  riskyEntry({ verdict, kind, risk, exact }) {
    if (verdict === 'mine') {
      return kind === 'chord' ? 'Ez a körbenyitás csak aknára futhatott.' : 'Erről a mezőről tudható volt, hogy akna.';
    }
    return `${verdict === 'forced' ? 'Kényszerű' : 'Felesleges'} tipp: az akna esélye ${odds(risk, exact)} volt.`;
  },
  poorGuess: (chance) => `Rossz tipp: az akna esélye ${chance} volt.`,
  wasBestGuess: 'Ez volt a legjobb tipp.',
  bestGuessWas: ({ cell, risk, exact }) => `Az edző tippje: ${place(cell)} (${odds(risk, exact)}).`,
  safeWas: (cell) => `Ez a mező bizonyíthatóan biztonságos volt: ${place(cell)}.`,
  fatal: 'Aknát ért.',
  counts: ({ safe, forced, needless, mine }) =>
    `Biztos lépés: ${safe}. Kényszerű tipp: ${forced}. Felesleges tipp: ${needless}. Kikövetkeztethető akna: ${mine}.`,
  noGuesses: 'Nem volt tippelés.',
  survival: (chance) => `Az összes tipp túlélésének esélye ${chance} volt.`,
  estimatedMoveCount: (moveCount) =>
    `A játék túl nagy volt a teljes elemzéshez. Csak egy-egy szám alapján értékelt lépés: ${moveCount}.`,
  losses: {
    skippedStart: ({ better }) =>
      `Az első lépés vesztett, pedig a megjelölt kezdőmező (${place(better)}) biztonságos volt.`,
    wrongFlag({ flags, flagsClash, odds }) {
      const chord = 'A vereséget egy körbenyitás okozta, amely';
      if (flagsClash) return `${chord} csak aknára futhatott: nem lehetett mindegyik zászló helyes (${places(flags)}).`;
      if (flags.length > 0) return `${chord} bizonyíthatóan téves zászlóra épült (${place(flags[0])}).`;
      return `${chord} téves zászlóra épült: az akna esélye ${odds} volt.`;
    },
    missedMine: ({ move }) => `A vereséget kikövetkeztethető akna okozta (a lépés: ${place(move)}).`,
    needlessGuess: ({ better }) =>
      `A vereséget felesleges tipp okozta, pedig volt bizonyíthatóan biztonságos mező (${place(better)}).`,
    poorGuess: ({ odds, better, betterOdds }) =>
      `A vereséget rossz tipp okozta: az akna esélye ${odds} volt, máshol csak ${betterOdds} (${place(better)}).`,
    luck: ({ odds }) => `Balszerencse: tippelni kellett, és az akna esélye ${odds} volt.`,
  },

  slides: {
    lookAt: (count) => `Nézd meg a kiemelt ${count === 1 ? 'számot' : 'számokat'}.`,
    clue({ digit, needs: left }) {
      const subject = capital(DIGITS[digit]);
      if (left === 0) return digit === 0 ? `${subject} mellett nincs akna.` : `${subject} minden aknája megvan.`;
      if (left === digit) return `${subject} mellett ${word(left)} akna van.`;
      return `${subject} mellett ${word(digit - left)} akna már megvan, így olyan, mint ${DIGITS[left]}.`;
    },
    number: ({ finding, cells: { length } }) =>
      finding === 'safe'
        ? `Ezért ${others(length)} biztonságos.`
        : `Csak ${word(length)} fedett szomszédja maradt, ezért ${length === 1 ? 'az' : 'mindegyik'} akna.`,
    plainMines: 'Minden kiemelt szám mellett csak annyi fedett mező van, ahány akna kell neki, ezért azok aknák.',
    reducedShape: 'Minden számból vond le a mellette ismert aknákat.',
    shapes: {
      '1-2-1':
        'Ha a 2-es két aknája egymás mellett lenne, az egyik 1-esnek túl sok jutna, ezért az aknák az 1-esekkel szemben vannak.',
      '1-2-2-1':
        'Mindkét 1-es csak egy aknát enged a 2-esével közös mezőkön, ezért az aknák a 2-esekkel szemben vannak.',
    },
    link({ limit, mines, others: spare }, incoming) {
      const elsewhere = (incoming ?? 0) + spare;
      if (limit === 'atLeast')
        return `Máshol ${elsewhere === 0 ? 'egy sem' : `legfeljebb ${word(elsewhere)} akna`} lehet, ezért a csíkos részen legalább ${word(mines)} akna van.`;
      return `${incoming === undefined ? 'Ezért' : `A pöttyös részen legalább ${word(incoming)} akna van, ezért`} a csíkos részen ${mines === 0 ? 'nincs akna' : `legfeljebb ${word(mines)} akna van`}.`;
    },
    chainEnd: ({ finding, cells: { length } }, mines) =>
      finding === 'safe'
        ? `Ennyi a csíkos részen megvan, ezért ${others(length)} biztonságos.`
        : `A csíkos részen ${mines === 0 ? 'egy sincs' : `legfeljebb ${word(mines)} akna van`}, ezért ${others(length)} akna.`,
    total({ clues, finding }) {
      const rest = `a többi fedett mező ${finding === 'safe' ? 'biztonságos' : 'akna'}`;
      if (clues.length === 0) return `Ezért ${rest}.`;
      const needed = clues.reduce((sum, clue) => sum + clue.needs, 0);
      return `A kiemelt számok szerint a csíkos részen ${word(needed)} akna van, ezért ${rest}.`;
    },
    suppose: ({ finding }) => `Tegyük fel, hogy a bekarikázott mező ${finding === 'safe' ? 'akna' : 'biztonságos'}.`,
    forced: ({ clue, finding }) =>
      finding === 'safe'
        ? `Ekkor ${DIGITS[clue.digit]} minden aknája meglenne, a pöttyös szomszédai pedig biztonságosak lennének.`
        : `Ekkor ${DIGITS[clue.digit]} csíkos szomszédai aknák lennének.`,
    failures: {
      tooMany: 'Csakhogy így a kiemelt szám mellett túl sok akna lenne.',
      tooFew: 'Csakhogy így a kiemelt szám aknáinak nem maradna hely.',
      noFit: 'Csakhogy így nem teljesülhetne minden kiemelt szám.',
    },
    action: (kind, count) =>
      `${{ safe: 'Fedd fel', mine: 'Jelöld meg', wrongFlag: 'Vedd le a zászlót, és fedd fel' }[kind]}${count > 1 ? ' őket' : ''}.`,
    clash: ({ clues }) =>
      `${clues.length > 0 ? 'Ezért' : 'Egyetlen elrendezés sem illik rájuk, ezért'} nem lehet minden bekarikázott zászló helyes. Vedd le őket, amíg valamelyiket be nem tudod bizonyítani.`,
    firstMove: ({ risk }) =>
      risk === 0
        ? 'Kezdd a megjelölt mezőn: biztonságos.'
        : 'Még nincs miből következtetni. Próbáld a megjelölt mezőt: frissen osztott táblán az első mező mindig biztonságos.',
    guess: ({ risk, exact, assumed }) =>
      `${exact || assumed ? 'Egyik mezőről sem tudható, hogy biztonságos.' : 'Nem találtam biztonságos mezőt, és a tábla túl bonyolult a pontos számoláshoz.'} A megjelölt mező a legjobb tipp: az akna esélye ${odds(risk, exact)}.`,
    unflag: 'Előbb vedd le a zászlót.',
  },
});
