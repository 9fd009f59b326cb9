import type { Store } from '../../storage/Store.ts';

const ENDING = '.json';
/** On Windows a scanner or an indexer may hold a file for a moment, and a rename then fails with one of these. */
const BUSY = ['EPERM', 'EACCES', 'EBUSY'];
const RETRY_DELAYS_MS = [5, 20, 75, 200, 700];

// Not imported, so that a page can load the library.
const fs = () => process.getBuiltinModule('node:fs');
const paths = () => process.getBuiltinModule('node:path');

/**
 * One file for each key: `result/abc` is `result/abc.json`. The work is done before a call returns,
 * which keeps the calls in order, and lets a program that is being ended save on its way out.
 */
export class FileStore implements Store {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  async get(key: string): Promise<string | undefined> {
    return this.#read(key);
  }

  /** A rename is atomic, so a reader finds the old text or the new one, whenever the writer is killed. */
  async set(key: string, text: string): Promise<void> {
    const path = this.#pathOf(key + ENDING);
    const draft = `${path}.${process.pid}.tmp`;
    fs().mkdirSync(paths().dirname(path), { recursive: true });
    try {
      fs().writeFileSync(draft, text);
      renameWithPatience(draft, path);
    } catch (error) {
      fs().rmSync(draft, { force: true });
      throw error;
    }
  }

  async delete(key: string): Promise<void> {
    unlessMissing(() => fs().unlinkSync(this.#pathOf(key + ENDING)));
  }

  async list(prefix: string): Promise<[string, string][]> {
    const texts = new Map<string, string | undefined>();
    // A file that another program replaces between the listing and the reading has its successor in the next listing.
    for (let hasMissed = true; hasMissed; ) {
      const keys = this.#keys(prefix).filter((key) => !texts.has(key));
      for (const key of keys) texts.set(key, this.#read(key));
      hasMissed = keys.some((key) => texts.get(key) === undefined);
    }
    return [...texts].filter((entry): entry is [string, string] => entry[1] !== undefined);
  }

  async keys(prefix: string): Promise<string[]> {
    return this.#keys(prefix);
  }

  watch(prefix: string, listener: (key: string) => void): () => void {
    const watcher = this.#inFolder(prefix, (folder) =>
      fs().watch(
        folder,
        { persistent: false },
        (_, name) => name?.endsWith(ENDING) && listener(prefix + name.slice(0, -ENDING.length)),
      ),
    );
    watcher?.on('error', () => watcher.close());
    return () => watcher?.close();
  }

  /** An empty file that names this process. One whose process is gone counts for nothing. */
  hold(name: string): () => void {
    const file = `${name}.${process.pid}.${Math.random().toString(36).slice(2)}`;
    this.#inFolder('held', (folder) => fs().writeFileSync(paths().join(folder, file), ''));
    return () => this.#inFolder('held', (folder) => fs().unlinkSync(paths().join(folder, file)));
  }

  async held(): Promise<string[]> {
    return (unlessMissing(() => fs().readdirSync(this.#pathOf('held'))) ?? []).flatMap((file) => {
      const [name, pid] = file.split('.');
      if (isRunning(Number(pid))) return name;
      fs().rmSync(this.#pathOf(`held/${file}`), { force: true });
      return [];
    });
  }

  /** For what a game can do without: a folder that cannot be used is reported by the next save. */
  #inFolder<Value>(name: string, work: (folder: string) => Value): Value | undefined {
    try {
      fs().mkdirSync(this.#pathOf(name), { recursive: true });
      return work(this.#pathOf(name));
    } catch {
      return undefined;
    }
  }

  #keys(prefix: string): string[] {
    const parent = prefix.slice(0, prefix.lastIndexOf('/') + 1);
    // A key has one folder at most, and looking for more would cost a system call for each file.
    const names = unlessMissing(() => fs().readdirSync(this.#pathOf(parent), { recursive: !parent, encoding: 'utf8' }));
    return (names ?? [])
      .filter((name) => name.endsWith(ENDING))
      .map((name) => parent + name.slice(0, -ENDING.length).replaceAll(paths().sep, '/'))
      .filter((key) => key.startsWith(prefix));
  }

  #read(key: string): string | undefined {
    const path = this.#pathOf(key + ENDING);
    // A start asks for several entries that are not there, and an error costs more than a look.
    if (!fs().statSync(path, { throwIfNoEntry: false })) return undefined;
    return unlessMissing(() => fs().readFileSync(path, 'utf8'));
  }

  #pathOf(name: string): string {
    return paths().join(this.#folder, name);
  }
}

export function renameWithPatience(from: string, to: string, delays = RETRY_DELAYS_MS): void {
  try {
    fs().renameSync(from, to);
  } catch (error) {
    if (delays.length === 0 || !BUSY.includes(codeOf(error))) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delays[0]);
    renameWithPatience(from, to, delays.slice(1));
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

function unlessMissing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}
