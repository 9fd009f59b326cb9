/** Drills and the pattern book: a small live board, and beside it the task and the explanation. */

import { dialogBoard } from '../../browser/board/BoardView.ts';
import { highlightOverlay } from '../../browser/board/overlays.ts';
import { slideShow } from '../../browser/board/slideShow.ts';
import { speakMoves } from '../../browser/board/speech.ts';
import type { GameWindow } from '../../browser/GameWindow.ts';
import { bindGameInput } from '../../browser/input/gameInput.ts';
import { button, labelled, select, textButton } from '../../browser/widgets/controls.ts';
import { closeDialogs, closeWithDialog, openDialog } from '../../browser/widgets/dialog.ts';
import { buttonRow, div, paragraph } from '../../browser/widgets/markup.ts';
import type { Highlight } from '../../coach/advice.ts';
import { PATTERNS, TOPICS, type Topic } from '../../coach/patterns.ts';
import { pendingHighlights } from '../../coach/slides.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import { answerSentences, taskOf, topicName } from './sentences.ts';
import type { DrillViewer, PatternBook } from './viewers.ts';
import './drills.css';

type DrillSession = Pick<Session, 'getState' | 'openDrill' | 'openPatternBook'>;

async function showFailure({ notices, locale }: GameWindow): Promise<void> {
  await closeDialogs();
  notices.show('solver', { text: locale.window.solverStopped });
}

export async function openDrill(ui: GameWindow, session: DrillSession, topic?: Topic): Promise<void> {
  const drill = await session.openDrill(topic).catch(() => undefined);
  if (drill) showDrill(ui, session, drill, topic);
  else await showFailure(ui);
}

function showDrill(ui: GameWindow, session: DrillSession, drill: DrillViewer, topic: Topic | undefined): void {
  const { locale } = ui;
  const wording = locale.drills;
  const topics = [undefined, ...TOPICS];
  const names = topics.map((each) => (each ? topicName(each, locale) : wording.mixed));
  const picker = select(names, topics.indexOf(topic), (index) => openDrill(ui, session, topics[index]));
  const dots = Array.from({ length: drill.getState().count }, () => element('i'));
  const score = element('div', { class: 'score', role: 'img' }, ...dots);
  const mainButton = button({ class: 'button' }, goOn);
  const isOver = (): boolean => drill.getState().answers.every(Boolean);

  function goOn({ detail }: MouseEvent): void {
    const { index, answers } = drill.getState();
    // The second half of a double click would give the next answer away.
    if (detail === 2) return;
    if (isOver()) void openDrill(ui, session, topic);
    else if (answers[index]) drill.next();
    else drill.giveUp();
  }

  function updateControls(): void {
    const { index, count, answers } = drill.getState();
    const isAnswered = Boolean(answers[index]);
    for (const [at, dot] of dots.entries()) {
      if (answers[at]) dot.className = answers[at].outcome === 'right' ? 'right' : 'missed';
      else dot.className = at === index ? 'current' : '';
    }
    score.ariaLabel = wording.position(index + 1, count);
    if (isOver()) setText(mainButton, wording.again);
    else setText(mainButton, isAnswered ? wording.next : wording.giveUp);
    mainButton.classList.toggle('primary', isAnswered);
    if (isAnswered) mainButton.focus({ preventScroll: true });
  }

  function introduction(): string[] {
    const { index, count, source, answers, topic: asked } = drill.getState();
    const answer = answers[index];
    if (!answer) return [wording.position(index + 1, count), taskOf(asked, locale), wording.sources[source]];
    const right = answers.filter((each) => each?.outcome === 'right').length;
    const [verdict, ...rest] = answerSentences(answer, locale);
    return [verdict, rest.join(' '), isOver() ? wording.score(right, count) : ''];
  }

  const buttons = buttonRow(labelled(wording.topic, picker), mainButton);
  drill.subscribe(updateControls);
  updateControls();
  showPuzzles(locale, session, drill, wording.title, introduction, [score, buttons]);
}

export async function openPatternBook(ui: GameWindow, session: DrillSession): Promise<void> {
  const book = await session.openPatternBook().catch(() => undefined);
  if (!book) return showFailure(ui);
  const { locale } = ui;
  const wording = locale.drills;
  const names = PATTERNS.map((name) => topicName(name, locale));
  const buttons = buttonRow(
    labelled(locale.progress.skillColumns[0], select(names, 0, book.show)),
    textButton(wording.book.again, () => book.show(book.getState().index)),
    textButton(locale.progress.practise, () => openDrill(ui, session, book.getState().topic), { primary: true }),
  );

  const introduction = (): string[] => {
    const { index, answers } = book.getState();
    const answer = answers[index];
    return answer ? [wording.outcomes[answer.outcome]] : [wording.book.ideas[PATTERNS[index]], wording.book.tryIt];
  };
  showPuzzles(locale, session, book, wording.book.title, introduction, [buttons]);
}

/** `introduction` gives the paragraphs that stand above the explanation. */
function showPuzzles(
  locale: Locale,
  session: DrillSession,
  viewer: DrillViewer | PatternBook,
  title: string,
  introduction: () => string[],
  controls: Node[],
): void {
  const board = dialogBoard(viewer.model, locale);
  const { grid } = board;
  // This board has no switch for flag mode, so a long press always flags.
  const options = { ...session.getState().options, flagMode: false };
  bindGameInput(board, { actions: viewer.actions, getOptions: () => options });
  speakMoves(board);
  const showHighlights = highlightOverlay(grid);
  const text = element('div', { class: 'lead', role: 'status' });
  const verdicts = element('div', { class: 'verdicts', tabindex: 0 }, text);

  function show(): void {
    const { index, answers, hint } = viewer.getState();
    const answer = answers[index];
    const move = answer?.move ? [{ ...answer.move, role: 'move' as const }] : [];
    text.dataset.outcome = answer?.outcome ?? '';
    text.replaceChildren(...introduction().filter(Boolean).map(paragraph));
    verdicts.querySelector('.slide-show')?.remove();
    showHighlights([]);
    const light = (cells: readonly Highlight[]) => showHighlights([...pendingHighlights(cells, viewer.model), ...move]);
    if (hint) verdicts.append(slideShow(board.locale, hint, light, { endsInAction: !answer }));
    if (!answer && viewer.kind === 'drill') grid.buttonAt(grid.cursor).focus({ preventScroll: true });
  }

  const dialog = openDialog(locale, 'viewer drill', title, div('stage', board.element), ...controls, verdicts);
  closeWithDialog(dialog, viewer, board);
  viewer.subscribe(show);
  show();
}
