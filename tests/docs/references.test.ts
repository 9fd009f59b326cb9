import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import en from '../../src/i18n/en/index.ts';
import { MinesweeperCell, MinesweeperController, MinesweeperModel, MinesweeperView } from '../../src/index.ts';

const read = (page) => readFileSync(page, 'utf8');
const architecture = read('docs/architecture.md');

const PAGES = ['docs', 'lessons', 'examples'].flatMap((folder) =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.md'))
    .map((file) => `${folder}/${file}`),
);

it.each(['README.md', ...PAGES])('every link in %s leads somewhere', (page) => {
  const anchorsOf = (file) =>
    [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = [...read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(links).not.toEqual([]);
  expect(broken.map(([link]) => link)).toEqual([]);
});

it.each(['playing', 'coach', 'cascade'])('every label in bold in docs/%s.md is in the wording', (name) => {
  const textsOf = (value) => (typeof value === 'object' ? Object.values(value).flatMap(textsOf) : [String(value)]);
  const wording = textsOf(en).map((text) => text.replace('…', ''));
  const bold = [...read(`docs/${name}.md`).matchAll(/\*\*(.+?)\*\*/g)];
  const labels = bold.flatMap(([, path]) => path.split(' → '));
  expect(labels).not.toEqual([]);
  expect(labels.filter((label) => !wording.includes(label))).toEqual([]);
});

it.each([
  ['MinesweeperCell', new MinesweeperCell(0, 0)],
  ['MinesweeperModel', MinesweeperModel.prototype],
  ['MinesweeperController', MinesweeperController.prototype],
  ['MinesweeperView', MinesweeperView.prototype],
])('the class diagram names only real members of %s', (name, real) => {
  const members = architecture.match(new RegExp(`class ${name} {(.*?)}`, 's'))[1].match(/(?<=^ +)\w+/gm);
  expect(members.filter((member) => !(member in real))).toEqual([]);
});

it('the state diagram has exactly the moves that a cell can make', () => {
  const moves = [0, 1, 2].flatMap((marks) =>
    ['nextMark', 'open'].flatMap((method) => {
      const cell = new MinesweeperCell(0, 0);
      for (let mark = 0; mark < marks; mark++) cell.nextMark();
      const from = cell.state;
      return cell[method]() ? [`${from} --> ${cell.state} : ${method}`] : [];
    }),
  );
  expect(architecture.match(/\w+ --> \w+ : (nextMark|open)$/gm).sort()).toEqual(moves.sort());
});
