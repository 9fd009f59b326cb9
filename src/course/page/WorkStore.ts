import { hashOf } from '../../storage/versioned.ts';
import type { Files } from '../steps.ts';
import type { Work } from '../work.ts';

/** The number is the version of the key layout, which lessons/teachers-notes.md lists. */
const PREFIX = 'minesweeper-course/1/';

/** A step's files as they were before something other than typing replaced them. */
interface EarlierVersion {
  readonly time: number;
  readonly files: Files;
}

/** The student's work in localStorage. Each file has its own key, so tabs on different steps do not overwrite it. */
export class WorkStore {
  /** Called after each change that this tab makes. */
  onChange = (): void => {};
  /** What the browser refused to store. It lasts until the page closes. */
  readonly #unsaved = new Map<string, string | undefined>();

  get isSaved(): boolean {
    return this.#unsaved.size === 0;
  }

  get(key: string): string | undefined {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key);
    try {
      return localStorage.getItem(PREFIX + key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Passing undefined deletes the entry. */
  set(key: string, text: string | undefined): void {
    try {
      if (text === undefined) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, text);
    }
    this.onChange();
  }

  get work(): Work {
    const ids = new Set(Object.keys(this.#entriesUnder('file/')).map((key) => key.split('/')[0]));
    return {
      name: this.get('name') ?? '',
      steps: Object.fromEntries([...ids].map((id) => [id, this.filesOf(id)])),
      sawAnswer: Object.keys(this.#entriesUnder('saw-answer/')),
    };
  }

  filesOf(step: string): Files {
    return this.#entriesUnder(`file/${step}/`);
  }

  /** Changes no other step, and keeps what it replaces as an earlier version. */
  replaceFiles(step: string, files: Files): void {
    const old = this.filesOf(step);
    const changed = Object.keys({ ...old, ...files }).filter((name) => old[name] !== files[name]);
    if (changed.length > 0) this.keepVersion(step);
    for (const name of changed) this.set(`file/${step}/${name}`, files[name]);
  }

  keepVersion(step: string): void {
    const files = this.filesOf(step);
    if (Object.keys(files).length === 0) return;
    // The key comes from the content, so that going back and forth between two versions stores each once.
    this.set(`earlier/${step}/${hashOf(JSON.stringify(files))}`, JSON.stringify({ time: Date.now(), files }));
  }

  /** The newest first. */
  earlierVersions(step: string): EarlierVersion[] {
    const versions = Object.values(this.#entriesUnder(`earlier/${step}/`)).flatMap((text): EarlierVersion[] => {
      try {
        return [JSON.parse(text)];
      } catch {
        return [];
      }
    });
    return versions.sort((a, b) => b.time - a.time);
  }

  /** By the rest of their keys, in order. */
  #entriesUnder(start: string): Record<string, string> {
    const keys = [...new Set([...storedKeys(), ...this.#unsaved.keys()])].filter((key) => key.startsWith(start));
    const entries = keys.sort().map((key) => [key.slice(start.length), this.get(key)]);
    return Object.fromEntries(entries.filter(([, text]) => text !== undefined));
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    // Even naming localStorage throws when the browser blocks site data.
    return [];
  }
}
