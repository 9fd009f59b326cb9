import type english from '../en/board.ts';

const place: typeof english.board.place = ({ row, column }) => `${row + 1}. sor, ${column + 1}. oszlop`;
const counted = { rows: 'A sorok', columns: 'Az oszlopok', mines: 'Az aknák' };

export default {
  board: {
    board: 'Aknamező',
    fields: { rows: 'Sorok', columns: 'Oszlopok', mines: 'Aknák' },
    newGame: 'Új játék',
    minesLeft: 'Aknák',
    moves: 'Lépések',
    tapsMark: 'A koppintás jelöl',
    place,
    looks: {
      closed: 'fedett',
      opened: 'üres',
      flagged: 'zászló',
      questioned: 'kérdőjel',
      mine: 'akna',
      exploded: 'felrobbant akna',
      wrongFlag: 'téves zászló',
    },
    edges: { top: 'Felső szél', bottom: 'Alsó szél', left: 'Bal szél', right: 'Jobb szél' },
    won: 'Nyertél! Minden biztonságos mezőt felfedtél.',
    lost: ({ mine, wrongFlag }) =>
      `Vesztettél: aknára léptél (${place(mine)}).${wrongFlag ? ` Téves zászló: ${place(wrongFlag)}.` : ''}`,
    badSetting: ({ field, min, max }) => `${counted[field]} száma ${min} és ${max} közötti egész szám legyen.`,
  },

  typed: {
    help: [
      'open S O     felfedi az S. sor O. oszlopának mezőjét',
      'flag S O     a következő jelölés: zászló, kérdőjel, semmi',
      'chord S O    körbenyit egy számot, ha megvan minden zászlója',
      'new          új játék; lehet „new expert” vagy „new 8x8 10” is',
      'retry        ugyanez a tábla még egyszer',
      'help         ez a lista',
      'quit         kilépés',
    ],
    shortcuts: 'Elég a kezdőbetű, például „o 3 4”; a súgóé a „?”.',
    unknown: 'Parancsot vártam, például: „open 3 4”. A listához írd be: „help”.',
    needsCell: (name) => `Sort és oszlopot vártam, például: „${name} 3 4”.`,
    needsNothing: (name) => `A „${name}” parancs után ne írj semmit.`,
    needsSettings: 'Szintet vagy sor-, oszlop- és aknaszámot vártam, például: „new expert” vagy „new 8x8 10”.',
    offBoard: ({ rowCount, columnCount }) => `A sor 1 és ${rowCount}, az oszlop 1 és ${columnCount} között legyen.`,
    ended: 'Ez a játék véget ért. Írd be: „new” vagy „retry”.',
    flagged: 'Ezen a mezőn zászló van. Előbb vedd le a „flag” paranccsal.',
    alreadyOpen: 'Ez a mező már fel van fedve.',
    noChord: 'A körbenyitáshoz felfedett szám kell, mellette pontosan annyi zászló, és legalább egy fedett mező.',
  },
} satisfies typeof english;
