import { JSDOM, VirtualConsole } from 'jsdom';
import { expect, it } from 'vitest';
import { gameFolder } from '../../src/course/gameFolder.ts';
import { ownGame } from '../../src/course/ownGame.ts';
import { CODE_STEPS } from '../../src/course/steps.ts';

/** Stands in for the browser's checks: code passes unless it says WRONG. */
const check = async (_, files) => ({ checks: [{ fault: Object.values(files).join().includes('WRONG') || undefined }] });

/** The solutions, with these edits, each as a step, a file, a text and what replaces it. */
async function gameWith(...edits) {
  const steps = structuredClone(Object.fromEntries(CODE_STEPS.map(({ id, solution }) => [id, solution])));
  for (const [id, file, before, after] of edits) steps[id][file] = steps[id][file].replace(before, after);
  return ownGame({ steps }, check);
}

function openPage(folder, name) {
  const virtualConsole = new VirtualConsole().on('jsdomError', (error) => expect.unreachable(error.message));
  const html = folder[name].replace(/ src="(.*?)">/g, (_, script) => `>${folder[script]}`);
  return new JSDOM(html, { runScripts: 'dangerously', virtualConsole }).window.document;
}

it('has the student’s code from both steps of the model, and runs as plain scripts', async () => {
  const folder = gameFolder(
    await gameWith(
      [
        'b3',
        'Model.js',
        'this.flood(other);\n  }',
        'this.spread(other);\n  }\n\n  spread(cell) {\n    this.flood(cell);\n  }',
      ],
      ['b4', 'Model.js', 'this.listeners.push(listener)', 'this.listeners = [...this.listeners, listener]'],
    ),
  );
  expect(folder['Model.js']).toMatch(/\[\.\.\.this\.listeners, listener\].*this\.spread\(other\)/s);
  const page = openPage(folder, 'index.html');
  page.querySelectorAll('button')[4].click();
  expect(page.querySelector('pre').textContent).toBe('#1...\n#211.\n###21\n#####');
  expect(openPage(folder, 'tests.html').querySelector('pre').textContent.match(/^./gm)).toEqual(Array(9).fill('✓'));
});

it('keeps apart two files that declare the same name', async () => {
  const folder = gameFolder(
    await gameWith(
      ['b7', 'ConsoleView.js', "return 'F'", 'return FLAG'],
      ['b7', 'ConsoleView.js', /export (class.*)/s, "const FLAG = 'f';\n$1\nexport { ConsoleView };"],
    ),
  );
  const page = openPage(folder, 'index.html');
  page.querySelector('button').dispatchEvent(new page.defaultView.Event('contextmenu'));
  expect([page.querySelector('button').textContent, page.querySelector('pre').textContent[0]]).toEqual(['⚑', 'f']);
});

it('has the course’s code for a step that does not pass, and gives away no solution that is still hidden', async () => {
  const { game, unfinished } = await gameWith(['b5', 'View.js', 'FLAG', 'WRONG']);
  expect([unfinished, game['View.js']]).toEqual([['b5'], expect.not.stringContaining('WRONG')]);
  const folder = gameFolder(await ownGame({ steps: {} }, check));
  for (const name of ['trackUndo.js', 'tests.js']) expect(folder[name]).toContain('TODO 1');
});
