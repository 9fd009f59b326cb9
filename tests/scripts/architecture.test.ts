import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

it('the import rules refuse each kind of breach, and nothing else', () => {
  const copy = mkdtempSync(join(tmpdir(), 'minesweeper-layers-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync('src', copy, { recursive: true });
  const breaches = {
    'app/Coach.ts': "import 'node:fs';",
    'browser/dialogs/records.ts': "import type { Store } from '../../storage/Store.ts';",
    'browser/window/menus.ts': "import { MinesweeperModel } from '../../model/MinesweeperModel.ts';",
    'history/figures.ts': "export type { Session } from '../app/Session.ts';",
    'model/extra.ts': "import('../view/dom.ts');",
    'stray.ts': '',
    'terminal/line/playLines.ts': "import { openStore } from '../platform/dataFolder.ts';",
    'terminal/screen/ScreenView.ts': "import { measureGame } from '../../history/figures.ts';",
  };
  for (const [file, line] of Object.entries(breaches)) appendFileSync(join(copy, file), line);
  const { status, stderr } = spawnSync(process.execPath, ['scripts/check-imports.js', copy], { encoding: 'utf8' });
  expect([status, stderr.match(/^\S+\.ts/gm).sort()]).toEqual([1, Object.keys(breaches)]);
});

it('no two exported classes or types share a name', () => {
  const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
  const names = files.flatMap(
    (file) => readFileSync(join('src', file), 'utf8').match(/(?<=^export (class|interface|type) )\w+/gm) ?? [],
  );
  expect(names).toContain('Session');
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
