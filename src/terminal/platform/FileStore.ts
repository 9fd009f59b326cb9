import type { Store } from '../../storage/Store.ts';

const ENDING = '.json';

/**
 * One file for each key: `result/abc` is `result/abc.json`. The work is done before a call returns,
 * which keeps the calls in order, and lets a program that is being ended save on its way out.
 */
export class FileStore implements Store {
  // Not imported, so that a page can load the library.
  readonly #fs = process.getBuiltinModule('node:fs');
  readonly #path = process.getBuiltinModule('node:path');
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  async get(key: string): Promise<string | undefined> {
    return this.#read(key);
  }

  /** A rename is atomic, so a reader finds the old text or the new one, whenever the writer is killed. */
  async set(key: string, text: string): Promise<void> {
    const path = this.#pathOf(key);
    const draft = `${path}.${process.pid}.tmp`;
    this.#fs.mkdirSync(this.#path.dirname(path), { recursive: true });
    try {
      this.#fs.writeFileSync(draft, text);
      this.#fs.renameSync(draft, path);
    } catch (error) {
      this.#fs.rmSync(draft, { force: true });
      throw error;
    }
  }

  async delete(key: string): Promise<void> {
    this.#fs.rmSync(this.#pathOf(key), { force: true });
  }

  async list(prefix: string): Promise<[string, string][]> {
    // Another running copy may delete a file between the listing and the reading.
    return this.#keys(prefix)
      .map((key) => [key, this.#read(key)])
      .filter((entry): entry is [string, string] => entry[1] !== undefined);
  }

  async keys(prefix: string): Promise<string[]> {
    return this.#keys(prefix);
  }

  #keys(prefix: string): string[] {
    const parent = prefix.slice(0, prefix.lastIndexOf('/') + 1);
    const names = unlessMissing(() =>
      this.#fs.readdirSync(this.#path.join(this.#folder, parent), { recursive: true, encoding: 'utf8' }),
    );
    return (names ?? [])
      .filter((name) => name.endsWith(ENDING))
      .map((name) => parent + name.slice(0, -ENDING.length).replaceAll(this.#path.sep, '/'))
      .filter((key) => key.startsWith(prefix));
  }

  #read(key: string): string | undefined {
    return unlessMissing(() => this.#fs.readFileSync(this.#pathOf(key), 'utf8'));
  }

  #pathOf(key: string): string {
    return this.#path.join(this.#folder, key + ENDING);
  }
}

function unlessMissing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}
