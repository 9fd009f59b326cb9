import { readdirSync } from 'node:fs';
import { normalizePath } from 'vite';

const inPackages = readdirSync('node_modules').map((name) => `node_modules/${name}/`);
const inSource = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((path) => `src/${normalizePath(path)}`);

/** A group of modules for the bundler to keep in one file, by how their paths begin. A path that leads nowhere throws. */
export function chunk(name: string, ...paths: string[]): { name: string; test(id: string): boolean } {
  const stale = paths.find((path) => ![...inSource, ...inPackages].some((real) => real.startsWith(path)));
  if (stale) throw new Error(`The chunk "${name}" names ${stale}, but there is no such file. Has it moved?`);
  return {
    name,
    test: (id) => /\.[jt]s$|\.mjs$/.test(id) && paths.some((path) => normalizePath(id).includes(`/${path}`)),
  };
}
