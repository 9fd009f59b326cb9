import { askForFiles, download, filesIn, offeredFiles } from '../../browser/platform/transfer.ts';
import { textButton } from '../../browser/widgets/controls.ts';
import { buttonRow, div, table } from '../../browser/widgets/markup.ts';
import { element, setText } from '../../view/dom.ts';
import { formatCsv, type Mark, markFile, markTable, type WorkFile, workFilesAmong } from '../marks.ts';
import { check } from './check.ts';
import { article } from './parts.ts';

const TEXT = `Drop the files that your students have downloaded anywhere on this page, or a folder of them. Each is checked again
here, as it was on the student’s page. Nothing is sent anywhere, and the work in this browser is left alone.

_Unaided_ counts the steps that were done without first seeing the answer, and with at most one wrong choice in the step.
Columns _b1_ to _b9_ are the steps of part one, _1_ to _6_ the exercises, and the three with names are the steps of questions.
The last column says why a file or a step could not be run.`;

/** The teacher's page: files of work go in, and a table of marks comes out. */
export function markingView(): HTMLElement {
  const marks: Mark[] = [];
  const status = element('span', { role: 'status' });
  const results = element('div', { class: 'marks', role: 'group', 'aria-label': 'Marks', tabindex: 0, hidden: true });
  const csvButton = textButton('Download CSV', () => download('marks.csv', new Blob([formatCsv(markTable(marks))])));
  /** Files that are dropped while others are being marked wait their turn. */
  let queue = Promise.resolve();

  function add(offered: readonly WorkFile[]): void {
    queue = queue.then(() => mark(workFilesAmong(offered), offered.length));
  }

  async function mark(files: WorkFile[], offeredCount: number): Promise<void> {
    csvButton.disabled = true;
    for (const [index, file] of files.entries()) {
      setText(status, `Marking ${index + 1} of ${files.length}…`);
      marks.push(await markFile(file, check));
      const [headings, ...rows] = markTable(marks).map((row) => row.map(String));
      results.replaceChildren(table(headings, rows));
      results.hidden = false;
    }
    csvButton.disabled = marks.length === 0;
    const leftOut = offeredCount - files.length;
    const reason = leftOut > 0 ? ` Left out: ${leftOut}, since only .json files are work. Unpack a zip first.` : '';
    setText(status, `Files marked: ${marks.length}.${reason}`);
  }

  const choose = (how: Parameters<typeof askForFiles>[1]) => askForFiles((files) => add(offeredFiles(files)), how);
  const buttons = buttonRow(
    textButton('Choose files…', () => choose({ multiple: true }), { primary: true }),
    textButton('Choose a folder…', () => choose({ webkitdirectory: true })),
    csvButton,
    status,
  );
  csvButton.disabled = true;
  const page = div('marking', article({ label: 'Mark a class', text: TEXT }, buttons, results));
  // The whole window takes a drop, since one that missed would open the file in place of the marks.
  addEventListener('dragover', (event) => page.isConnected && event.preventDefault());
  addEventListener('drop', async (event) => {
    if (!page.isConnected) return;
    event.preventDefault();
    const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
    // A file that is dragged out of a mail program has no entry on the disk.
    add(entries.length > 0 ? await filesIn(entries) : offeredFiles([...(event.dataTransfer?.files ?? [])]));
  });
  return page;
}
