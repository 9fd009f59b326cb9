import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openSession } from '../../src/library/session.ts';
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
    expect(JSON.parse(records(['--json']).stdout)).toEqual({
      boards: [{ level: 'beginner', ...BEGINNER, ...statistics, bestTimes }],
    });
  });

  it('exports what the browser imports', async () => {
    const path = `${newFolder()}/games.json`;
    expect(records(['--export', path]).status).toBe(0);
    const text = readFileSync(path, 'utf8');
    expect(JSON.parse(text)).toEqual({ ...JSON.parse(BACKUP), version: 2, unfinished: [], drills: [] });
    expect(records(['--export', '-']).stdout).toBe(text);
    expect(await (await openSession()).importBackup(new Blob([text]))).toMatchObject({ added: 4 });
  });

  it.runIf(process.platform !== 'win32')('leaves the last backup as it was when the disk fills up', () => {
    const path = newFile('games.json', 'the last good one');
    const limited = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, COMMAND, 'records', '--export', path];
    const { status, stderr } = spawnSync('sh', limited, {
      env: environment({ MINESWEEPER_HOME: home }),
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([1, expect.stringContaining(`Cannot write ${path}`)]);
    expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual(['the last good one', ['games.json']]);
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
