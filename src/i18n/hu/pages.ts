import type english from '../en/pages.ts';
import bareGame from './board.ts';

const { board, typed } = bareGame;
const counted = { rows: 'A sorok', columns: 'Az oszlopok', colours: 'A színek' };
const silence = 'A modell szó nélkül elutasította, így egyik nézet sem rajzolt újra.';

export default {
  nav: { game: 'Játék', classic: 'Klasszikus', lab: 'Labor', learn: 'Tanfolyam', cascade: 'Zuhatag', label: 'Oldalak' },

  lab: {
    title: 'MVC-labor',
    lead: 'Egy modell, egy vezérlő, akárhány nézet.',
    language: 'Nyelv',
    retry: 'Újra',
    badLink: 'A hivatkozásban lévő tábla nem olvasható.',
    share: {
      title: 'Tábla megosztása',
      help: 'Aki megnyitja ezt a hivatkozást, ugyanezeket az aknákat és ugyanezt az első lépést kapja.',
      link: 'Hivatkozás',
      copied: 'A vágólapra másolva.',
      notCopied: 'A hivatkozás ki van jelölve, másolhatod.',
      close: 'Bezárás',
    },
    views: { classic: 'Klasszikus', garden: 'Kert', console: 'Konzol', student: 'Saját' },
    detach: 'Leválasztás',
    attach: 'Csatolás',
    notRedrawn: 'Még nem rajzolt újra',
    missed: (count) => (count === 0 ? 'Leválasztva: nem kap értesítést' : `Elavult: ${count} értesítésről maradt le`),
    console: {
      screen: 'A konzol kimenete',
      command: 'Parancs',
      run: 'Mehet',
      noQuit: 'Ez a konzol nyitva marad. Ha el akarod némítani, válaszd le.',
    },
    parts: { views: 'Nézetek', controller: 'Vezérlő', model: 'Modell' },
    diagram: {
      label:
        'A nézet hívja a vezérlőt, az utasítja a modellt. A modell értesít a változásról, a nézetek pedig kiolvassák.',
      calls: 'hívás',
      commands: 'utasítás',
      announces: 'értesítés',
      reads: 'olvasás',
    },
    trace: {
      title: 'Az utolsó művelet útja',
      empty:
        'Kattints egy mezőre bal vagy jobb gombbal, vagy írj be egy parancsot. Itt lépésenként végigkövetheted a hívásokat.',
      wiring: 'Ennyi kell a minta összekötéséhez. A labor egy helyett három nézetet hoz létre.',
      finished:
        'A művelet végigfutott. A Következő gombbal újra végigmehetsz rajta, és minden ablak az adott lépés állapotát mutatja.',
      steps: 'Hívások',
      source: 'Forráskód',
      previous: 'Előző',
      next: 'Következő',
      stopped: 'elakadt',
    },
    steps: {
      gesture: 'A nézet megállapítja, mit nyomtál meg, és szól a vezérlőnek. Ő maga semmit sem változtat.',
      typed: 'A beírt sorból a vezérlő hívása lesz. Az ember 1-től számol, a kód 0-tól.',
      action: 'A vezérlő eldönti, mit jelent a művelet, és utasítja a modellt.',
      command: 'A modell összeveti az utasítást a szabályokkal, és végrehajtja.',
      announcement: 'Az állapot ismét teljes, ezért a modell egyszer értesíti a figyelőit. Nem tudja, kik azok.',
      sync: 'A nézet kiolvassa a modellt, és újrarajzolja magát.',
      syncAfterAttach: 'Senki sem mondja el a nézetnek, miről maradt le. Mindent a modellből rajzol meg.',
      attach: 'A nézet figyelője visszakerült a modell listájára.',
      detach: 'A nézet figyelője lekerült a modell listájáról. A vezérlőt továbbra is hívhatja: próbáld ki!',
    },
    refusals: {
      notUnderstood: 'Ez a sor nem parancs, így sem a vezérlőhöz, sem a modellhez nem jutott el.',
      noCommand: 'A vezérlő nem adott utasítást, így a művelet nem jutott el a modellhez.',
      badSettings: 'A beállítások kívül esnek a határokon. A modell hibát dobott, és semmit sem változtatott.',
      offBoard: `Nincs ilyen mező. ${silence}`,
      ended: `A játék véget ért. ${silence}`,
      flagged: `Ezt a mezőt zászló védi. ${silence}`,
      alreadyOpen: `Ez a mező már fel van fedve. ${silence}`,
      notOpen: `Csak felfedett számot vagy üres mezőt lehet körbenyitni. ${silence}`,
      flagCount: `A szám körül nem annyi zászló van, amennyit mutat. ${silence}`,
      nothingLeft: 'A szám körül nincs már mit felfedni. Semmi sem változott, ezért értesítés sem ment ki.',
    },
    inspector: {
      title: 'A modell belseje',
      map: 'Az aknák helye',
      safe: 'biztonságos',
      secret: 'A nézetek nem tudják, hol vannak az aknák.',
      noMines: 'Még nincs akna: az első felfedés rakja le őket.',
      states: (state) =>
        `A mező állapota: ${state}. A nextMark a closed, flagged és questioned állapotokon lép körbe; az open a closed és a questioned állapotból az opened állapotba visz.`,
    },
  },

  cascade: {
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
    offBoard: typed.offBoard,
  },
} satisfies typeof english;
