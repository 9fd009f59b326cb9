import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

it('the import rules refuse each kind of breach, and nothing else', () => {
  const copy = mkdtempSync(join(tmpdir(), 'minesweeper-layers-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync('src', copy, { recursive: true });
  const breaches = {
    'browser/board/BoardView.ts': "import { showHints } from '../../features/hints/browser.ts';",
    'browser/window/menus.ts': "import { MinesweeperModel } from '../../model/MinesweeperModel.ts';",
    'features/help/browser.ts': "import { rulesOf } from '../quiz/quiz.ts';",
    'features/hints/Coach.ts': "import 'node:fs';",
    'features/quiz/quiz.ts': "import { helpTopics } from '../help/topics.ts';",
    'features/records/browser.ts': "import type { Store } from '../../storage/Store.ts';",
    'features/records/records.ts': "import type { Session } from '../../session/Session.ts';",
    'features/tutorial/lessons.ts': "import { openTutorial } from './browser.ts';",
    'history/figures.ts': "export type { Session } from '../session/Session.ts';",
    'model/extra.ts': "import('../view/dom.ts');",
    'storage/Archive.ts': "import { LANGUAGES } from '../i18n/language.ts';",
    'stray.ts': '',
    'terminal/screen/ScreenView.ts': "import { FileStore } from '../platform/FileStore.ts';",
  };
  mkdirSync(join(copy, 'features/quiz'));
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
