import type { TerminalWording } from './en.ts';

export default {
  help: {
    usage: 'Használat: minesweeper [parancs] [kapcsolók]',
    sections: [
      {
        title: 'Parancsok:',
        rows: [
          ['play', 'Aknakereső (ez az alapértelmezés)'],
          ['records', 'legjobb idők és statisztika'],
          ['serve', 'a játék kiszolgálása ezen a gépen futó böngészőnek'],
          ['cascade', 'Zuhatag, a színes kirakós'],
          ['analyse FILE', 'egy állás esélyei és a következő lépés; --json is megadható'],
          ['review FILE', 'a visszajátszás lépéseinek értékelése; --json is megadható'],
          ['inspect FILE...', 'táblák és visszajátszások adatai; --json is megadható'],
          ['convert IN OUT', 'IN átalakítása: .txt, .mbf, .mine, .rawvf vagy .json'],
        ],
      },
      {
        title: 'A play kapcsolói:',
        rows: [
          ['--level SZINT', 'beginner (Kezdő), intermediate (Haladó), expert (Profi)'],
          ['--size SxO', 'a sorok és az oszlopok száma, 5 és 100 között'],
          ['--mines N', 'az aknák száma, a --size mellé'],
          ['--seed N', 'azonos szám és első lépés azonos táblát ad'],
          ['--no-guess', 'tippelés nélkül megoldható táblák'],
          ['--daily', 'a mai tábla, amely mindenkinek ugyanaz'],
          ['--board FÁJL', 'fájl vagy visszajátszás táblája; a - a szabványos bemenet'],
          ['--plain', 'soronkénti mód szkriptekhez és képernyőolvasóhoz'],
        ],
      },
      {
        title: 'A records és a serve kapcsolói:',
        rows: [
          ['--json', 'a táblázatok JSON-ban'],
          ['--export FÁJL', 'minden játék mentése a böngészőben is olvasható fájlba'],
          ['--import FÁJL', 'egy ilyen fájl játékainak hozzáadása'],
          ['--port N', 'a kiszolgáló portja; alapértelmezés: 4747'],
        ],
      },
      {
        title: 'A cascade kapcsolói:',
        rows: [
          ['--size SxO', 'a sorok és az oszlopok száma, 5 és 30 között'],
          ['--colours N', 'a színek száma, 5 és 8 között'],
          ['--seed N', 'azonos szám és azonos cserék azonos játékot adnak'],
        ],
      },
      {
        title: 'Minden parancs kapcsolói:',
        rows: [
          ['--lang en|hu|ru|ja', 'a nyelv, ha eltér a területi beállítástól'],
          ['-h, --help', 'ez a szöveg'],
          ['-v, --version', 'a verziószám'],
        ],
      },
      {
        title: 'Példák:',
        rows: [
          ['minesweeper --level expert'],
          ['minesweeper --size 12x20 --mines 40'],
          ['echo "open 5 5" | minesweeper --seed 7'],
          ['minesweeper records --export games.json'],
        ],
      },
    ],
    footer: 'Kilépési kód: 0; hibás fájl vagy más hiba esetén 1; hibás hívás esetén 2.',
  },
  seeHelp: 'Súgó: „minesweeper --help”.',
  unknownCommand: (name, known) => `Nincs „${name}” nevű parancs. A parancsok: ${known.join(', ')}.`,
  unknownOption: (option) => `Ennek a parancsnak nincs ${option} kapcsolója.`,
  needsValue: (option) => `Hiányzik a kapcsoló értéke: ${option}.`,
  takesNoValue: (option) => `Ez a kapcsoló nem kaphat értéket: ${option}.`,
  needsChoice: (option, choices) => `${option}: az érték ezek egyike legyen: ${choices.join(', ')}.`,
  needsNumber: (option, min, max) => `${option}: az érték ${min} és ${max} közötti egész szám legyen.`,
  conflict: (first, second) => `Ez a két kapcsoló nem használható együtt: ${first} és ${second}.`,
  missingOperand: (name) => `Hiányzik egy argumentum: ${name}.`,
  extraOperand: (text) => `Fölösleges argumentum: „${text}”.`,
  needsSize: '--size: a sorok és az oszlopok számát add meg, például: 16x30.',
  minesNeedSize: 'A --mines mellé a --size is kell.',
  unexpected: (detail) => `Váratlan hiba történt: ${detail}`,

  standardInput: 'szabványos bemenet',
  cannotRead: (name, cause) => `${name} nem olvasható: ${cause}.`,
  cannotWrite: (name, cause) => `${name} nem írható: ${cause}.`,
  tooLarge: (name, megabytes) => `${name} nem olvasható: nagyobb, mint ${megabytes} MB.`,
  noLayout: (name) => `${name} nem játszható: nem derül ki belőle, hol vannak az aknák.`,
  causes: {
    ENOENT: 'nincs ilyen fájl vagy mappa',
    ENOTDIR: 'az útvonal egyik része nem mappa',
    EISDIR: 'ez egy mappa',
    EACCES: 'nincs hozzá jogosultság',
    EROFS: 'a lemez írásvédett',
    ENOSPC: 'megtelt a lemez',
  },

  serve: {
    listening: (address) => `Az Aknakereső címe: ${address} (leállítás: Ctrl-C)`,
    busy: (port) => `Ez a port foglalt: ${port}. Válassz másikat a --port kapcsolóval; a --port 0 keres egy szabadot.`,
    cannotListen: (port, cause) => `Ez a port nem használható: ${port} (${cause}).`,
    notBuilt: (folder) => `Ebben a mappában nincsenek oldalak: ${folder}. Készítsd el őket: „npm run build”.`,
  },
} satisfies TerminalWording;
