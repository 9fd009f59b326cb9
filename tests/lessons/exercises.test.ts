import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';

function lesson(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['scripts/lesson.js', ...args], { encoding: 'utf8' });
  return { status, said: stdout + stderr };
}

const SOLVED = 'The starters are meant to fail. If you have worked on them, "git stash" puts your work aside.';

describe.each([
  ['1', 'a flag protects its cell from the console', 'ButtonView.ts', 'a lost game'],
  ['2', 'shows each cell as the model says it looks', 'getCellLook', '### ###'],
  ['3', 'counts wins in a row', 'isWin', '0'],
  ['4', 'flags a closed cell', 'nextCellMark', '#1## #1## #### ####'],
  ['5', 'wraps past the last row and column', 'rowCount', '2,3 2,4 3,3'],
])('exercise %s', (number, check, lookAt, found) => {
  it('has a starter that compiles, fails for its intended reason and says what to look at', () => {
    const { status, said } = lesson(number);
    expect(said, SOLVED).toContain(`Start here: ${check}\n`);
    expect(said.match(/Hint +(.*)/)[1]).toContain(lookAt);
    expect(said.match(/Found +(.*)/)[1]).toBe(found);
    expect(said).not.toContain('The compiler says');
    expect(status).toBe(1);
  });

  it('has a solution that passes', () => {
    const { status, said } = lesson(number, 'solution');
    expect(said).toMatch(/^([1-9]\d*) of \1 checks pass/m);
    expect(status).toBe(0);
  });
});

it.each([[[]], [['6']], [['1', 'answer']]])('lists the exercises when called with %j', (args) => {
  const { status, said } = lesson(...args);
  expect(said).toContain('2  Write a view');
  expect(status).toBe(2);
});
