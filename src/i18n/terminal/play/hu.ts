import { numbersIn } from '../../numbers.ts';
import type { PlayWording } from './en.ts';

const { number, percent, rate } = numbersIn('hu');

export default {
  levels: { beginner: 'Kezdő', intermediate: 'Haladó', expert: 'Profi' },
  size: ({ rowCount, columnCount, mineCount }) => `${rowCount}x${columnCount}, ${mineCount} akna`,
  noGuess: 'tippmentes',
  practice: 'gyakorlás',
  time: 'Idő',

  resumed: 'Folytatódik a félbehagyott játékod.',
  canUndo: 'Az U visszahozza a félbehagyott játékot.',
  nothingToUndo: 'Nincs félbehagyott játék, amelyhez vissza lehetne térni.',
  nothingUnfinished: 'Nincs befejezetlen szám.',
  onlyUnfinished: 'Ez az egyetlen befejezetlen szám.',
  paused: 'Szünet. A folytatáshoz nyomd meg a szóközt.',
  cannotSave: (folder) => `Ebbe a mappába nem lehet menteni: ${folder}. Játszani így is tudsz.`,
  figures: ({ seconds, bbbv, solvedBbbv, speed, efficiency }) =>
    `${number(seconds, 2)} mp   3BV: ${solvedBbbv}/${bbbv}   3BV/s: ${speed ? number(speed, 2) : '-'}   Hatékonyság: ${percent(efficiency ?? 0)}`,
  record: (place) => (place === 1 ? 'Új rekord!' : `${place}. hely a legjobb időid között.`),
  noRecord: 'A gyakorlás nem számít a rekordok közé.',

  welcome: 'Írj be egy parancsot, például: „open 3 4” vagy „help”.',
  lineHelp: [
    'undo         vissza a „new” vagy a „retry” előtt félbehagyott játékhoz',
    'games        a félbehagyott játékok; a „games 2” a másodikat folytatja',
    'hint         merre nézz; másodszorra a megoldás és az oka',
    'percent      az akna esélye minden fedett mezőn',
    'watch        a megoldó lép egyet, és megindokolja; lehet „watch 5” vagy „watch all” is',
    'daily        a mai tábla, amely mindenkinek ugyanaz',
    'review       a befejezett játék értékelése (nem rövidíthető)',
  ],

  keys: {
    playing: {
      Szóköz: 'felfed',
      F: 'zászló',
      H: 'segítség',
      N: 'új',
      L: 'szint',
      R: 'újra',
      P: 'szünet',
      '?': 'súgó',
      Q: 'kilép',
    },
    ended: { N: 'új', R: 'újra', V: 'értékelés', L: 'szint', B: 'rekordok', '?': 'súgó', Q: 'kilép' },
    text: { Esc: 'vissza', Q: 'kilép' },
    menu: { Nyilak: 'választás', Enter: 'rendben', Esc: 'mégse' },
  },
  games: {
    onBoard: 'a táblán',
    limit: (count) => `Legfeljebb ${count} marad meg. Azon túl a legkevesebb lépéses esik ki.`,
    needsNumber: 'Ezt vártam: „games”, vagy egy szám a listájából, például „games 2”.',
  },
  records: {
    none: 'Még nincs befejezett játék.',
    columns: ['Hely', 'Másodperc', '3BV', '3BV/s', 'Dátum'],
    played: ({ played, won }) => `Játékok: ${number(played)}   Győzelmek: ${number(won)} (${rate(won / played)})`,
    streaks: ({ currentStreak, bestStreak }) => `Győzelmi sorozat: ${currentStreak}   Leghosszabb: ${bestStreak}`,
    practice: ({ practice }) => `Gyakorló játékok: ${number(practice)}`,
    cannotUse: (folder) => `Az adatmappa nem olvasható vagy nem írható: ${folder}.`,
  },
  menu: {
    custom: 'Egyéni',
    customHint: 'Írd be a sorok, az oszlopok és az aknák számát, például: 12x20 40.',
    questionMarks: 'Kérdőjelek',
    on: 'be',
    off: 'ki',
  },
  help: {
    keys: {
      Nyilak: 'mozgás; a Home, End, Page Up és Page Down a szélre ugrik',
      'Szóköz, Enter': 'mező felfedése; számon körbenyitás',
      F: 'zászló, kérdőjel, semmi',
      J: 'ugrás a következő befejezetlen számra',
      H: 'segítség: merre nézz; másodszorra a megoldás és az oka',
      M: 'az akna esélye minden fedett mezőn, be vagy ki',
      W: 'nézd, ahogy a megoldó játszik',
      V: 'a befejezett játék értékelése',
      G: 'tippmentes táblák, be vagy ki',
      D: 'a mai tábla, amely mindenkinek ugyanaz',
      'N, F2': 'új játék',
      R: 'ugyanez a tábla még egyszer, gyakorlásként',
      'U, C': 'vissza a legutóbb félbehagyott játékhoz; választás közülük',
      L: 'szint és egyéni beállítások',
      B: 'legjobb idők és statisztika',
      'P, Q': 'szünet; kilépés (a játék legközelebb folytatódik)',
      Egér: 'a bal felfed, a jobb jelöl, a középső vagy a kettő körbenyit',
    },
    notes: [
      'Fedj fel minden aknamentes mezőt. A számok a szomszédos aknákat számolják.',
      '# fedett   . üres   F zászló   * akna   @ felrobbant akna   X téves zászló',
    ],
  },
} satisfies PlayWording;
