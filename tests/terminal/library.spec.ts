import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, watch, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { layoutOf } from '../boards.ts';
import { avfOf } from '../formats/files.ts';
import { eventsOf, evfOf, rmvOf, zipOf } from '../formats/replayFiles.ts';
import { COMMAND, environment, newFile, newFolder, run } from './command.ts';

const gameOf = (column) => [
  layoutOf('*.*..'),
  eventsOf({ moves: [1, column].map((at, time) => ({ kind: 'open', row: 0, column: at, time: time * 2000 })) }),
];

test('replays are imported from a folder and a zip, listed, reviewed and removed', () => {
  const [folder, env] = [newFolder(), { MINESWEEPER_HOME: newFolder() }];
  const call = (...args) => run(args, { env });
  writeFileSync(`${folder}/won.evf`, evfOf(...gameOf(4)));
  writeFileSync(`${folder}/notes\x1b[2J.txt`, 'Dear diary');
  const imported = call('records', '--import', folder, newFile('more.zip', zipOf({ 'lost.rmv': rmvOf(...gameOf(0)) })));
  expect([imported.status, imported.stdout]).toEqual([
    0,
    expect.stringMatching(/notes.\[2J.txt: This is no board.*\nPlayers: Ada\nReplays added: 2. Files skipped: 1.\n$/),
  ]);
  expect(imported.stdout).not.toContain('\x1b');
  expect(JSON.parse(call('records', '--json').stdout).boards).toMatchObject([{ imported: 2, played: 0 }]);
  expect(call('games').stdout).toMatch(/Provable mine +2.00 +2 +0.50 +50% +Flagless +Ada +import-/);

  expect(call('games', '--source', `${basename(folder)}, more.zip`).stdout).toContain('1–2 of 2');
  const { games, imports } = JSON.parse(call('games', '--json', '--cause', 'missedMine').stdout);
  expect(JSON.parse(call('review', '--game', games[0].id, '--json').stdout).cause).toBe('missedMine');
  expect(call('review', '--game', games[0].id).stdout).toMatch(
    /Reading +2.0 +=+[\s\S]*Extra clicks: .*Clicks: 2, where[\s\S]*2.00 +Reading/,
  );
  expect(call('review', '--game', '../board').status).toBe(1);
  expect(call('games', '--remove', imports[0].batch).stdout).toBe('Games removed: 2.\n');
  expect(call('records', '--import', newFile('x.avf', 'nonsense')).status).toBe(1);
});

test.runIf(process.platform === 'linux')(
  'names go by the system’s code page, or the chosen one, in any file name',
  () => {
    const [folder, MINESWEEPER_HOME] = [newFolder(), newFolder()];
    const name = Buffer.from([0xc8, 0xe2, 0xe0, 0xed]);
    const avf = avfOf(
      layoutOf('*.*..'),
      [
        [0, 3, 8, 8],
        [0, 5, 8, 8],
      ],
      { name },
    );
    writeFileSync(Buffer.concat([Buffer.from(`${folder}/`), name, Buffer.from('.avf')]), avf);
    const take = (LANG, ...args) =>
      run(['records', '--lang', 'en', '--import', folder, ...args], { env: { LANG, MINESWEEPER_HOME } });
    expect(take('en_GB.UTF-8').stdout).toMatch(/Players: Èâàí\n.*windows-1252.*--encoding.\nReplays added: 1/);
    expect(take('ru_RU.UTF-8').stdout).toMatch(/Players: Иван\n.*\nReplays added: 0. Games mended or corrected: 1/);
    expect(take('ru_RU.UTF-8', '--encoding', 'windows-1253').stdout).toContain('Players: Θβΰν');
    expect(take('C', '--encoding', 'klingon')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('shift_jis'),
    });
    writeFileSync(`${folder}/ivan.avf`, avf);
    const inspected = run(['inspect', '--json', '--encoding', 'cp1251', `${folder}/ivan.avf`]);
    expect(JSON.parse(inspected.stdout).player).toBe('Иван');
    run(['convert', '--encoding', 'cp1251', `${folder}/ivan.avf`, `${folder}/ivan.rawvf`]);
    expect(readFileSync(`${folder}/ivan.rawvf`, 'utf8')).toContain('Иван');
  },
);

test.runIf(process.platform !== 'win32')('Ctrl-C stops an import, and the next one adds only the rest', async () => {
  const folder = newFolder();
  const env = { MINESWEEPER_HOME: newFolder() };
  for (let index = 0; index < 1000; index++) {
    const row = `*.*..${index.toString(2).replaceAll('0', '.').replaceAll('1', '*')}`;
    writeFileSync(`${folder}/${index}.evf`, evfOf(layoutOf(row), gameOf(0)[1]));
  }
  const command = spawn(process.execPath, [COMMAND, 'records', '--import', folder], { env: environment(env) });
  const watcher = watch(env.MINESWEEPER_HOME).once('change', () => command.kill('SIGINT'));
  const [status] = await once(command, 'exit');
  watcher.close();
  const total = () => JSON.parse(run(['games', '--json', '--count', '1'], { env }).stdout).total;
  const kept = total();
  expect([status, kept > 0, kept < 1000]).toEqual([130, true, true]);
  expect(run(['records', '--import', folder], { env }).stdout).toContain(`Replays added: ${1000 - kept}.`);
  expect(total()).toBe(1000);
});

test('someone else’s games are out of Progress until their import is made one’s own', () => {
  const env = { MINESWEEPER_HOME: newFolder() };
  const json = (command) => JSON.parse(run([command, '--json'], { env }).stdout);
  run(['records', '--import', newFile('a.evf', evfOf(...gameOf(0))), '--theirs'], { env });
  const { total, imports } = json('games');
  expect([total, imports[0].theirs, json('progress').games]).toEqual([1, true, 0]);
  expect(run(['games', '--mine', imports[0].batch], { env }).stdout).toBe('Games changed: 1.\n');
  expect(json('progress').games).toBe(1);
});

test('a challenge goes from one terminal to another as a code', () => {
  const shared = run(['--board', newFile('board.txt', '*.*..')], { input: 'o 1 2\no 1 5\nshare\n' }).stdout;
  const [code] = shared.match(/challenge=\S+/);
  for (const [args, lines] of [
    [['--code', code], ''],
    [[], `code ${code}\n`],
  ]) {
    const { stdout } = run(args, { input: `${lines}start\no 1 5\n` });
    expect(stdout).toMatch(/The time to beat[\s\S]*Friend +\[[\s\S]*You won[\s\S]*Clicks +2 +2/);
  }
  const [answer] = run(['--code', code], { input: 'start\no 1 1\nshare\n' }).stdout.match(/challenge=\S+/);
  expect(run(['--code', answer]).stdout).toMatch(/the answer hit a mine[\s\S]*Challenge +Answer[\s\S]*100% +33%/);
  expect(run(['--code', code.slice(0, -2)]).stderr).toContain('The code is damaged');
});

test('analyse takes a typed position, with or without its total', () => {
  const analyse = (...args) =>
    JSON.parse(run(['analyse', '-', '--json', ...args], { input: '#####\n11211\n.....\n' }).stdout);
  expect(analyse()).toMatchObject({ mineCount: null, exact: false, next: { pattern: '1-2-1', reduced: false } });
  expect(analyse('--mines', '2')).toMatchObject({ mineCount: 2, exact: true });
});
