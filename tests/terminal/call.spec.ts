import { describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { widthOf } from '../../src/terminal/text/width.ts';
import { run } from './command.ts';

const optionsIn = (text) => [...new Set(text.match(/--[a-z-]+/g))].sort();

/** Scripts rely on these: add to the list, and never take from it. */
const RELEASED_OPTIONS = [
  '--board',
  '--colours',
  '--daily',
  '--export',
  '--help',
  '--import',
  '--json',
  '--lang',
  '--level',
  '--mines',
  '--no-guess',
  '--plain',
  '--port',
  '--seed',
  '--size',
  '--version',
];

describe('the command line', () => {
  it('prints its version', () => {
    expect(run(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
    expect(run(['play', '-v']).stdout).toBe(`${version}\n`);
  });

  it.each(['en', 'hu', 'ru', 'ja'])('lists every released option, with examples, in 80 columns: %s', (language) => {
    const { status, stdout } = run(['--help', '--lang', language]);
    expect(status).toBe(0);
    expect(optionsIn(stdout)).toEqual(expect.arrayContaining([...RELEASED_OPTIONS]));
    expect(optionsIn(stdout)).toEqual(optionsIn(run(['--help']).stdout));
    expect(stdout).toContain('  minesweeper --level expert\n');
    expect(stdout.split('\n').filter((line) => widthOf(line) > 80)).toEqual([]);
  });

  it.each([
    [[], { LANG: 'hu_HU.UTF-8' }, 'Használat'],
    [[], { LANG: 'hu_HU.UTF-8', LC_MESSAGES: 'ru_RU.UTF-8' }, 'Использование'],
    [[], { LANG: 'hu_HU.UTF-8', LC_ALL: 'C' }, 'Usage'],
    [[], { LANG: 'de_DE.UTF-8' }, 'Usage'],
    [['--lang=ja', 'play'], { LANG: 'hu_HU.UTF-8' }, '使い方'],
  ])('takes its language from %j and %j', (args, env, word) => {
    expect(run([...args, '-h'], { env }).stdout).toContain(word);
  });

  it.each([
    ['paly', 'There is no command "paly".'],
    ['constructor', 'There is no command "constructor".'],
    ['--levle expert', 'This command has no option --levle.'],
    ['--level', '--level needs a value.'],
    ['--level --plain', '--level needs a value.'],
    ['--level hard', '--level must be one of: beginner, intermediate, expert.'],
    ['--lang de', '--lang must be one of: en, hu, ru, ja.'],
    ['--plain=yes', '--plain takes no value.'],
    ['play expert', '"expert" is one argument too many.'],
    ['--level expert --size 9x9', '--level and --size cannot be used together.'],
    ['--board a.txt --seed 1', '--board and --seed cannot be used together.'],
    ['records --level expert', 'This command has no option --level.'],
    ['records --json --export -', '--json and --export cannot be used together.'],
    ['serve --port 65536', '--port must be a whole number from 0 to 65535.'],
    ['--mines 10', '--mines needs --size as well.'],
    ['--size 9', '--size must be rows and columns'],
    ['--size 4x9', 'The number of rows must be a whole number from 5 to 100.'],
    ['--size 9x9.5', 'The number of columns must be a whole number from 5 to 100.'],
    ['--size 5x5 --mines 25', 'The number of mines must be a whole number from 1 to 24.'],
    ['--size 5x5 --mines 1,2', 'The number of mines must be a whole number from 1 to 24.'],
    ['--seed -1', '--seed must be a whole number from 0 to 4294967295.'],
    ['--seed 4294967296', '--seed must be a whole number from 0 to 4294967295.'],
    ['--lang ru --size 4x9', 'Число строк должно быть целым'],
    ['--\x1b[2J', 'This command has no option --\ufffd[2J.'],
  ])('refuses %j with one line and status 2', (call, sentence) => {
    const { status, stdout, stderr } = run(call.split(' '));
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(sentence);
    expect(stderr.trimEnd()).not.toContain('\n');
  });
});
