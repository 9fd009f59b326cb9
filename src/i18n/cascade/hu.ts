import board from '../board/hu.ts';
import commands from '../commands/hu.ts';
import type { CascadeWording } from './en.ts';

const counted = { rows: 'A sorok', columns: 'Az oszlopok', colours: 'A színek' };

export default {
  title: 'Zuhatag',
  board: 'Drágakövek',
  fields: { rows: board.fields.rows, columns: board.fields.columns, colours: 'Színek' },
  newGame: board.newGame,
  combo: 'Kombó',
  bestCombo: 'Rekord',
  place: board.place,
  edges: board.edges,
  gems: [
    'piros kör',
    'kék négyzet',
    'sárga csillag',
    'zöld háromszög',
    'lila rombusz',
    'fehér kereszt',
    'narancssárga hatszög',
    'rózsaszín szív',
  ],
  invitation: 'Cserélj fel két mezőt, hogy legalább három egyforma összeérjen.',
  selected: (gem) => `Kijelölve: ${gem}. Válassz egy másikat.`,
  outcome: (combo, newBest) =>
    combo === 0
      ? 'A csere megtörtént, de nem lett csoport.'
      : `${combo} csoport tűnt el.${newBest ? ' Új rekord!' : ''}`,
  badSetting: ({ field, min, max }) => `${counted[field]} száma ${min} és ${max} közötti egész szám legyen.`,

  welcome: 'Írj be egy parancsot, például „swap 1 2 3 4” vagy „help”.',
  wave: (number, cleared) => `${number}. hullám: ${cleared}`,
  moreWaves: (count) => `… és még ${count} hullám`,
  help: [
    'swap S O S O   felcserél két tetszőleges mezőt (sor, oszlop, sor, oszlop)',
    'new            új játék; sor-, oszlop- és színszámmal: „new 8x12 5”',
    'help           ez a lista',
    'quit           kilépés',
    'Három vagy több, oldalával érintkező egyforma betű bármilyen alakban eltűnik.',
    'Elég a kezdőbetű, például „s 1 2 3 4”.',
  ],
  unknown: 'Parancsot vártam, például: „swap 1 2 3 4”. A listához írd be: „help”.',
  needsCells: 'Két mező sorát és oszlopát vártam, például: „swap 1 2 3 4”.',
  needsSettings: 'Sor-, oszlop- és színszámot vártam, például: „new 8x12 5”.',
  sameCell: 'Két különböző mezőt vártam.',
  offBoard: commands.offBoard,
} satisfies CascadeWording;
