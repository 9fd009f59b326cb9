import type { Files } from '../steps.ts';
import type { Work } from '../work.ts';

/** The number is the version of this way of storing. */
const PREFIX = 'minesweeper-course/1/';

/** The student's work, saved as it is typed. Each file has a key of its own, so two tabs on two steps lose nothing. */
export class Notebook {
  /** Told when the browser will not store something. It is then kept for as long as the page is open. */
  onUnsaved = (): void => {};
  readonly #unsaved = new Map<string, string | undefined>();

  get(key: string): string | undefined {
    return this.#entries().get(key);
  }

  /** Without a text, the entry goes. */
  set(key: string, text: string | undefined): void {
    try {
      if (text === undefined) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, text);
      this.onUnsaved();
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
    let stored: [string, string][] = [];
    try {
      stored = Object.entries(localStorage);
    } catch {
      // Where storage is forbidden, even looking at it throws.
    }
    const own = stored
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([key, text]) => [key.slice(PREFIX.length), text] as const);
    return new Map([...own, ...this.#unsaved]);
  }
}
