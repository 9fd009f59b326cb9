import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { LANGUAGES } from '../../src/i18n/language.ts';
import { node } from './installedPackage.ts';

it('without its folder, its wording and the lines in docs/extending.md, the game compiles and has no tutorial', () => {
  const copy = mkdtempSync(join(tmpdir(), 'minesweeper-feature-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const name of ['src', 'package.json', 'tsconfig.json']) cpSync(name, join(copy, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  function replace(file, old, text) {
    const before = readFileSync(join(copy, file), 'utf8');
    expect(before).toMatch(old);
    writeFileSync(join(copy, file), before.replace(old, text));
  }

  rmSync(join(copy, 'src/features/tutorial'), { recursive: true });
  for (const language of Object.keys(LANGUAGES)) {
    replace(`src/i18n/${language}/train.ts`, /^ {2}tutorial: {.*?^ {2}},/ms, '');
    replace(`src/i18n/${language}/play.ts`, /^ {4}tutorial: .*/m, '');
  }
  const [, diff] = readFileSync('docs/extending.md', 'utf8').match(/```diff\n(.*?)```/s);
  for (const part of diff.split(/^--- /m).slice(1)) {
    const [file] = part.split('\n');
    for (const [, before = '', after] of part.matchAll(/(?:^-(.*)\n)?^\+(.*)/gm)) replace(file, after, before);
  }

  node([resolve('node_modules/typescript/bin/tsc')], copy);
  const sources = readdirSync(join(copy, 'src'), { recursive: true }).filter((file) => /\.(ts|css)$/.test(file));
  const mentions = sources.filter((file) =>
    /tutorial|\.welcome [{.]/i.test(readFileSync(join(copy, 'src', file), 'utf8')),
  );
  expect(mentions).toEqual([join('session/parts/options.ts')]);
});
