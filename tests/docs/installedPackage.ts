import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export function node(args, cwd = '.') {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

/** Compiles the files, strictly, in a new project that has the library installed. Returns the project's folder. */
export function compileAgainstPackage(files) {
  const tsc = resolve('node_modules/typescript/bin/tsc');
  const project = realpathSync(mkdtempSync(join(tmpdir(), 'minesweeper-docs-')));
  const library = join(project, 'node_modules/minesweeper-mvc');
  node([tsc, '-p', 'tsconfig.lib.json', '--outDir', join(library, 'dist/lib')]);
  for (const file of ['package.json', 'src/view/style.css', 'src/view/style.css.d.ts'])
    cpSync(file, join(library, file));
  for (const name of Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies))
    cpSync(join('node_modules', name), join(project, 'node_modules', name), { recursive: true });

  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: [] };
  const contents = {
    ...files,
    'package.json': JSON.stringify({ type: 'module' }),
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  };
  for (const [name, text] of Object.entries(contents)) writeFileSync(join(project, name), text);
  node([tsc], project);
  return project;
}
