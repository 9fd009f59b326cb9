import type { ContestWording } from './en.ts';

export default {
  daily: (date) => `Napi tábla: ${date}`,
  challenge: 'Kihívás',
  counts: 'Az első próbálkozás számít, ha nem kérsz segítséget.',
  practice: 'Ez a próbálkozás gyakorlás.',
  noGuess: 'A tábla tippelés nélkül megoldható.',
  toBeat: (seconds) => `A megdöntendő idő ${seconds} mp.`,
  aided: 'Gyakorló játékban született.',
  answers: (seconds) => `Válasz egy ${seconds} mp-es kihívásra.`,
  start: 'Indítás',

  you: 'Te',
  friend: 'Barátod',
  rows: { seconds: 'Másodperc', clicks: 'Kattintás', opened: 'Felfedve' },
  ahead: (seconds) => `${seconds} mp-cel gyorsabb voltál.`,
  behind: (seconds) => `A barátod ${seconds} mp-cel gyorsabb volt.`,
  level: 'Holtverseny.',
  beaten: 'Ezt a barátod nyerte.',
  dare: 'Barát kihívása',
  answer: 'Válasz a kihívásra',
  invitation: (seconds) => `Ezt az aknakereső-táblát ${seconds} mp alatt oldottam meg. Neked megy gyorsabban?`,
  howToOpen: 'Illeszd be ezt a kódot a játékba:',

  share: 'Megosztás',
  copied: 'Kimásolva. Küldd el egy barátodnak.',
  copyByHand: 'Másold ki ezt:',
  shared: {
    title: (day) => `Aknakereső, napi tábla ${day}`,
    won: (seconds, efficiency) => `Győzelem ${seconds} mp alatt, hatékonyság: ${efficiency}`,
    lost: (seconds, efficiency) => `Vereség ${seconds} mp után, hatékonyság: ${efficiency}`,
    proven: 'Minden lépés bizonyított',
    unproven: (count) => `Nem bizonyított lépés: ${count}`,
    practice: 'Gyakorlás',
  },

  calendar: 'Naptár',
  streaks: (streak, best) => `Sorozat: ${streak}. Leghosszabb: ${best}.`,
  earlier: 'Előző hónap',
  later: 'Következő hónap',
  outcomes: { won: 'győzelem', lost: 'vereség', practice: 'gyakorlás' },
  pastDays: 'A korábbi napok gyakorlásként játszhatók.',
} satisfies ContestWording;
