import { askForFiles, download } from '../../browser/platform/transfer.ts';
import { textButton } from '../../browser/widgets/controls.ts';
import { element } from '../../view/dom.ts';
import { readWork, type Work, writeWork } from '../work.ts';
import type { Notebook } from './Notebook.ts';

interface WorkBarTools {
  /** Puts other work in place of the student's, and offers to undo that. */
  replace(work: Work, news: string): void;
  say(news: string): void;
}

/** The student's name, and their work as a file. */
export function workBar(notebook: Notebook, { replace, say }: WorkBarTools): { element: HTMLElement; sync(): void } {
  const name = element('input', { type: 'text', autocomplete: 'name', size: 12, maxlength: 100 });
  name.addEventListener('input', () => notebook.set('name', name.value));

  function save(): void {
    const owner = name.value.trim().replace(/[^\p{L}\p{N}]+/gu, '-');
    download(`mvc-course${owner && '-'}${owner}.json`, new Blob([writeWork(notebook.work)]));
  }

  async function load([file]: File[]): Promise<void> {
    const work = readWork(
      await file
        .slice(0, 2 ** 22)
        .text()
        .catch(() => ''),
    );
    if (typeof work === 'string') say(`Nothing was loaded. ${work}`);
    else replace(work, `Loaded ${file.name}.`);
  }

  return {
    element: element(
      'div',
      { class: 'work' },
      element('label', {}, 'Name ', name),
      textButton('Download', save),
      textButton('Load…', () => askForFiles(load)),
    ),
    sync: () => (name.value = notebook.work.name),
  };
}
