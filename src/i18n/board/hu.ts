import type { BoardTable } from './en.ts';

const place: BoardTable['place'] = ({ row, column }) => `${row + 1}. sor, ${column + 1}. oszlop`;
const counted = { rows: 'A sorok', columns: 'Az oszlopok', mines: 'Az aknák' };

export default {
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
} satisfies BoardTable;
