import type { Store } from '../../storage/Store.ts';

const EXTENSION = '.json';
/** On Windows a scanner or an indexer may hold a file for a moment, and a rename then fails with one of these. */
const BUSY_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const RETRY_DELAYS_MS = [5, 20, 75, 200, 700];

// These are not imported, because the library exports this class and must also load in a browser.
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
    const path = this.#pathOf(key + EXTENSION);
    const temporaryPath = `${path}.${process.pid}.tmp`;
    fs().mkdirSync(paths().dirname(path), { recursive: true });
    try {
      fs().writeFileSync(temporaryPath, text);
      renameWithRetries(temporaryPath, path);
    } catch (error) {
      fs().rmSync(temporaryPath, { force: true });
      throw error;
    }
  }

  async delete(key: string): Promise<void> {
    unlessMissing(() => fs().unlinkSync(this.#pathOf(key + EXTENSION)));
  }

  async list(prefix: string): Promise<[string, string][]> {
    const texts = new Map<string, string | undefined>();
    // Another program may replace a file with one of a new name between the listing and the reading. Then list again.
    let hasMissed = true;
    while (hasMissed) {
      const keys = this.#keys(prefix).filter((key) => !texts.has(key));
      for (const key of keys) texts.set(key, this.#read(key));
      hasMissed = keys.some((key) => texts.get(key) === undefined);
    }
    return [...texts].filter((entry): entry is [string, string] => entry[1] !== undefined);
  }

  async keys(prefix: string): Promise<string[]> {
    return this.#keys(prefix);
  }

  async flush(keys: readonly string[]): Promise<void> {
    const files = keys.map((key) => this.#pathOf(key + EXTENSION));
    for (const file of files) unlessMissing(() => flushPath(file, 'r+'));
    // A file's name is kept in its folder, which Windows cannot open and has no need to flush.
    if (process.platform === 'win32') return;
    for (const folder of [...files.map(paths().dirname), this.#folder]) unlessMissing(() => flushPath(folder, 'r'));
  }

  watch(prefix: string, listener: (key: string) => void): (() => void) | undefined {
    try {
      fs().mkdirSync(this.#pathOf(prefix), { recursive: true });
      // On Windows, watching a path with a short name such as RUNNER~1 aborts Node. Only `native` expands those.
      const watcher = fs().watch(fs().realpathSync.native(this.#pathOf(prefix)), { persistent: false }, (_, name) => {
        if (name?.endsWith(EXTENSION)) listener(prefix + name.slice(0, -EXTENSION.length));
      });
      watcher.on('error', () => watcher.close());
      return () => watcher.close();
    } catch {
      // A game works without watching, and the next save reports an unusable folder.
      return undefined;
    }
  }

  #keys(prefix: string): string[] {
    const parent = prefix.slice(0, prefix.lastIndexOf('/') + 1);
    // A key has one folder at most, and looking for more would cost a system call for each file.
    const names = unlessMissing(() => fs().readdirSync(this.#pathOf(parent), { recursive: !parent, encoding: 'utf8' }));
    return (names ?? [])
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => parent + name.slice(0, -EXTENSION.length).replaceAll(paths().sep, '/'))
      .filter((key) => key.startsWith(prefix));
  }

  #read(key: string): string | undefined {
    return unlessMissing(() => fs().readFileSync(this.#pathOf(key + EXTENSION), 'utf8'));
  }

  #pathOf(name: string): string {
    return paths().join(this.#folder, name);
  }
}

export function renameWithRetries(from: string, to: string, delays = RETRY_DELAYS_MS): void {
  try {
    fs().renameSync(from, to);
  } catch (error) {
    if (delays.length === 0 || !BUSY_CODES.includes(codeOf(error))) throw error;
    // A synchronous sleep.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delays[0]);
    renameWithRetries(from, to, delays.slice(1));
  }
}

function flushPath(path: string, flags: string): void {
  const descriptor = fs().openSync(path, flags);
  try {
    fs().fsyncSync(descriptor);
  } catch (error) {
    // Some network file systems cannot flush a folder.
    if (codeOf(error) !== 'EINVAL') throw error;
  } finally {
    fs().closeSync(descriptor);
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
