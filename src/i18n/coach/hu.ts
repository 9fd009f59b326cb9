import type { Clue } from '../../coach/advice.ts';
import { compose } from '../../coach/sentences.ts';
import type { Coordinate } from '../../model/layout.ts';
import board from '../board/hu.ts';
import { numbersIn } from '../numbers.ts';

const { place } = board;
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

export default compose({
  space: ' ',
  odds,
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
    const verb = { safe: 'Fedd fel', mine: 'Jelöld meg zászlóval', wrongFlag: 'Vedd le a zászlót, és fedd fel' }[kind];
    return named.length > 0 ? `${verb}: ${places(named)}.` : `${verb} a mutatott ${word(count)} mezőt.`;
  },

  firstMove: ({ cell, risk }) =>
    risk === 0
      ? `Kezdd ezen a biztonságos mezőn: ${place(cell)}.`
      : `Még semmi sincs felfedve, így nincs miből következtetni. Próbáld ezt: ${place(cell)}. Frissen osztott táblán az első mező mindig biztonságos.`,
  guess: ({ cell, risk, exact }) =>
    `${exact ? 'Egyik mezőről sem tudható, hogy biztonságos, ezért tippelned kell.' : 'Nem találtam biztonságos mezőt, és a tábla túl bonyolult a pontos számoláshoz.'} A legjobb tipp: ${place(cell)}, ahol az akna esélye ${odds(risk, exact)}.`,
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
  wasBestGuess: 'Ez volt a legjobb tipp.',
  bestGuessWas: ({ cell, risk, exact }) => `Az edző tippje: ${place(cell)} (${odds(risk, exact)}).`,
  safeWas: (cell) => `Ez a mező bizonyíthatóan biztonságos volt: ${place(cell)}.`,
  fatal: 'Aknát ért.',
  counts: ({ safe, forced, needless, mine }) =>
    `Biztos lépés: ${safe}. Kényszerű tipp: ${forced}. Felesleges tipp: ${needless}. Kikövetkeztethető akna: ${mine}.`,
  noGuesses: 'Nem volt tippelés.',
  survival: (chance) => `Az összes tipp túlélésének esélye ${chance} volt.`,
  loss(entry, safe) {
    const { verdict, proof, risk, exact } = entry;
    if (proof?.kind === 'wrongFlag') {
      return `A vereséget egy körbenyitás okozta, amely bizonyíthatóan téves zászlóra épült (${place(proof.targets[0])}).`;
    }
    if (verdict === 'mine') return `A vereséget kikövetkeztethető akna okozta (a lépés: ${place(entry)}).`;
    if (safe) return `A vereséget felesleges tipp okozta, pedig volt bizonyíthatóan biztonságos mező (${place(safe)}).`;
    return `Balszerencse: tippelni kellett, és az akna esélye ${odds(risk, exact)} volt.`;
  },
});
