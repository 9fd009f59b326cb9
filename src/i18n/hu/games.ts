import type english from '../en/games.ts';
import { numbersIn } from '../numbers.ts';

const { number } = numbersIn('hu');

export default {
  backup: {
    export: 'Exportálás…',
    import: 'Importálás…',
    imported({ added, unfinished, mended, isWhole }) {
      const sentences = [
        added > 0 && `${number(added)} játszma importálva.`,
        unfinished > 0 && `${number(unfinished)} félbehagyott játszma importálva.`,
        mended > 0 && `Helyreállított játszma: ${number(mended)}.`,
        !isWhole &&
          `${added + unfinished > 0 ? 'A többit' : 'Semmit'} nem sikerült importálni: a tárhely megtelt, vagy nem használható.`,
      ];
      return sentences.filter(Boolean).join(' ') || 'Ebben a fájlban nincs új játszma.';
    },
    exported: ({ finished, unfinished, isWhole }) =>
      `${number(finished)} befejezett és ${number(unfinished)} félbehagyott játszma exportálva.${isWhole ? '' : ' A tárhely nem volt olvasható, ezért a fájl hiányos lehet.'}`,
    lastExport: (date) => (date ? `Utolsó exportálás: ${date}.` : 'Ezekről a játszmákról még nem készült export.'),
    mayBeCleared:
      'Ez a böngésző helyszűkében vagy hosszabb távollét után törölheti a játszmáidat; a Safari hét nap után teszi.',
    reminder: (count) => `Ez a böngésző törölheti a tárolóját, és ${count} játszmád nincs exportálva.`,
    beforeHomeScreen: 'Exportálj, mielőtt a játékot a Főképernyőre teszed: az alkalmazás üresen indul.',
    emptyApp: 'A Safariban játszott játszmák ott maradnak. Exportáld őket a Safariban, és importáld a fájlt itt.',
    notImported(problem) {
      if (problem.fault === 'notJson') return 'Nem történt importálás: a fájl nem JSON, vagy csonka.';
      if (problem.fault === 'noBom')
        return 'Nem történt importálás: a fájl UTF-16 kódolású, de nincs bájtsorrendjele (BOM). Mentsd el UTF-8 kódolással.';
      if (problem.fault !== 'damaged') return 'Nem történt importálás: a fájl a játék újabb változatából való.';
      if (['', 'format'].includes(problem.where))
        return 'Nem történt importálás: a fájl nem ennek a játéknak az exportja.';
      return `Nem történt importálás: a fájl sérült (${problem.where}).`;
    },
  },

  records: {
    title: 'Rekordok',
    none: 'Fejezz be egy játékot, és itt megjelenik.',
    board: 'Tábla',
    counts: {
      played: 'Játszma',
      winRate: 'Nyerési arány',
      streak: 'Sorozat',
      bestStreak: 'Legjobb sorozat',
      practice: 'Gyakorlás',
      daily: 'Napi táblák',
      challenges: 'Kihívások',
      restarts: 'Újrakezdések',
      imported: 'Importált',
    },
    noWins: 'Ezen a táblán még nincs rangsorolt győzelmed.',
    rank: 'Hely',
    date: 'Dátum',
    lost: 'Vereség',
    gaveUp: 'Feladva',
    noReplay: 'Ez a visszajátszás már nincs meg.',
    empty: 'Még nincs rekord',
    statistics: 'Statisztika',
    today: 'Ma',
    noneToday: 'Ma még nincs befejezett játék.',
    run: (wins, games) => `Győzelem: ${wins}/${games}.`,
  },

  replay: {
    title: 'Áttekintés',
    play: 'Lejátszás',
    pause: 'Szünet',
    back: 'Egy lépéssel vissza',
    forward: 'Egy lépéssel előre',
    speed: 'Sebesség',
    step: 'Lépés',
    timeline: 'Idővonal',
    position: (position, count) => `${position} / ${count}`,
    playOn: 'Folytatás innen',
    edit: 'Elemzés',
    reviewing: 'A játszma elemzése…',
    minesMoved: 'A program játék közben mozgatta az aknákat, ezért a lépéseket nem értékeljük.',
    next: (kind, place) =>
      `Következik: ${{ open: 'felfedés', mark: 'jelölés', chord: 'körbenyitás' }[kind]} (${place}).`,
    nextMoment: 'Következő tipp vagy hiba',
    account: {
      clicks: (clicks, needed) => `Kattintás: ${clicks}, pedig ${needed} elég lett volna.`,
      wasted: (count) => `Felesleges kattintás: ${count}.`,
      unusedFlags: (count) => `Körbenyitáshoz nem használt zászló: ${count}.`,
      path: (cells) => `A mutató ${cells} mezőnyi utat tett meg.`,
      needed: (clicks, seconds) => `Itt: ${clicks}, egyenként ${seconds} mp.`,
    },
    notFound: 'Talán másik böngészőben játszottad, vagy az importjával együtt törölted.',
    moments: {
      chord: (count) => `Körbenyitás, megtakarítás: ${count}`,
      unusedFlag: (_count) => `Kihasználatlan zászló`,
      nearer: (count) => `${count} mező, pedig volt közelebb`,
      jump: (count) => `${count} mezős ugrás`,
      guess: (_count) => `Tipp`,
    },
    lessons: {
      chord: (seconds, count) =>
        `Jelöld meg a ! mezőket, és egy körbenyitás a keretes számon felfedi a pipásakat. Megtakarított kattintás: ${count}, kb. ${seconds} mp.`,
      unusedFlag: (seconds, _count) =>
        `A keretes mezőre tett zászlót egy körbenyitás sem használta. Nélküle kb. ${seconds} mp-et nyersz.`,
      nearer: (seconds, count) =>
        `A szaggatott út (${count} mező) ${seconds} mp-be került. A pipás mező közelebb volt, és már biztonságos.`,
      jump: (seconds, count) =>
        `A szaggatott út (${count} mező) ${seconds} mp-be került. A közelben nem volt könnyű lépés.`,
      proof: (seconds, _count) => `Ennek kiolvasása ${seconds} mp-cel tartott tovább egy könnyű lépésnél.`,
      pause: (seconds, _count) => `${seconds} mp-et álltál egy könnyű lépés előtt.`,
      guess: (seconds, _count) => `Ez a nem bizonyított lépés ${seconds} mp-cel tartott tovább egy könnyűnél.`,
    },
    layers: {
      title: 'Mutasd a táblán',
      names: {
        path: 'A mutató útja',
        wasted: 'Hiábavaló kattintások',
        unusedFlags: 'Kihasználatlan zászlók',
      },
      meanings: {
        path: 'Vonal eddig a pillanatig. A hosszú vonások az utazás.',
        wasted: 'Pont, ahol a kattintás nem változtatott semmit.',
        unusedFlags: 'Sárga keret a helyes zászlón, amely egy körbenyitáshoz sem kellett.',
      },
    },
    outcomes: {
      won: (seconds) => `Győzelem, ${seconds} mp`,
      lost: (seconds) => `Vereség ${seconds} mp után`,
      unfinished: (seconds) => `Félbehagyva ${seconds} mp után`,
    },
  },

  imports: {
    importing: (done, total) => `Importálás: ${done}/${total}`,
    added: (count) => `Hozzáadott visszajátszás: ${count}.`,
    mended: (count) => `Helyreállított vagy javított játszma: ${count}.`,
    known: (count) => `Már meglévő játszma: ${count}.`,
    whose: 'Kinek a játszmái ezek? Csak a sajátjaid számítanak a fejlődésedbe és a gyakorlatokba.',
    mine: 'Az enyémek',
    theirs: 'Másvalakié',
    players: (names) => `Játékosok: ${names}`,
    codePage: 'Ha egy név hibás, olvasd így',
    skipped: (count) => `Kihagyott fájl: ${count}.`,
    skips: {
      known: 'Ez a játék már megvan.',
      unfinished: 'A játékot nem játszották végig.',
      noMoves: 'Táblát vagy állást tartalmaz, játékot nem.',
      noFiles: 'A zipben nincs fájl.',
      unreadable: 'A fájl nem olvasható.',
    },
    stopped: {
      cancelled: 'Az importálás megszakadt; a többi fájl kimaradt.',
      notStored: 'A tárhely megtelt vagy nem használható, ezért a többi kimaradt.',
    },
  },

  library: {
    title: 'Játéktár',
    none: 'Nincs ilyen játék.',
    columns: {
      date: 'Dátum',
      level: 'Szint',
      outcome: 'Eredmény',
      cause: 'Ok',
      seconds: 'Másodperc',
      speed: '3BV/s',
      efficiency: 'Hatékonyság',
      player: 'Játékos',
      source: 'Forrás',
      from: 'Ettől',
      to: 'Eddig',
      bbbv: '3BV',
      style: 'Stílus',
    },
    any: 'Bármely',
    own: 'Itt játszott',
    outcomes: { won: 'Győzelem', lost: 'Vereség' },
    page: (first, last, total) => `${first}–${last} / ${total}`,
    earlier: 'Előző oldal',
    later: 'Következő oldal',
    noGame: (id) => `Nincs „${id}” azonosítójú játék, vagy a lépései nincsenek meg.`,
    importFolder: 'Mappa kiválasztása…',
    remove: 'Az import eltávolítása',
    confirmRemove: (count, source) => `Az innen importált játékok eltávolítása: ${source} (${count})`,
    removed: (count) => `Eltávolított játék: ${count}.`,
    changed: (count) => `Módosított játék: ${count}.`,
    makeMine: 'Számítson az enyémnek',
    makeTheirs: 'Számítson másénak',
    marks: {
      imported: 'importált',
      theirs: 'másé',
      stopped: 'állt az óra',
    },
    filter: 'Szűrés',
    styles: {
      flagless: 'Zászló nélkül',
      flagged: 'Zászlóval',
    },
    needsRange: 'Adj meg egy számot vagy tartományt, például 100-130.',
    dropping:
      'Az importálás mentést, visszajátszást és zip-fájlt fogad. Ezeket, vagy egy egész mappát az oldalra is húzhatod.',
    csv: 'Ez a lista CSV-ben',
  },

  files: {
    saveTitle: 'Mentés másként',
    formats: {
      json: 'A játszma a lépéseivel, folytatáshoz vagy megnézéshez',
      rawvf: 'Visszajátszás más programoknak',
      mine: 'Az állás, ahogy most látszik',
      mbf: 'Csak az aknák, más programoknak',
      txt: 'Csak az aknák, egyszerű rácsként',
    },
    willBePractice:
      'A fájl túl sokat elárul, ezért a mentése gyakorlássá teszi ezt a játékot. A játék magától is ment, és úgy rangsorolt marad.',
    pasted: 'A beillesztett szöveg',
    refused: (name, cause) => `${name} nem nyitható meg. ${cause}`,
    unreadable: 'A fájl nem olvasható.',
  },

  links: {
    copied: 'A link a vágólapra került.',
    codeCopied:
      'Ennek a példánynak nincs címe, ezért egy kódot másoltam ki. Bármelyik példányba beillesztve megnyitja a táblát.',
    copyByHand: (link) => `Másold ki ezt a linket: ${link}`,
    broken: (cause) => `A hivatkozás hibás, ezért nem nyílt meg. ${cause}`,
    nowPractice: 'Elárulja az aknák helyét, ezért ez a játék mostantól gyakorlás.',
  },

  bests: {
    title: 'Egyéni csúcsok',
    all: 'Minden rekord és statisztika',
    kinds: {
      time: 'Legjobb idő',
      flagless: 'Legjobb idő zászló nélkül',
      speed: 'Legjobb 3BV/s',
      efficiency: 'Legjobb hatékonyság',
    },
    short: {
      time: 'Idő',
      flagless: 'Zászló nélkül',
      speed: '3BV/s',
      efficiency: 'Hatékonyság',
    },
    byBbbv: 'Legjobb idő minden 3BV-nél',
    atBbbv: (bbbv) => `Legjobb idő ${bbbv} 3BV-nél`,
    gridNote: 'Az erősebb szín nagyobb 3BV/s. Az üres négyzet olyan 3BV, amelyen még nem nyertél.',
    gridImported: 'A * importált játékot jelöl.',
    history: 'A csúcsok időrendben',
    noHistory: 'Döntsd meg egyszer, és itt látod majd a történetét.',
    noneOfKind: 'Még nincs ilyen győzelem.',
    sum: 'A csúcsok összege',
    average: (wins) => `Az utolsó ${wins} átlaga`,
    beaten: (best, previous) => `${best}: jobb, mint ${previous}.`,
    alike: (place, count, range) => `${place}. hely (összesen ${count}) ${range} 3BV-nél.`,
  },
} satisfies typeof english;
