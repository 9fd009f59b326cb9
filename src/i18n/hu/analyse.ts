import type english from '../en/analyse.ts';
import { explainer } from '../explainer.ts';
import bareGame from './board.ts';

const { board } = bareGame;
const COUNTS = { rows: 'A sorok', columns: 'Az oszlopok', mines: 'Az aknák' };

export default {
  formats: {
    explain: explainer(
      {
        empty: () => 'A fájl üres.',
        tooLarge: ({ megabytes }) => `A fájl túl nagy: legfeljebb ${megabytes} MB lehet.`,
        unknownFormat: () =>
          'Ez nem olyan tábla vagy visszajátszás, amelyet a játék ismer. Megnyitható: * és . jelekből álló rács, MBF, ABF, .mine, RAWVF, AVF, EVF, EVFS, RMV, MVF és a játék saját mentése.',
        unsupported: ({ format }) => `A(z) ${format} visszajátszások nem támogatottak.`,
        cutShort: () => 'Az adatok túl korán érnek véget; lehet, hogy csonkák.',
        extraBytes: () => 'Az utolsó akna után is vannak adatok; lehet, hogy hibás az aknák száma.',
        badSize: ({ max }) => `A sorok és az oszlopok száma 1 és ${max} között lehet.`,
        badMineCount: ({ found }) =>
          found === 0 ? 'A táblán nincs akna.' : `A tábla túl kicsi ${found} aknához: nem marad biztonságos mező.`,
        mineOffBoard: (mine) => `Az egyik akna (${board.place(mine)}) a táblán kívül esik.`,
        mineTwice: (mine) => `Az egyik akna (${board.place(mine)}) kétszer szerepel.`,
        disagrees: ({ field, stated, found }) =>
          `${COUNTS[field]} száma a fájl szerint ${stated}, a táblán viszont ${found}.`,
        raggedRow: ({ expected, found }) => `Ebben a sorban ${expected} helyett ${found} mező van.`,
        badCell: ({ text, signs }) => `Ez nem mező: „${text}”. Egy mező e jelek egyike lehet: ${signs}`,
        emptyCell: () => 'Az egyik mező üresen maradt. Minden mezőbe írj jelet.',
        wrongDigit: (cell) => `A szám (${board.place(cell)}) nem egyezik a körülötte lévő aknákkal.`,
        noNumbers: () =>
          'Szám nélkül a # fedett mező és akna is lehet. Az aknát írd *-gal, vagy add meg a felfedett számokat.',
        totalUnknown: () => 'Ehhez a formátumhoz az aknák száma és a teljes tábla kell.',
        badHex: ({ text }) => `Ez nem hexadecimális számjegy: „${text}”.`,
        badStart: ({ text }) => `A kezdőmező („${text}”) nem a tábla egyik sorát és oszlopát adja meg.`,
        badCode: () => 'A kód sérült vagy hiányos. Másold ki újra az egészet.',
        noBom: () => 'A szöveg UTF-16 kódolású, de nincs bájtsorrendjele (BOM). Mentsd el UTF-8 kódolással.',
        notUtf8: () => 'A szöveg nem UTF-8 kódolású, ezért néhány jele olvashatatlan. Mentsd el UTF-8 kódolással.',
        zipped: () => 'Ez egy zip. Előbb bontsd ki; az Importálás beolvassa a zipet, de a zipbe csomagolt zipet nem.',
        badZip: () => 'A zip sérült, titkosított, vagy szokatlan módon van tömörítve.',
        zipTooLarge: ({ entries, megabytes }) =>
          `Egy zip legfeljebb ${entries} fájlt és kibontva ${megabytes} MB-ot tartalmazhat. Oszd fel, vagy előbb bontsd ki.`,
        noBoard: () => 'Hiányzik a tábla: a „Board:” sor után * és 0 jelekből álló soroknak kell következniük.',
        badLine: ({ text }) => `Ez nem értelmezhető: „${text}”.`,
        badEvent: () => 'Ez nem egéresemény; a visszajátszás sérült.',
        otherRules: ({ text }) => `A játszma más szabályokkal folyt („${text}”), ezért nem játszható vissza.`,
        tooLong: () => 'A fájlban jóval több adat van, mint bármely valódi játszmában, ezért nem olvasható be.',
        tooManyGames: () =>
          'A fájlban túl sok a játszma ahhoz, hogy egyszerre beolvasható legyen. Oszd kisebb fájlokra.',
        backup: () =>
          'Ez több játszma biztonsági mentése, nem egyetlen játszma. Az Importálás paranccsal olvasható be.',
        notJson: () => 'A mentett játszma nem érvényes JSON, vagy csonka.',
        newer: () => 'A fájl a játék újabb változatából való. A megnyitásához frissítsd a játékot.',
        damagedGame: ({ path }) => `A mentett játszma sérült (${path}).`,
        minesUnknown: () => 'Ehhez a formátumhoz az aknák helye is kell, az pedig nem ismert.',
      },
      {
        line: (line, sentence) => `${line}. sor: ${sentence}`,
        offset: (offset, sentence) => `${offset}. bájtpozíció: ${sentence}`,
        game: (game, sentence) => `${game}. játszma: ${sentence}`,
      },
    ),
    note: (note) => {
      if (note.code === 'takenAsClosed') return `Ezt a jelet fedett mezőnek vettem: „${note.sign}”. A # egyértelmű.`;
      if (note.code === 'moreGames')
        return `Csak az első játszma nyílt meg. A fájlban még ${note.count} van; az Importálás mindet beolvassa.`;
      return {
        onesAreMines:
          'Az 1-esek nem a körülöttük lévő csillagokat számolják, ezért a *-ot és az 1-et is aknának vettem.',
        noLabels: 'Az első sor vagy oszlop sorszámozásnak látszik, de a tábla részének vettem.',
        notUtf8:
          'A szöveg nem UTF-8 kódolású, ezért néhány jele kimaradt. Ellenőrizd a táblát, vagy mentsd el a fájlt UTF-8 kódolással.',
      }[note.code];
    },
    needsEnding: (endings) => `Az új fájl kiterjesztése ezek egyike lehet: ${endings}.`,
    headings: {
      file: 'Fájl',
      size: 'Méret',
      mines: 'Akna',
      openings: 'Nyílás',
      outcome: 'Eredmény',
      seconds: 'Másodperc',
      left: 'Bal',
      right: 'Jobb',
      chords: 'Körbenyitás',
      efficiency: 'Hatékonyság',
      player: 'Játékos',
    },
    outcomes: { won: 'győzelem', lost: 'vereség', unfinished: 'befejezetlen' },
  },

  editor: {
    title: 'Állásszerkesztő',
    brush: 'Ecset',
    signs: { closed: 'Fedett', flag: 'Zászló', empty: 'Üres' },
    howTo:
      'Válassz ecsetet és fess, vagy gépelj számokat, #-et és F-et. A jobb gomb zászlót tesz. Szövegként is beilleszthetsz táblát.',
    rows: 'Sorok',
    columns: 'Oszlopok',
    mines: 'Aknák',
    unknown: 'ismeretlen',
    openEdges: 'A tábla folytatódik',
    edges: { top: 'fent', right: 'jobbra', bottom: 'lent', left: 'balra' },
    undo: 'Visszavonás',
    redo: 'Újra',
    clear: 'Törlés',
    fromGame: 'A játékomból',
    play: 'Játék innen',
    noGame: 'Ebből nem lehet játék: kell hozzá akna, felfedhető biztonságos mező és megszámolható állás.',
    copy: { label: 'Másolás', link: 'Link', text: 'Szöveg', picture: 'Kép' },
    copied: 'Kimásolva.',
    notPosition: 'Ez teljes tábla vagy visszajátszás, nem állás. A megnyitásához zárd be a szerkesztőt.',
    nothingLeft: 'Nincs több felfedhető mező.',
    assumption: (density) =>
      `Az aknák száma ismeretlen, ezért az esélyek becslések, ${density} aknasűrűséget feltéve. Ami biztosként szerepel, az bizonyított.`,
    impossible(found) {
      switch (found.kind) {
        case 'noRoom':
          return `Lehetetlen: a kiemelt számnak (${found.digit}) túl kevés a fedett szomszédja (${found.room}).`;
        case 'clash':
          return 'Lehetetlen: a kiemelt számok nem teljesülhetnek egyszerre. Ha a többi teljesül, az egyiknek túl sok vagy túl kevés akna jut.';
        case 'overTotal':
          return `Lehetetlen: a kiemelt számokhoz legalább ${found.mines} akna kell, de összesen ${found.mineCount} van.`;
        case 'underTotal':
          return `Lehetetlen: összesen ${found.mineCount} akna van, de a fedett mezőkön csak ${found.mines} fér el.`;
        case 'missesTotal':
          return `Lehetetlen: a kiemelt számok sehogy sem teljesülnek pontosan ${found.mineCount} aknával.`;
        case 'tangled':
          return 'Lehetetlen: egyetlen elrendezés sem illik rá, és az állás túl bonyolult ahhoz, hogy kiderüljön, hol a hiba.';
      }
    },
  },
} satisfies typeof english;
