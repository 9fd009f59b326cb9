import type { EditorWording } from './en.ts';

export default {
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
} satisfies EditorWording;
