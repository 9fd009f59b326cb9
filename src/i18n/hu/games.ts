import type { Legend } from '../../formats/Content.ts';
import type english from '../en/games.ts';
import { explainer } from '../explainer.ts';
import { numbersIn } from '../numbers.ts';
import bareGame from './board.ts';

const { number } = numbersIn('hu');
const { board } = bareGame;
const COUNTS = { rows: 'A sorok', columns: 'Az oszlopok', mines: 'Az aknák' };

const KINDS = { closed: 'fedett', empty: 'üres', flag: 'zászló', mine: 'akna' };

function describe({ isLayout, rowCount, columnCount, mineCount, meanings }: Legend): string {
  const quote = (sign: string): string => (sign === ' ' ? 'kihagyott hely' : `„${sign}”`);
  const pairs = meanings.map(({ kind, signs }) => `${signs.map(quote).join(' vagy ')} = ${KINDS[kind]}`);
  return `${isLayout ? 'aknakiosztás' : 'állás'}, ${rowCount} sor és ${columnCount} oszlop${mineCount === undefined ? '' : `, ${mineCount} akna`}; ${pairs.join(', ')}`;
}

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
    latest: 'Legutóbbi játékok',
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
    keep: 'Hozzáadás a játékaimhoz',
  },

  imports: {
    importing: (done, total) => `Importálás: ${done}/${total}`,
    added: (count) => `Hozzáadott visszajátszás: ${count}.`,
    mended: (count) => `Helyreállított vagy javított játszma: ${count}.`,
    known: (count) => `Már meglévő játszma: ${count}.`,
    whose: 'Kinek a játszmái ezek? Csak a sajátjaid számítanak a fejlődésedbe és a gyakorlatokba.',
    mine: 'Az enyémek',
    theirs: 'Másvalakié',
    seeReport: 'Részletek',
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
      noSolver: 'A megoldó nem válaszolt, ezért a többi kimaradt. Indítsd újra, és próbáld meg ismét.',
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
  formats: {
    explain: explainer(
      {
        empty: () => 'A fájl üres.',
        tooLarge: ({ megabytes }) => `A fájl túl nagy: legfeljebb ${megabytes} MB lehet.`,
        unknownFormat: () =>
          'Ez nem olyan tábla vagy visszajátszás, amelyet a játék ismer. Megnyitható: * és . jelekből álló rács, MBF, ABF, .mine, RAWVF, AVF, EVF, EVFS, RMV, MVF és a játék saját mentése.',
        unsupported: ({ format }) => `A(z) ${format} visszajátszások nem támogatottak.`,
        cutShort: () => 'Az adatok túl korán érnek véget; lehet, hogy csonkák.',
        extraBytes: () => 'Az utolsó akna után is vannak adatok; lehet, hogy hibás az aknák száma.',
        badSize: ({ max }) => `A sorok és az oszlopok száma 1 és ${max} között lehet.`,
        badMineCount: ({ found }) =>
          found === 0 ? 'A táblán nincs akna.' : `A tábla túl kicsi ${found} aknához: nem marad biztonságos mező.`,
        mineOffBoard: (mine) => `Az egyik akna (${board.place(mine)}) a táblán kívül esik.`,
        mineTwice: (mine) => `Az egyik akna (${board.place(mine)}) kétszer szerepel.`,
        disagrees: ({ field, stated, found }) =>
          `${COUNTS[field]} száma a fájl szerint ${stated}, a táblán viszont ${found}.`,
        raggedRow: ({ expected, found }) => `Ebben a sorban ${expected} helyett ${found} mező van.`,
        badCell: ({ text, signs }) => `Ez nem mező: „${text}”. Egy mező e jelek egyike lehet: ${signs}`,
        emptyCell: () => 'Az egyik mező üresen maradt. Minden mezőbe írj jelet.',
        wrongDigit: (cell) => `A szám (${board.place(cell)}) nem egyezik a körülötte lévő aknákkal.`,
        noNumbers: () =>
          'Szám nélkül a # fedett mező és akna is lehet. Az aknát írd *-gal, vagy add meg a felfedett számokat.',
        totalUnknown: () => 'Ehhez a formátumhoz az aknák száma és a teljes tábla kell.',
        badHex: ({ text }) => `Ez nem hexadecimális számjegy: „${text}”.`,
        badStart: ({ text }) => `A kezdőmező („${text}”) nem a tábla egyik sorát és oszlopát adja meg.`,
        badCode: () => 'A kód sérült vagy hiányos. Másold ki újra az egészet.',
        noBom: () => 'A szöveg UTF-16 kódolású, de nincs bájtsorrendjele (BOM). Mentsd el UTF-8 kódolással.',
        notUtf8: () => 'A szöveg nem UTF-8 kódolású, ezért néhány jele olvashatatlan. Mentsd el UTF-8 kódolással.',
        zipped: () => 'Ez egy zip. Előbb bontsd ki; az Importálás beolvassa a zipet, de a zipbe csomagolt zipet nem.',
        badZip: () => 'A zip sérült, titkosított, vagy szokatlan módon van tömörítve.',
        zipTooLarge: ({ entries, megabytes }) =>
          `Egy zip legfeljebb ${entries} fájlt és kibontva ${megabytes} MB-ot tartalmazhat. Oszd fel, vagy előbb bontsd ki.`,
        noBoard: () => 'Hiányzik a tábla: a „Board:” sor után * és 0 jelekből álló soroknak kell következniük.',
        badLine: ({ text }) => `Ez nem értelmezhető: „${text}”.`,
        badEvent: () => 'Ez nem egéresemény; a visszajátszás sérült.',
        otherRules: ({ text }) => `A játszma más szabályokkal folyt („${text}”), ezért nem játszható vissza.`,
        tooLong: () => 'A fájlban jóval több adat van, mint bármely valódi játszmában, ezért nem olvasható be.',
        tooManyGames: () =>
          'A fájlban túl sok a játszma ahhoz, hogy egyszerre beolvasható legyen. Oszd kisebb fájlokra.',
        backup: () =>
          'Ez több játszma biztonsági mentése, nem egyetlen játszma. Az Importálás paranccsal olvasható be.',
        notJson: () => 'A mentett játszma nem érvényes JSON, vagy csonka.',
        newer: () => 'A fájl a játék újabb változatából való. A megnyitásához frissítsd a játékot.',
        damagedGame: ({ path }) => `A mentett játszma sérült (${path}).`,
        badPicture: () => 'A kép sérült vagy csonka.',
        pictureTooLarge: ({ width, height, maxWidth, maxHeight }) =>
          `A kép ${width}×${height} képpontos. A felső határ egy 8K-s képernyőkép: ${maxWidth}×${maxHeight}.`,
        otherPicture: ({ format }) => `${format} képet itt nem lehet beolvasni. Mentsd el PNG vagy JPEG formátumban.`,
        noBoardInPicture: () =>
          'A képen nem találtam aknakereső táblát. Vágd körbe a táblát, vagy gépeld be az állást.',
        minesUnknown: () => 'Ehhez a formátumhoz az aknák helye is kell, az pedig nem ismert.',
      },
      {
        line: (line, sentence) => `${line}. sor: ${sentence}`,
        offset: (offset, sentence) => `${offset}. bájtpozíció: ${sentence}`,
        game: (game, sentence) => `${game}. játszma: ${sentence}`,
      },
    ),
    note: (note) => {
      if (note.code === 'readAs') return `Így olvastam: ${describe(note.legend)}.`;
      if (note.code === 'otherReading')
        return `Így is olvasható: ${describe(note.legend)}. A választáshoz írj #-et a fedett, *-ot az aknás és pontot az üres mezőkre, vagy add meg az aknák számát.`;
      if (note.code === 'moreGames')
        return `Csak az első játszma nyílt meg. A fájlban még ${note.count} van; az Importálás mindet beolvassa.`;
      return {
        edgesAreWalls:
          'A széleket falnak vettem. Ha a tábla folytatódik, add meg a nyitott széleit, például így: „Open edges: left top”.',
        noLabels: 'Az első sor vagy oszlop sorszámozásnak látszik, de a tábla részének vettem.',
        notUtf8:
          'A szöveg nem UTF-8 kódolású, ezért néhány jele kimaradt. Ellenőrizd a táblát, vagy mentsd el a fájlt UTF-8 kódolással.',
      }[note.code];
    },
    couldBe: (legend) => `Így is olvasható: ${describe(legend)}.`,
    chooseReading: 'Olvasd így',
    needsEnding: (endings) => `Az új fájl kiterjesztése ezek egyike lehet: ${endings}.`,
    headings: {
      file: 'Fájl',
      size: 'Méret',
      mines: 'Akna',
      openings: 'Nyílás',
      outcome: 'Eredmény',
      seconds: 'Másodperc',
      left: 'Bal',
      right: 'Jobb',
      chords: 'Körbenyitás',
      efficiency: 'Hatékonyság',
      player: 'Játékos',
    },
    outcomes: { won: 'győzelem', lost: 'vereség', unfinished: 'befejezetlen' },
  },

  picture: {
    readAs: ({ rowCount, columnCount }) => `A képről ezt olvastam le (${rowCount} sor, ${columnCount} oszlop):`,
    gridDoubtful: 'Maga a rács is bizonytalan, így bármelyik mező hibás lehet.',
    doubtful: (places) =>
      `Ezek a mezők bizonytalanok: ${places}. Fedettnek számítanak, így egyetlen bizonyítás sem épül rájuk.`,
    lost: 'Aknák látszanak, tehát a játék véget ért, valószínűleg vereséggel. Ezek fedett mezőnek számítanak.',
    cut: (edges) =>
      `A tábla folytatódhat a képen túl (${edges}), ezért sem az ottani falból, sem az aknák számából nem következtetek.`,
    usualTotal: (count) => `Egy ekkora táblán általában ${count} akna van, de ezzel nem számoltam.`,
    noAdvice: 'Nem javaslok lépést. Ellenőrizd a fenti táblát, javítsd ki szövegként, és azt elemeztesd.',
    name: 'A kép',
    reading: 'A kép olvasása…',
    failed: 'A képolvasó leállt. Próbáld újra.',
    title: ({ rowCount, columnCount }) => `Leolvasva: ${rowCount} sor, ${columnCount} oszlop`,
    check: 'A mezők sarkában látszik, mit olvastam. Javításhoz válassz ecsetet, és nyomd meg a mezőt.',
    doubtCount: (count) => `Bizonytalan, bekeretezett mezők: ${count}. Egyetlen bizonyítás sem épül rájuk.`,
    inDoubt: (sign) => `Bizonytalan, így olvastam: ${sign}`,
    nextDoubt: 'Következő bizonytalan',
    confirm: 'Minden helyes',
    alike: 'Minden ugyanilyen mező javítása',
    corrected: (count) => `Megváltozott mezők: ${count}.`,
    useTotal: (count) => `Legyen a szokásos ${count} akna`,
    askTotal: 'Hány akna van az egész táblán? Ha megadod, az esélyek pontosak.',
    remove: 'A kép eltávolítása',
    adjust: {
      title: 'A rács igazítása',
      howTo:
        'Húzd a sarkokat a mezők külső sarkaira, és add meg a sorok és oszlopok számát. A sarkot a nyilak is mozgatják; Shifttel nagyobbat lép.',
      topLeft: 'Bal felső sarok',
      bottomRight: 'Jobb alsó sarok',
      exactly: 'Olvasd ezt a rácsot',
      roughly: 'Keresd a táblát a keretben',
    },
  },

  editor: {
    brush: 'Ecset',
    signs: { closed: 'Fedett', flag: 'Zászló', empty: 'Üres' },
    invitation: 'Elakadtál? Itt a következő lépés',
    ways: 'Illessz be vagy húzz ide egy képernyőképet bármelyik aknakeresőből, vagy fesd meg az állást. Minden ezen az eszközön marad.',
    howTo: 'Válassz ecsetet és fess, vagy gépelj számokat, #-et és F-et. A jobb gomb zászlót tesz.',
    howToTouch: 'Válassz ecsetet a tábla fölött, és érintsd meg a mezőket.',
    paste: 'Beillesztés',
    cannotPaste: 'A vágólap üres, vagy nem olvasható. Illeszd be a szövegmezőbe, vagy használd a Megnyitást.',
    asText: 'Tábla szövegként',
    read: 'A szöveg beolvasása',
    walls: 'A széleket falnak veszem. Jelöld be, amerre a tábla folytatódik.',
    turned: 'A tábla állítva látszik: a sorai oszlopként jelennek meg.',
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
    otherMines: 'Az aknák helye nem ismert, ezért a játék új, a számokhoz illő aknákat kap.',
    noGame: 'Ebből nem lehet játék: kell hozzá akna, felfedhető biztonságos mező és megszámolható állás.',
    copy: { label: 'Másolás', link: 'Link', text: 'Szöveg', picture: 'Kép' },
    copied: 'Kimásolva.',
    notPosition: 'Ez visszajátszás vagy mentett játszma, nem állás. A Játék menüből nyisd meg.',
    tangled:
      'Az állás túl bonyolult a megszámoláshoz, ezért az esélyek becslések. Ami biztosként látszik, az bizonyított.',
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
    noTotal: 'Az aknák számának megadásához vedd ki a pipákat az oldalak mellől.',
  },
} satisfies typeof english;
