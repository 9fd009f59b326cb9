// The main jobs by keys alone, as Orca speaks them. The transcript of each is printed.
import { preview } from 'vite';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { openDesktop } from './desktop.ts';

/** Three rows, with mines in columns 1, 3 and 5 of the first, and the other two open. */
const BOARD = '#mbf=05030003000002000400&start=3,1';
const CELL = `export class Cell { state = 'closed'; counter = 0;
  constructor(row, column, mined) { Object.assign(this, { row, column, mined }); }
  open() { if (this.state === 'closed') this.state = 'opened'; }
  toggleFlag() { this.state = { closed: 'flagged', flagged: 'closed' }[this.state] ?? 'opened'; }
}`.replace(/\s+/g, ' ');
/** Or `firefox`, in which the timing of Orca's speech varies more. */
const BROWSER = process.env.ORCA_BROWSER ?? 'chromium';
const MOST_WORDS = 90;
const WAIT = { timeout: 45_000, interval: 50 };

const server = await preview({
  configFile: false,
  build: { outDir: 'dist/web' },
  preview: { host: '127.0.0.1', port: 0 },
});
const desktop = await openDesktop();
/** What was done, what had to be heard, and what Orca said until the next step. */
const steps = [];

/** Does something, and waits until each of these has been said, in this order. */
async function step(name, act, expected) {
  const current = { name, expected, speech: '' };
  steps.push(current);
  await act();
  const inOrder = new RegExp(expected.map((words) => `(?:${words.source})`).join('.*'));
  await vi.waitFor(() => expect(current.speech, name).toMatch(inOrder), WAIT);
  return current.speech;
}

const press = (keys, ...expected) => step(keys, () => desktop.press(keys.split(' ')), expected);

function onSpeech(text) {
  const current = steps.at(-1);
  if (current) current.speech += `${text} | `;
}

beforeAll(() => step('(start)', () => desktop.startOrca(onSpeech), [/Screen reader on/]));
afterAll(() => Promise.all([desktop.close(), server.close()]));

afterEach(async () => {
  const done = steps.splice(0);
  await desktop.closeBrowser();
  console.log(done.map(({ name, speech }) => `${name.padEnd(12)} ${speech}`).join('\n'));
  // What is said as a page loads, and in which order, changes from run to run.
  for (const { name, expected, speech } of done.filter((each) => each.name !== '(load)')) {
    for (const words of expected) expect(speech.split(words), `${name} says ${words} once`).toHaveLength(2);
    expect(speech.match(/\w+/g)?.length ?? 0, `the words at ${name}`).toBeLessThanOrEqual(MOST_WORDS);
  }
});

describe(BROWSER, () => {
  const visit = (path, ...expected) =>
    step('(load)', () => desktop.openBrowser(BROWSER, server.resolvedUrls.local[0] + path), expected);

  it('takes a hint, wins, and goes round the four places', async () => {
    await visit(BOARD, /Focus mode/);
    await press('Left', /Left edge/);
    await press('Left', /Left edge/);
    await press('h', /1-2-1/, /Look at the lit numbers/, /row 2, column 1/);
    await press('h', /1 of 2/, /Two mines side by side/);
    await press('h', /2 of 2/, /Safe: row 1, column 2/);
    await press('f', /Now flag\. 2 mines left/);
    await press('Return', /Nothing to open/);
    await press('Right', /closed/, /column 2/);
    await press('s', /left: flag\. right: closed/);
    await press('Return', /Opened 1 cell: 2/);
    await press('Right', /column 3/);
    await press('Right', /column 4/);
    await press('Return', /You won/, /V reviews/);

    await press('g', /Train heading/, /Browse mode/, /too little evidence/);
    await press('h', /Your coach.*heading/);
    await press('h', /Drills heading/);
    await press('Escape', /Minefield/, /Focus mode/, /row 1, column 4/);
    await press('l', /^(?:Games|Library) heading/, /Browse mode/);
    await press('Escape', /Minefield/, /row 1, column 4/);
    await press('e', /Stuck\?/);
  });

  it('loses, and reviews the loss', async () => {
    await visit(BOARD, /Focus mode/);
    await press('Return', /Lost on a mine that could have been worked out/, /V reviews/);
    await press('v', /Play push button/, /Lost on a mine/, /1-2-1/, /Two mines side by side/);
    await press('Tab', /One move on/);
    await press('Tab', /Timeline/, /Focus mode/);
    await press('Left', /0 of 2/, /Next: an open at row 3, column 1/, /The first move/);
  });

  it('answers a drill', async () => {
    await visit('#train/drill/1-2-1', /Focus mode/);
    // The positions are dealt at random, so this goes by what it hears: to a number, and on to a closed cell beside it.
    const PLACE = /(?:row|column) \d.*/;
    await press('j', PLACE);
    const [, way] = (await press('s', /[a-z ]+: closed.*/)).match(/\b((?:up |down )?(?:up|down|left|right)): closed/);
    for (const key of way.split(' ')) await press(key[0].toUpperCase() + key.slice(1), PLACE);
    await press('Return', /Next position push button/, /Two mines side by side/);
    await press('Return', /Minefield/, /Find “1-2-1”/);
  });

  it('passes a step of the course, and gets out of the editor', async () => {
    await visit('learn.html#b2', /Finished loading/, /Page has/);
    await press('2', /Your code heading/);
    for (const name of [/Show solution/, /Reset/, /Cell\.js/, /main\.js/, /page\.js/]) await press('Tab', name);
    await press('Tab', /Cell\.js\. Escape and then Tab leaves the editor/, /Focus mode/);
    await press('ctrl+a Delete', /Cell is not a constructor/);
    await step('(type)', () => desktop.type(CELL), [/6 of 6 pass/, /All the checks pass/]);
    await press('Escape Tab', /Browse mode/);
  });
});
