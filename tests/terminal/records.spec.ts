import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, watch } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { FileStore, openSession } from '../../src/library/session.ts';
import { widthOf } from '../../src/terminal/text/width.ts';
import { COMMAND, environment, newFile, newFolder, run } from './command.ts';

const BEGINNER = { rowCount: 9, columnCount: 9, mineCount: 10, kind: 'ordinary' };
const games = [{ time: 40_000 }, { time: 8_129 }, { time: 1000, won: false }, { time: 500, ranked: false }].map(
  (game, day) => {
    const usual = { version: 1, id: `game-${day}`, date: Date.UTC(2024, 0, 10 + day, 12), won: true, ranked: true };
    return { result: { ...usual, ...BEGINNER, bbbv: 20, solvedBbbv: 20, clicks: 25, ...game } };
  },
);
const BACKUP = JSON.stringify({ format: 'minesweeper-mvc-backup', version: 1, games, combos: [] });

function recordsIn(home) {
  return (args, input) => run(['records', ...args], { input, env: { MINESWEEPER_HOME: home, TZ: 'UTC' } });
}

describe('minesweeper records', () => {
  const home = newFolder();
  const records = recordsIn(home);
  const imported = records(['--import', newFile('games.json', BACKUP)]);

  it('says so when there is nothing yet', () => {
    expect(run(['records'])).toEqual({ status: 0, stdout: 'No game has been finished yet.\n', stderr: '' });
  });

  it('imports each game once', () => {
    expect(imported.stdout).toBe('Imported 4 games.\n');
    expect(records(['--import', '-'], BACKUP).stdout).toBe('That file holds no new games.\n');
  });

  it('prints the tables', () => {
    expect(records([]).stdout.split('\n')).toEqual([
      'Beginner',
      '  Played: 3   Won: 2 (67%)',
      '  Winning streak: 0   Longest: 2',
      '  Practice games: 1',
      '',
      '  Rank  Seconds  3BV  3BV/s  Date',
      '     1     8.12   20   2.46  Jan 11, 2024',
      '     2    40.00   20   0.50  Jan 10, 2024',
      '',
      '  Best time',
      '   8.12\u00a0s  3BV 20  Jan 11, 2024    game-1',
      '  40.00\u00a0s  3BV 20  Jan 10, 2024    game-0',
      '',
      '  Best 3BV/s',
      '  2.46   8.12\u00a0s  3BV 20  Jan 11, 2024    game-1',
      '  0.50  40.00\u00a0s  3BV 20  Jan 10, 2024    game-0',
      '',
      '  Best efficiency',
      '  80%  40.00\u00a0s  3BV 20  Jan 10, 2024    game-0',
      '  80%   8.12\u00a0s  3BV 20  Jan 11, 2024    game-1',
      '',
      '  Best time at each 3BV',
      '        +0  +1  +2  +3  +4  +5  +6  +7  +8  +9',
      '  20  8.12   .   .   .   .   .   .   .   .   .',
      '',
    ]);
  });

  it('lines them up in Japanese', () => {
    const [head, first] = records(['--lang', 'ja']).stdout.split('\n').slice(5);
    expect(widthOf(head.split('日付')[0])).toBe(first.indexOf('2024'));
  });

  it('gives them as JSON', () => {
    const statistics = { played: 3, won: 2, currentStreak: 0, bestStreak: 2, practice: 1, imported: 0 };
    const bestTimes = [
      { rank: 1, seconds: 8.12, bbbv: 20, clicks: 25, date: '2024-01-11T12:00:00.000Z' },
      { rank: 2, seconds: 40, bbbv: 20, clicks: 25, date: '2024-01-10T12:00:00.000Z' },
    ];
    const [fast, slow] = bestTimes.map(({ rank: _, ...time }, index) => ({
      ...time,
      id: `game-${1 - index}`,
      speed: expect.closeTo(20 / time.seconds, 1),
      efficiency: 0.8,
      imported: false,
      stopped: false,
    }));
    const bests = { time: [fast, slow], flagless: [], speed: [fast, slow], efficiency: [slow, fast], byBbbv: [fast] };
    const counts = { daily: 0, challenges: 0, restarts: 0 };
    expect(JSON.parse(records(['--json']).stdout)).toEqual({
      boards: [{ level: 'beginner', ...BEGINNER, ...statistics, ...counts, bestTimes, bests, averages: [] }],
    });
  });

  it('exports what the browser imports', async () => {
    const path = `${newFolder()}/games.json`;
    expect(records(['--export', path]).status).toBe(0);
    const text = readFileSync(path, 'utf8');
    expect(JSON.parse(text)).toEqual({ ...JSON.parse(BACKUP), version: 2, unfinished: [], drills: [], restarts: [] });
    expect(records(['--export', '-']).stdout).toBe(text);
    expect(await (await openSession()).importBackup(new Blob([text]))).toMatchObject({ added: 4 });
  });

  it.runIf(process.platform !== 'win32')('leaves the last backup as it was when the disk fills up', () => {
    const path = newFile('games.json', BACKUP);
    const limited = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, COMMAND, 'records', '--export', path];
    const { status, stderr } = spawnSync('sh', limited, {
      env: environment({ MINESWEEPER_HOME: home }),
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([1, expect.stringContaining(`Cannot write ${path}`)]);
    expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual([BACKUP, ['games.json']]);
  });

  it.each([
    ['a backup that has other games', BACKUP.replace('game-3', 'game-9'), 'games or moves'],
    [
      'a backup with moves and unfinished games',
      readFileSync('tests/storage/fixtures/backup-v2.json', 'utf8'),
      'games or moves',
    ],
    ['a damaged backup', BACKUP.slice(0, -9), 'damaged'],
    ['a replay', 'Board:\n*00\nEvents:\n0 lc (8 8)\n0 lr (8 8)\n', 'another kind'],
    ['any other file', 'Dear diary', 'another kind'],
  ])('does not export over %s', (_, text, cause) => {
    const path = newFile('games.json', text);
    expect(records(['--export', path])).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
    expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual([text, ['games.json']]);
  });

  it('exports over an empty file, and over a backup that it has all of', () => {
    const fewer = JSON.stringify({ ...JSON.parse(BACKUP), games: games.slice(1) });
    for (const text of ['', fewer]) expect(records(['--export', newFile('games.json', text)]).status).toBe(0);
  });

  it('exports over a backup whose game has since been restarted, but only from where that happened', async () => {
    const [home, path] = [newFolder(), `${newFolder()}/games.json`];
    const session = await openSession({ store: new FileStore(home), now: () => 0 });
    session.actions.startNewGame({ rowCount: 16, columnCount: 30, mineCount: 99 });
    session.actions.onOpen(8, 8);
    await session.settled();
    recordsIn(home)(['--export', path]);
    session.actions.startNewGame();
    await session.close();
    expect([newFolder(), home].map((each) => recordsIn(each)(['--export', path]).status)).toEqual([1, 0]);
  });

  it.runIf(process.platform !== 'win32')('leaves no draft when it is interrupted', async () => {
    const [home, folder] = [newFolder(), newFolder()];
    const many = Array.from({ length: 3000 }, (_, index) => ({ result: { ...games[0].result, id: `game-${index}` } }));
    recordsIn(home)(['--import', '-'], JSON.stringify({ ...JSON.parse(BACKUP), games: many }));
    const env = environment({ MINESWEEPER_HOME: home });
    const command = spawn(process.execPath, [COMMAND, 'records', '--export', `${folder}/games.json`], { env });
    const watcher = watch(folder).once('change', () => command.kill('SIGINT'));
    const [, signal] = await once(command, 'exit');
    watcher.close();
    expect([signal, readdirSync(folder)]).toEqual(['SIGINT', []]);
  });

  it('does not round 300 wins in 301 games up to all of them', () => {
    const many = Array.from({ length: 301 }, (_, index) => ({
      result: { ...games[0].result, id: `game-${index}`, won: index > 0 },
    }));
    const records = recordsIn(newFolder());
    records(['--import', '-'], JSON.stringify({ ...JSON.parse(BACKUP), games: many }));
    expect(records([]).stdout).toContain('Won: 300 (99.7%)');
  });

  it('imports nothing from a damaged file', () => {
    const home = newFolder();
    const { status, stderr } = recordsIn(home)(['--import', '-'], BACKUP.replace('"time":500', '"time":-1'));
    expect([status, stderr]).toEqual([1, 'Nothing was imported: the file is damaged at games.3.result.time.\n']);
    expect(readdirSync(home)).toEqual([]);
  });

  it('fails when it cannot write', () => {
    const file = newFile('not-a-folder', '');
    expect(recordsIn(file)(['--import', '-'], BACKUP)).toEqual({
      status: 1,
      stdout: '',
      stderr: `Cannot read or write the data folder ${file}.\n`,
    });
    expect(records(['--export', `${file}/a`])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Cannot write'),
    });
  });

  it.runIf(process.platform === 'linux')('keeps its data in the usual folder', () => {
    const home = newFolder();
    run(['records', '--import', '-'], { input: BACKUP, env: { MINESWEEPER_HOME: '', HOME: home } });
    expect(readdirSync(`${home}/.local/share/minesweeper-mvc/result`)).toHaveLength(4);
  });
});
