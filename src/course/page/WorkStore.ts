import type { Files } from '../steps.ts';
import type { Work } from '../work.ts';

/** The number is the version of the key layout. */
const PREFIX = 'minesweeper-course/1/';

/** The student's work in localStorage. Each file has its own key, so tabs on different steps do not overwrite it. */
export class WorkStore {
  onSaveFailed = (): void => {};
  /** What the browser refused to store. It lasts until the page closes. */
  readonly #unsaved = new Map<string, string | undefined>();

  get(key: string): string | undefined {
    return this.#entries().get(key);
  }

  /** Passing undefined deletes the entry. */
  set(key: string, text: string | undefined): void {
    try {
      if (text === undefined) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, text);
      this.onSaveFailed();
    }
  }

  filesOf(step: string): Files {
    return this.work.steps[step] ?? {};
  }

  get work(): Work {
    const steps: Work['steps'] = {};
    for (const [key, text] of this.#entries()) {
      const [kind, step, file] = key.split('/');
      if (kind === 'file' && text !== undefined) steps[step] = { ...steps[step], [file]: text };
    }
    return { name: this.get('name') ?? '', steps };
  }

  set work({ name, steps }: Work) {
    for (const [step, files] of Object.entries(this.work.steps)) {
      if (JSON.stringify(files) !== JSON.stringify(steps[step])) this.set(`passed/${step}`, undefined);
      for (const file of Object.keys(files)) this.set(`file/${step}/${file}`, undefined);
    }
    this.set('name', name);
    for (const [step, files] of Object.entries(steps))
      for (const [file, text] of Object.entries(files)) this.set(`file/${step}/${file}`, text);
  }

  #entries(): Map<string, string | undefined> {
    const stored = new Map<string, string>();
    try {
      for (const [key, text] of Object.entries(localStorage))
        if (key.startsWith(PREFIX)) stored.set(key.slice(PREFIX.length), text);
    } catch {
      // Reading localStorage throws when the browser blocks site data.
    }
    return new Map([...stored, ...this.#unsaved]);
  }
}
