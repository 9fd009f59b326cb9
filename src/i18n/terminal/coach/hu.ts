import type { TerminalCoachWording } from './en.ts';

export default {
  roles: {
    clue: 'kiemelt szám',
    striped: 'csíkozott',
    dotted: 'pöttyös',
    doubt: 'bekarikázott',
    safe: 'biztonságos',
    mine: 'akna',
    guess: 'legjobb tipp',
  },
  askAgain: { line: 'A megoldáshoz írd be újra: „hint”.', screen: 'A megoldáshoz nyomd meg újra a H-t.' },
  more: 'H: következő lépés',
  reviewing: (percent) => `Elemzés: ${percent}. Esc: mégse.`,
  thinking: 'Gondolkodom...',
  gameOver: 'Ez a játék véget ért, így nincs mit javasolni.',
  notOver: 'A játékot akkor lehet értékelni, ha véget ért.',
  needsSteps: 'Ezt vártam: „watch”, „watch all” vagy lépésszám, például „watch 5”.',
  watching: 'A megoldó játszik. Szóköz: egy lépés   W: tovább   Esc: átveszem',

  percentLegend: 'Az akna esélye: + biztonságos, ! akna; az (n) felfedett szám.',
  letterLegend: 'Az akna esélye: + nincs, a 10% alatt, b 20% alatt ... j 100% alatt, ! akna',
  wrongFlagLegend: 'X: bizonyíthatóan téves zászló.',
  estimated: 'A tábla túl bonyolult a pontos számoláshoz: az esélyek becslések.',
  chanceAt: (place, odds) => `${place}: ${odds}`,

  noGuessOn: 'A következő osztástól tippmentes táblákat kapsz.',
  noGuessOff: 'A következő osztástól hagyományos táblákat kapsz.',
  searching: 'Tippmentes tábla keresése...',
  progress: (percent) => `A keresés állása: ${percent}. Az Esc megszakítja.`,
  gaveUp: 'Nem sikerült tippmentes táblát találni. Kevesebb aknával könnyebb.',
  solverFailed: (cause) => `A megoldó leállt: ${cause}`,
  choice: {
    line: 'Új kereséshez fedj fel egy mezőt. Az „ordinary” olyan táblát ad, amelyen tippelni is kellhet, a „new” pedig más beállításokat.',
    screen: 'Szóköz: új keresés   O: hagyományos tábla   L: más beállítások   Esc: mégse',
  },
  nothingHeld: 'Az „ordinary” arra való, ha nem sikerült tippmentes táblát találni.',
  safeStart: (place) => `Ezen a táblán nem kell tippelni, ha itt kezded: ${place}.`,

  impossible: (name) => `${name}: ezekhez a számokhoz és ehhez az aknaszámhoz egyetlen elrendezés sem illik.`,
  giveMines: 'A számukat a --mines N adja meg.',
  notReplay: (name) => `${name}: tábla van benne, de lépések nincsenek, így nincs mit értékelni.`,
  beforeLoss: 'Ez a játék vereséggel zárult. Ez az utolsó lépés előtti állás.',
  headings: ['Lépés', 'Idő', 'Művelet', 'Sor', 'Oszlop', 'Értékelés', 'Kockázat'],
  actions: { open: 'felfedés', chord: 'körbenyitás', mark: 'jelölés' },
  move: (number, action, place, verdict) => `${number}. lépés: ${action} (${place}). ${verdict}`,
  reviewKeys: { 'Bal/Jobb': 'lépés', 'Fel/Le': 'kockázatos lépés', Szóköz: 'tovább', Esc: 'vissza', Q: 'kilép' },
} satisfies TerminalCoachWording;
