import { numbersIn } from '../numbers.ts';
import type { GameWording } from './en.ts';

const { number } = numbersIn('hu');

export default {
  title: 'Aknakereső',
  menus: { game: 'Játék', options: 'Beállítások', help: 'Súgó' },
  tools: {
    newGame: 'Új játék',
    pause: 'Szünet',
    larger: 'Nagyobb mezők',
    smaller: 'Kisebb mezők',
    tutorial: 'Tanulj meg játszani…',
    hint: 'Segítség',
  },
  levels: { beginner: 'Kezdő', intermediate: 'Haladó', expert: 'Profi' },
  dealingDaily: 'A napi tábla osztása…',
  size: ({ rowCount, columnCount, mineCount }) => `${rowCount}×${columnCount}, ${number(mineCount)} akna`,
  challenge: 'Kihívás',
  noGuessTag: 'tippmentes',
  practice: 'gyakorlás',
  time: 'Idő',
  flagMode: 'Zászló mód',
  tabs: { label: 'Szint', custom: 'Egyéni', daily: 'Napi', noGuess: 'Tippelés nélkül' },
  dig: 'Ásás',
  flag: 'Zászló',
  welcome: 'Most játszol először? Öt apró tábla két perc alatt megtanít rá.',
  hintCosts: 'A segítségtől ez a játék gyakorlás lesz, rekord nélkül.',
  hintAnyway: 'Kérem a segítséget',
  faceTip: 'Új játék. Jobb kattintás: egyéni beállítások.',
  paused: 'Szünet',
  resume: 'Folytatás',
  close: 'Bezárás',
  setAside: 'A félbehagyott játékot félretettük.',
  undo: 'Vissza hozzá',
  fromNextGame: 'Ez a következő új játéktól érvényes.',
  noPrevious: 'Nincs félretett játék.',
  solverStopped: 'A megoldó nem válaszolt. Ha ez ismétlődik, töltsd újra az oldalt; a játékod megmarad.',
  cannotLoad:
    'A játéknak ez a része nem töltődött be. Ellenőrizd a kapcsolatot, és töltsd újra az oldalt; a játszmád megmarad.',
  spoken: {
    board: ({ rowCount, columnCount, mineCount }) =>
      `Új játék: ${rowCount} sor, ${columnCount} oszlop, ${number(mineCount)} akna`,
    openedOne: (digit) => (digit > 0 ? `Felfedve: ${digit}` : 'Felfedve: üres'),
    openedMany: (count) => `${number(count)} mező felfedve`,
    marked: (look, minesLeft) => `Most ${look}. Hátravan ${number(minesLeft)} akna`,
  },
} satisfies GameWording;
