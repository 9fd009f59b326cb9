import type { TutorialWording } from './en.ts';

export default {
  title: 'Tanulj meg játszani',
  progress: (lesson, count) => `${lesson}. lecke, összesen ${count}`,
  lessons: {
    numbers: {
      title: 'Számok',
      task: 'A szám azt mutatja, hány akna van a szomszédos mezőkön, átlósan is. A keretezett 1-es elárulja az egyetlen aknát: fedd fel a másik három zárt mezőt.',
      tip: 'A keretezett 1-es mellett csak egy zárt mező van, tehát az az akna.',
      done: 'Ügyes! Akkor nyersz, ha minden aknamentes mezőt felfedtél.',
    },
    flags: {
      title: 'Zászlók',
      task: 'A keretezett 2-es mellett csak két zárt mező van, tehát mindkettő akna. Tegyél zászlót rájuk és a keretezett 1-es aknájára.',
      tip: 'Csak a keretezett számok melletti zárt mezőkre kell zászló.',
      done: 'Megvan mind a három! A zászló emlékeztet, és véd a véletlen felfedéstől.',
    },
    safeCells: {
      title: 'Biztonságos mezők',
      task: 'A keretezett 1-es aknája már megvan a zászló alatt, így a többi szomszédja biztonságos. Fedd fel őket, majd folytasd a zászló melletti többi 1-essel.',
      tip: 'Biztonságos, ami egy zászló melletti 1-essel szomszédos.',
      done: 'Jórészt ennyi a játék: találj egy aknát, és fedd fel, ami ettől biztonságos lett.',
    },
    chords: {
      title: 'Körbenyitás',
      task: 'Ha egy szám minden zászlaja megvan, a többi szomszédja egyszerre felfedhető. Nyisd körbe a keretezett 1-est, jelöld meg a másik aknát, és nyiss körbe újra.',
      tip: 'A másik akna az alsó sor 1-ese mellett van.',
      done: 'Így sokkal gyorsabb! De vigyázz: téves zászlóval a körbenyitás aknát fed fel.',
    },
    pattern: {
      title: 'Az 1-2-1 minta',
      task: 'Ha az 1-2-1 zárt mezők mentén áll, az aknák az 1-esekkel szemben vannak, a 2-essel szembeni mező pedig biztonságos. Fejezd be így a táblát.',
      tip: 'A 2-esnek két akna kell, de egymás mellett sok lenne az egyik 1-esnek.',
      done: 'Készen állsz! Új játékban az első mező mindig biztonságos, és ha elakadsz, kérhetsz segítséget.',
    },
  },
  mistakes: {
    mine: 'Akna! Itt nem lesz belőle baj.',
    safe: 'Ott nincs akna, nem kell rá zászló.',
    notFlag: 'Most ne fedj fel semmit, csak zászlózz.',
    notChord: 'Ez a mező biztonságos, de most körbenyitással fedd fel.',
    flagCount: 'Ennek a számnak még hiányzik egy zászlaja.',
  },
  mouse: {
    open: 'A felfedéshez kattints a mezőre.',
    mark: 'Zászlót jobb kattintással tehetsz le.',
    chord: 'A körbenyitáshoz magára a számra kattints.',
  },
  touch: {
    open: 'A felfedéshez koppints a mezőre.',
    mark: 'A zászlóhoz tartsd az ujjad a mezőn.',
    chord: 'A körbenyitáshoz magára a számra koppints.',
  },
  keys: (key) => `Vagy lépj oda a nyilakkal, és nyomd meg az ${key} billentyűt.`,
  clues: (places) => `Keretezett: ${places}.`,
  again: 'Újra',
  skip: 'Kihagyás',
  next: 'Tovább',
  play: 'Játék',
} satisfies TutorialWording;
