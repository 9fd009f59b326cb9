import type english from '../en/train.ts';

export default {
  tutorial: {
    welcome: 'Most játszol először? Öt apró tábla két perc alatt megtanít rá.',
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
  },

  progress: {
    title: 'Fejlődés',
    none: 'Fejezz be néhány játékot, és itt látod majd a fejlődésed.',
    board: 'Tábla',
    judging: (done, total) => `Játékaid elemzése: ${done}/${total}`,
    failed: (cause) => `Néhány játékot nem sikerült elemezni: ${cause}`,
    trends: 'Alakulás',
    tooFewGames: (count) => `Túl kevés a játék a trendhez. Játékok ezen a táblán, gyakorlás nélkül: ${count}.`,
    window: (count) =>
      `Minden pont az addigi utolsó ${count} játékról szól, gyakorlás nélkül. Az idő, a sebesség és a hatékonyság a győzelmek mediánja.`,
    form: {
      games: 'Játékok',
      winRate: 'Nyerési arány',
      seconds: 'Másodperc',
      speed: '3BV/s',
      efficiency: 'Hatékonyság',
    },
    chart: (figure, first, last) => `${figure}: az elején ${first}, a végén ${last}.`,
    game: 'Játék',
    asTable: 'Megjelenítés táblázatként',
    byWeek: 'Hétről hétre',
    weeks: { thisWeek: 'Utolsó 7 nap', lastWeek: 'Előző 7 nap' },
    losses: 'Miért veszítesz',
    noLosses: 'Ezen a táblán még nincs elemzett vereség.',
    avoidable: (count, total) => `Elkerülhető: ${count}/${total}.`,
    causes: {
      skippedStart: 'Kihagyott biztos kezdés',
      wrongFlag: 'Körbenyitás téves zászlóval',
      missedMine: 'Kikövetkeztethető akna',
      needlessGuess: 'Felesleges tipp',
      poorGuess: 'Rossz tipp',
      luck: 'Balszerencse',
    },
    skills: 'Minták',
    skillsFrom: (count) => `A legutóbbi játékaidból, minden táblán: ${count}.`,
    skillColumns: ['Minta', 'Legegyszerűbb út', 'Elnézve', 'Medián, mp'],
    plain: 'Két szám, redukálás nélkül',
    topics: { reduced: 'Redukált minták', guessing: 'Tippválasztás', flags: 'Téves zászlók felismerése' },
    guesses: (poor, forced) => `Rossz tipp: ${poor}, kényszerű tipp összesen: ${forced}.`,
    drilled: (right, answered) => `Gyakorlatok: ${right}/${answered} helyes.`,
    tooFewToTell: 'Túl kevés a játék ahhoz, hogy kiderüljön, mit gyakorolj.',
    sound: 'Nincs kiugró gyengeséged.',
    weakness: (topic) => `Leginkább ez hátráltat: ${topic}.`,
    practise: 'Ezt gyakorlom',
    practiseMixed: 'Vegyes gyakorlás',
    csv: 'Exportálás CSV-be',
  },

  drills: {
    title: 'Gyakorlatok',
    topic: 'Téma',
    mixed: 'Vegyes',
    position: (number, count) => `${number}. állás (összesen ${count})`,
    sources: { due: 'Ezt korábban elhibáztad.', own: 'Az egyik játékodból, elforgatva.', generated: '', book: '' },
    tasks: {
      prove: 'Fedj fel egy bizonyíthatóan biztonságos mezőt, vagy jelölj meg egy bizonyítható aknát.',
      guessing: 'Egyik mező sem biztos. Fedd fel a legbiztonságosabbak egyikét.',
      flags: 'Az egyik zászló bizonyíthatóan téves. Vedd le.',
    },
    outcomes: { right: 'Helyes.', lucky: 'Szerencse, de nem bizonyított.', wrong: 'Nem jó.', shown: 'A válasz:' },
    risk: (odds) => `Ott az akna esélye ${odds} volt.`,
    comesBack: 'Ez még visszatér.',
    giveUp: 'Mutasd a választ',
    next: 'Következő állás',
    score: (right, count) => `Vége a körnek: ${right}/${count} helyes.`,
    again: 'Új kör',
    commands:
      'Így válaszolj, sorral és oszloppal: „open 3 4” vagy „flag 3 4”. A „skip” megmutatja a választ, a „quit” kilép.',
    book: {
      title: 'Mintakönyv',
      tryIt: 'A tábla él: tedd meg a lépést.',
      again: 'Újra felállítom',
      ideas: {
        'all-mines': 'Egy számnak minden fedett szomszédjára szüksége van.',
        'all-safe': 'Egy szám minden aknája megvan.',
        '1-1': 'Egy 1-es mezői mind egy másik 1-es mezői között vannak.',
        '1-2': 'Egy 1-es korlátozza a 2-essel közös mezőket.',
        overlap: 'Bármely más két szám, amelynek vannak közös mezői.',
        '1-2-1': 'Ez a három, egy vonalban, fedett mezők mentén.',
        '1-2-2-1': 'Ez a négy, egy vonalban, fedett mezők mentén.',
        chain: 'Egy korlát három vagy több számon át adódik tovább.',
        count: 'A hátralévő aknák száma dönt.',
        contradiction: 'Tedd fel az ellenkezőjét, és kövesd, amíg ellentmondásra nem jutsz.',
      },
    },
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
