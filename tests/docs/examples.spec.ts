import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { JSDOM } from 'jsdom';
import { build } from 'vite';
import { afterAll, expect, it, vi } from 'vitest';
import { viewContract } from '../view/contract.ts';
import { compileAgainstPackage, node } from './installedPackage.ts';

/** Each TypeScript block opens with its file's name. A text block straight after it is what it prints. */
const examples = ['docs/views.md', 'docs/extending.md', 'docs/session.md'].flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/```ts\n(.*?)```\n(?:\n```text\n(.*?)```)?/gs)].map(([, code, output]) => ({
    name: code.match(/^\/\/ (\w+)\.ts\n/)[1],
    code,
    output,
  })),
);
const project = compileAgainstPackage(Object.fromEntries(examples.map(({ name, code }) => [`${name}.ts`, code])));
afterAll(() => rmSync(project, { recursive: true }));

it('leaves no example out', () => {
  expect(examples.map(({ name }) => name)).toEqual(['TableView', 'page', 'text', 'bot', 'features', 'session']);
});

it.each(['text', 'bot', 'features', 'session'])('%s.ts prints what the docs say', (name) => {
  expect(node([`${name}.js`], project).trimEnd()).toBe(examples.find((each) => each.name === name).output.trimEnd());
});

it('page.ts bundles, and a move in either of its views shows in both', async () => {
  const lib = { entry: join(project, 'page.js'), formats: ['iife'], name: 'page', cssFileName: 'page' };
  const [{ output }] = await build({
    configFile: false,
    root: project,
    logLevel: 'error',
    build: { write: false, lib },
  });
  expect(output[1].source).toContain('.ms-grid');
  const { window } = new JSDOM('', { runScripts: 'outside-only' });
  window.eval(output[0].code);
  const [squares, buttons] = ['td', '[role=gridcell]'].map((cells) => () => window.document.querySelectorAll(cells));
  const mark = (cell) => cell.dispatchEvent(new window.MouseEvent('contextmenu', { bubbles: true }));

  mark(squares()[0]);
  mark(buttons()[1]);
  squares()[20].click();
  expect([0, 1, 20].map((index) => buttons()[index].dataset.state)).toEqual(['flagged', 'flagged', 'opened']);
  expect([0, 1, 20].map((index) => squares()[index].textContent)).toEqual(['F', 'F', '.']);
});

const { tableView } = await import(pathToFileURL(join(project, 'TableView.js')).href);
vi.stubGlobal('document', new JSDOM().window.document);

viewContract('the view in docs/views.md', (model) => {
  const parent = document.createElement('div');
  const view = tableView(model, {}, parent);
  const table = parent.firstChild;
  return {
    view,
    picture: () => [...table.rows].map((row) => row.textContent).join(' '),
    text: () => table.textContent,
  };
});
