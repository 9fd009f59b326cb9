import { checkbox, textButton, watch } from '../../browser/widgets/controls.ts';
import { buttonRow, div, note, paragraph } from '../../browser/widgets/markup.ts';
import type { Locale } from '../../i18n/locale.ts';
import { element, setText } from '../../view/dom.ts';
import type { Reading } from '../picture/Reading.ts';
import type { EditorBoard } from './board.browser.ts';
import type { PositionViewer } from './PositionViewer.ts';

/** What the player should know of a screenshot's reading, and the ways to mend it. Both are hidden while there is none. */
export function screenshotControls(
  editor: PositionViewer,
  { picture: wording }: Locale,
  board: EditorBoard,
  onAdjust: () => void,
): { summary: HTMLElement; mending: HTMLElement } {
  const { getState } = editor;
  /** For a button that does its work and goes, so that the focus is not lost. */
  const thenToBoard = (label: string, run: () => void): HTMLElement =>
    textButton(label, () => {
      run();
      board.grid.buttonAt(board.grid.cursor).focus({ preventScroll: true });
    });
  const title = element('h2');
  const doubtCount = element('p', { class: 'warning' });
  const nextDoubt = textButton(wording.nextDoubt, focusNextDoubt);
  const doubts = div('stack', doubtCount, buttonRow(nextDoubt, thenToBoard(wording.confirm, editor.confirmReading)));
  const askTotal = paragraph(wording.askTotal);
  const useTotal = thenToBoard('', () => editor.setMineCount(getState().screenshot?.reading.suggestedMineCount));
  const corrected = element('p', { role: 'status' });
  const summary = div('stack screenshot', title, doubts, useTotal, askTotal);
  const mending = div(
    'stack',
    note(wording.check),
    checkbox(wording.alike, getState().correctsAlike, editor.setCorrectsAlike),
    corrected,
    buttonRow(
      textButton(wording.adjust.title, onAdjust),
      thenToBoard(wording.remove, () => editor.replace(getState().fragment)),
    ),
  );
  let before: Reading | undefined;

  function focusNextDoubt(): void {
    const doubtful = getState().screenshot?.reading.doubtful ?? [];
    const { row, column } = board.grid.cursor;
    board.grid.focus(doubtful.find((cell) => (cell.row - row || cell.column - column) > 0) ?? doubtful[0]);
  }

  watch(editor, 'fragment', (fragment) => {
    const reading = getState().screenshot?.reading;
    const changedCount = reading && before?.box === reading.box ? countDifferences(before, reading) : 0;
    before = reading;
    summary.hidden = !reading;
    mending.hidden = !reading;
    if (!reading) return;
    const { doubtful, suggestedMineCount } = reading;
    const needsTotal = fragment.mineCount === undefined && !fragment.openEdges?.length;
    setText(title, wording.title(fragment));
    setText(doubtCount, wording.doubtCount(doubtful.length));
    setText(useTotal, wording.useTotal(suggestedMineCount ?? 0));
    setText(corrected, changedCount > 0 ? wording.corrected(changedCount) : '');
    doubts.hidden = doubtful.length === 0 && !reading.isGridDoubtful;
    nextDoubt.hidden = reading.isGridDoubtful;
    useTotal.hidden = !(needsTotal && suggestedMineCount);
    askTotal.hidden = !(needsTotal && !suggestedMineCount);
  });
  return { summary, mending };
}

function countDifferences(a: Reading, b: Reading): number {
  const signs = a.rows.join('');
  return [...b.rows.join('')].filter((sign, cell) => sign !== signs[cell]).length;
}
