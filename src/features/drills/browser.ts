/** Drills and the pattern book: a small live board, and beside it the task and the explanation. */

import { showBoard } from '../../browser/board/BoardView.ts';
import { highlightOverlay } from '../../browser/board/overlays.ts';
import { SpokenView } from '../../browser/board/SpokenView.ts';
import { coachTables, slideShow } from '../../browser/board/slideShow.ts';
import { gameInput } from '../../browser/input/gameInput.ts';
import { textButton } from '../../browser/widgets/controls.ts';
import { buttonRow, closeDialogs, openDialog, paragraphs } from '../../browser/widgets/dialog.ts';
import type { GameWindow } from '../../browser/widgets/GameWindow.ts';
import { PATTERNS, TOPICS, type Topic } from '../../coach/patterns.ts';
import { undone } from '../../coach/slides.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import { element, setText } from '../../view/dom.ts';
import { answerSentences, loadProgressTables, taskOf } from '../progress/tables.ts';
import type { DrillViewer, PatternBook } from './viewers.ts';
import './drills.css';

export const openDrill = (ui: GameWindow, topic?: Topic): Promise<void> => showDrill(ui, topic).catch(() => excuse(ui));
export const openPatternBook = (ui: GameWindow): Promise<void> => showBook(ui).catch(() => excuse(ui));

async function excuse({ notices, wording }: GameWindow): Promise<void> {
  await closeDialogs();
  notices.show('solver', { text: wording.solverStopped });
}

async function showDrill(ui: GameWindow, topic?: Topic): Promise<void> {
  const [drill, wording] = await Promise.all([ui.session.openDrill(topic), loadProgressTables(ui.language)]);
  const words = wording.drill;
  const topics = TOPICS.map((name) => element('option', { selected: name === topic }, wording.topicName(name)));
  const picker = element('select', {}, element('option', {}, words.mixed), ...topics);
  const dots = Array.from({ length: drill.getState().count }, () => element('i'));
  const score = element('div', { class: 'score', role: 'img' }, ...dots);
  const go = element('button', { type: 'button', class: 'button' });
  const isOver = (): boolean => drill.getState().answers.every(Boolean);

  function lead(): string[] {
    const { index, count, source, answers, topic: asked } = drill.getState();
    const answer = answers[index];
    for (const [at, dot] of dots.entries())
      dot.className = answers[at]
        ? answers[at].outcome === 'right'
          ? 'right'
          : 'missed'
        : at === index
          ? 'current'
          : '';
    score.ariaLabel = words.position(index + 1, count);
    setText(go, isOver() ? words.again : answer ? words.next : words.giveUp);
    go.classList.toggle('primary', Boolean(answer));
    if (!answer) return [words.position(index + 1, count), taskOf(asked, wording), words.sources[source]];
    go.focus({ preventScroll: true });
    const right = answers.filter((each) => each?.outcome === 'right').length;
    const [verdict, ...rest] = answerSentences(answer, wording);
    return [verdict, rest.join(' '), isOver() ? words.score(right, count) : ''];
  }

  picker.addEventListener('change', () => openDrill(ui, TOPICS[picker.selectedIndex - 1]));
  go.addEventListener('click', ({ detail }) => {
    const { index, answers } = drill.getState();
    // The second half of a double click would give the next answer away.
    if (detail === 2) return;
    if (isOver()) void openDrill(ui, topic);
    else if (answers[index]) drill.next();
    else drill.giveUp();
  });
  await showPuzzles(ui, drill, words.title, lead, [
    score,
    buttonRow(element('label', {}, element('span', {}, words.topic), picker), go),
  ]);
}

async function showBook(ui: GameWindow): Promise<void> {
  const [book, wording] = await Promise.all([ui.session.openPatternBook(), loadProgressTables(ui.language)]);
  const picker = element('select', {}, ...PATTERNS.map((name) => element('option', {}, wording.topicName(name))));
  picker.addEventListener('change', () => book.show(picker.selectedIndex));
  const buttons = buttonRow(
    element('label', {}, element('span', {}, wording.skillColumns[0]), picker),
    textButton(wording.book.again, () => book.show(book.getState().index)),
    textButton(wording.practise, () => openDrill(ui, book.getState().topic), { primary: true }),
  );

  function lead(): string[] {
    const { index, answers } = book.getState();
    const answer = answers[index];
    return [
      answer ? wording.drill.outcomes[answer.outcome] : wording.book.ideas[PATTERNS[index]],
      answer ? '' : wording.book.tryIt,
    ];
  }
  await showPuzzles(ui, book, wording.book.title, lead, [buttons]);
}

/** `lead` brings the controls up to date, and gives the paragraphs that stand above the explanation. */
async function showPuzzles(
  ui: GameWindow,
  viewer: DrillViewer | PatternBook,
  title: string,
  lead: () => string[],
  controls: Node[],
): Promise<void> {
  const tables = await coachTables(ui, (): ButtonGrid => grid);
  // A finger has no switch for flags here, so a long press always flags.
  const state = { options: { ...ui.session.getState().options, flagMode: false } };
  const input = { actions: viewer.actions, bindInput: gameInput({ ...viewer, getState: () => state }, () => {}) };
  const { stage, grid, close } = showBoard(ui, viewer, [], input);
  const spoken = new SpokenView(viewer.model, grid, ui.wording, ui.board);
  const showHighlights = highlightOverlay(grid);
  const text = element('div', { class: 'lead', role: 'status' });
  const verdicts = element('div', { class: 'verdicts', tabindex: 0 }, text);

  function show(): void {
    const { index, answers, hint } = viewer.getState();
    const answer = answers[index];
    const move = answer?.move ? [{ ...answer.move, role: 'move' as const }] : [];
    text.dataset.outcome = answer?.outcome ?? '';
    text.replaceChildren(...paragraphs(lead().filter(Boolean)));
    verdicts.querySelector('.slide-show')?.remove();
    showHighlights([]);
    if (hint)
      verdicts.append(
        slideShow(tables, hint, (lit) => showHighlights([...undone(lit, viewer.model), ...move]), {
          endsInAction: !answer,
        }),
      );
    if (!answer && viewer.kind === 'drill') grid.buttonAt(grid.cursor).focus({ preventScroll: true });
  }

  const dialog = openDialog(ui, 'viewer drill', title, stage, ...controls, verdicts);
  dialog.addEventListener('close', () => {
    spoken.dispose();
    close();
  });
  viewer.subscribe(show);
  show();
}
