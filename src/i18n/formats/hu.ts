import board from '../board/hu.ts';
import { explainer } from './causes.ts';
import type { FormatWording } from './en.ts';

const COUNTS = { rows: 'A sorok', columns: 'Az oszlopok', mines: 'Az aknák' };

export default {
  explain: explainer(
    {
      empty: () => 'A fájl üres.',
      tooLarge: ({ megabytes }) => `A fájl túl nagy: legfeljebb ${megabytes} MB lehet.`,
      unknownFormat: () =>
        'Ez nem olyan tábla vagy visszajátszás, amelyet a játék ismer. Megnyitható: * és . jelekből álló rács, MBF, ABF, .mine, RAWVF, AVF, EVF, RMV, MVF és a játék saját mentése.',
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
      badZip: () => 'A zip sérült, titkosított, vagy szokatlan módon van tömörítve.',
      zipTooLarge: ({ entries, megabytes }) =>
        `Egy zip legfeljebb ${entries} fájlt és kibontva ${megabytes} MB-ot tartalmazhat. Oszd fel, vagy előbb bontsd ki.`,
      noBoard: () => 'Hiányzik a tábla: a „Board:” sor után * és 0 jelekből álló soroknak kell következniük.',
      badLine: ({ text }) => `Ez nem értelmezhető: „${text}”.`,
      badEvent: () => 'Ez nem egéresemény; a visszajátszás sérült.',
      otherRules: ({ text }) => `A játszma más szabályokkal folyt („${text}”), ezért nem játszható vissza.`,
      backup: () => 'Ez több játszma biztonsági mentése, nem egyetlen játszma. Az Importálás paranccsal olvasható be.',
      notJson: () => 'A mentett játszma nem érvényes JSON, vagy csonka.',
      newer: () => 'A fájl a játék újabb változatából való. A megnyitásához frissítsd a játékot.',
      damagedGame: ({ path }) => `A mentett játszma sérült (${path}).`,
      minesUnknown: () => 'Ehhez a formátumhoz az aknák helye is kell, az pedig nem ismert.',
    },
    {
      line: (line, sentence) => `${line}. sor: ${sentence}`,
      offset: (offset, sentence) => `${offset}. bájtpozíció: ${sentence}`,
    },
  ),
  note: (note) =>
    note.code === 'takenAsClosed'
      ? `Ezt a jelet fedett mezőnek vettem: „${note.sign}”. A # egyértelmű.`
      : {
          onesAreMines:
            'Az 1-esek nem a körülöttük lévő csillagokat számolják, ezért a *-ot és az 1-et is aknának vettem.',
          noLabels: 'Az első sor vagy oszlop sorszámozásnak látszik, de a tábla részének vettem.',
        }[note.code],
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
} satisfies FormatWording;
