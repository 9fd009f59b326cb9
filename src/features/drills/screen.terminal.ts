import { type Highlight, highlightsOf, withoutStripes } from '../../coach/advice.ts';
import { pendingHighlights } from '../../coach/slides.ts';
import type { Locale } from '../../i18n/locale.ts';
import { MouseButtons } from '../../input/MouseButtons.ts';
import { printLines } from '../../terminal/platform/stdio.ts';
import { BoardPane, CURSOR_STEPS } from '../../terminal/screen/BoardPane.ts';
import type { Canvas } from '../../terminal/screen/Canvas.ts';
import { hintFaces, screenLegend } from '../../terminal/screen/faces.ts';
import { type Input, keyOf } from '../../terminal/screen/input.ts';
import { paintKeys, TEXT_WIDTH } from '../../terminal/screen/ScreenView.ts';
import { Terminal } from '../../terminal/screen/Terminal.ts';
import { wrap } from '../../terminal/text/width.ts';
import { answerSentences, roundSentences, taskOf } from './sentences.ts';
import type { DrillViewer } from './viewers.ts';

/** The least room that the text gets, on a screen too low for the whole board. */
const MIN_LINES = 4;

/** A round of drills in full screen, on the game's own board. Its score is printed when the screen is given back. */
export async function drillOnScreen(drill: Omit<DrillViewer, 'close'>, locale: Locale): Promise<void> {
  const { model, actions, getState } = drill;
  const wording = locale.drills;
  const terminal = new Terminal(process.stdin, () => {});
  const board = new BoardPane(model);
  const mouse = new MouseButtons(model, actions);
  const isAnswered = (): boolean => getState().answers[getState().index] !== undefined;
  let page = 0;

  function highlights(): Highlight[] {
    const { hint, highlights: marked } = getState();
    return [...marked, ...(hint ? pendingHighlights(highlightsOf(withoutStripes(hint)), model) : [])];
  }

  function paragraphs(): string[] {
    const state = getState();
    const { hint, answers, index, source } = state;
    const isExplained = hint && answers[index]?.outcome !== 'right';
    const explanation = isExplained ? locale.coach.explain(withoutStripes(hint)) : [];
    const lead = isAnswered() ? answerSentences(state, locale) : [taskOf(state, locale), wording.sources[source]];
    const texts = [
      lead.join(' '),
      roundSentences(drill, locale).join(' '),
      screenLegend(highlights(), locale),
      ...explanation,
    ];
    return texts.filter(Boolean);
  }

  function paint(canvas: Canvas): void {
    const { index, count, answers } = getState();
    const signs = Array.from({ length: count }, (_, at) =>
      answers[at] ? 'x+'[Number(answers[at].outcome === 'right')] : '.',
    );
    canvas.putCentred(
      0,
      `${wording.position(index + 1, count)}   ${signs.join('')}   ${locale.board.minesLeft}: ${model.minesLeft}`,
      { bold: true },
    );
    board.recentreIfResized();
    board.showFaces(hintFaces(highlights()));
    const below = board.draw(canvas, { top: 2, height: canvas.height - MIN_LINES - 4 }, true) + 1;
    const lines = paragraphs().flatMap((paragraph) => wrap(paragraph, Math.min(canvas.width - 2, TEXT_WIDTH)));
    const room = Math.max(canvas.height - 1 - below, 1);
    const first = (page % Math.ceil(lines.length / room)) * room;
    for (const [down, line] of lines.slice(first, first + room).entries()) canvas.putCentred(below + down, line);
    if (first + room < lines.length) canvas.put(canvas.width - 1, below + room - 1, 'v', { bold: true });
    paintKeys(canvas, isAnswered() ? wording.keys.answered : wording.keys.asked);
  }

  /** Returns whether the round goes on. */
  function handle(input: Input): boolean {
    const key = keyOf(input);
    const { row, column } = board.cursor;
    const step = CURSOR_STEPS[key];
    if (key === 'q' || key === 'ctrl+d' || key === 'escape') return false;
    if (step) board.moveCursor({ row: row + step[0], column: column + step[1] });
    else if (isAnswered()) {
      const goesOn = key === 'enter' || key === 'space';
      page = key === 'm' ? page + 1 : 0;
      if (goesOn && getState().answers.every(Boolean)) return false;
      if (goesOn) drill.next();
      mouse.reset();
    } else if (key === 'space' || key === 'enter') actions.onLeftClick(row, column);
    else if (key === 'f') actions.onRightClick(row, column);
    else if (key === 's') drill.giveUp();
    else if (input.kind === 'press' || input.kind === 'release') {
      const cell = board.cellAt(input.x, input.y);
      if (cell) board.moveCursor(cell, true);
      mouse[input.kind](input.button, cell ?? { row: -1, column: -1 }, input);
    }
    return true;
  }

  try {
    terminal.draw(paint);
    for await (const input of terminal.inputs) {
      if (!handle(input)) break;
      terminal.draw(paint);
    }
  } finally {
    terminal.close();
  }
  printLines(roundSentences(drill, locale));
}
