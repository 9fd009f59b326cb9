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
    title: 'Rekordok és statisztika',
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
    },
    best: 'Legjobb idők',
    noWins: 'Ezen a táblán még nincs rangsorolt győzelmed.',
    times: 'A legutóbbi győzelmek ideje',
    chart: (count, best, latest) =>
      `A legutóbbi győzelmek idejének grafikonja, másodpercben. Győzelmek: ${count}. Legjobb: ${best}. Legutóbbi: ${latest}.`,
    asTable: 'Mutasd táblázatban',
    recent: 'Legutóbbi játszmák, minden táblán',
    rank: 'Hely',
    date: 'Dátum',
    outcome: 'Eredmény',
    won: 'Győzelem',
    lost: 'Vereség',
    gaveUp: 'Feladva',
    replay: 'Videó',
    watch: (date) => `A játszma megtekintése: ${date}`,
    noReplay: 'Ez a visszajátszás már nincs meg.',
    latest: 'Legutóbbi játékok',
  },

  replay: {
    title: 'Visszajátszás',
    play: 'Lejátszás',
    pause: 'Szünet',
    back: 'Egy lépéssel vissza',
    forward: 'Egy lépéssel előre',
    speed: 'Sebesség',
    step: 'Lépés',
    timeline: 'Idővonal',
    position: (position, count) => `${position} / ${count}`,
    playOn: 'Folytatás innen',
    edit: 'Szerkesztés',
    reviewing: 'A játszma elemzése…',
    minesMoved: 'A program játék közben mozgatta az aknákat, ezért a lépéseket nem értékeljük.',
    next: (kind, place) =>
      `Következik: ${{ open: 'felfedés', mark: 'jelölés', chord: 'körbenyitás' }[kind]} (${place}).`,
    nextMoment: 'Következő tipp vagy hiba',
    account: {
      title: 'Mire ment el az idő',
      clicks: (clicks, zini) => `Kattintás: ${clicks}, a ZiNi ${zini}.`,
      zini: 'A ZiNi becslés arra, hogy zászlókkal és körbenyitással legalább hány kattintás kell.',
      wasted: (count) => `Felesleges kattintás: ${count}.`,
      unusedFlags: (count) => `Körbenyitáshoz nem használt zászló: ${count}.`,
      path: (cells) => `A mutató ${cells} mezőnyi utat tett meg.`,
      pauses: 'Leghosszabb szünetek',
      pause: (seconds, move) => `${seconds} mp a(z) ${move}. lépés előtt`,
      could: 'Ezt lehetett volna lépni:',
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
    },
    any: 'Bármely',
    own: 'Itt játszott',
    outcomes: { won: 'Győzelem', lost: 'Vereség' },
    page: (first, last, total) => `${first}–${last} / ${total}`,
    earlier: 'Előző oldal',
    later: 'Következő oldal',
    noGame: (id) => `Nincs „${id}” azonosítójú játék, vagy a lépései nincsenek meg.`,
    importFiles: 'Importálás…',
    importFolder: 'Mappa importálása…',
    remove: 'Az import eltávolítása',
    confirmRemove: (count, source) => `Az innen importált játékok eltávolítása: ${source} (${count})`,
    removed: (count) => `Eltávolított játék: ${count}.`,
    changed: (count) => `Módosított játék: ${count}.`,
    makeMine: 'Számítson az enyémnek',
    makeTheirs: 'Számítson másénak',
    marks: { imported: 'importált', theirs: 'másé' },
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
} satisfies typeof english;
