/** Drills and the pattern book: a small live board, and beside it the task and the explanation. */

import { dialogBoard } from '../../browser/board/BoardView.ts';
import { highlightOverlay } from '../../browser/board/overlays.ts';
import { slideShow } from '../../browser/board/slideShow.ts';
import { speakMoves } from '../../browser/board/speech.ts';
import type { GameWindow } from '../../browser/GameWindow.ts';
import { bindGameInput } from '../../browser/input/gameInput.ts';
import { textButton } from '../../browser/widgets/controls.ts';
import { buttonRow, closeDialogs, openDialog, paragraphs } from '../../browser/widgets/dialog.ts';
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

export async function openPatternBook(ui: GameWindow, session: DrillSession): Promise<void> {
  const book = await session.openPatternBook().catch(() => undefined);
  if (book) showBook(ui, session, book);
  else await showFailure(ui);
}

function showDrill(ui: GameWindow, session: DrillSession, drill: DrillViewer, topic: Topic | undefined): void {
  const { locale } = ui;
  const words = locale.drills;
  const topics = TOPICS.map((name) => element('option', { selected: name === topic }, topicName(name, locale)));
  const picker = element('select', {}, element('option', {}, words.mixed), ...topics);
  const dots = Array.from({ length: drill.getState().count }, () => element('i'));
  const score = element('div', { class: 'score', role: 'img' }, ...dots);
  const mainButton = element('button', { type: 'button', class: 'button' });
  const isOver = (): boolean => drill.getState().answers.every(Boolean);

  function lead(): string[] {
    const { index, count, source, answers, topic: asked } = drill.getState();
    const answer = answers[index];
    for (const [at, dot] of dots.entries()) {
      if (answers[at]) dot.className = answers[at].outcome === 'right' ? 'right' : 'missed';
      else dot.className = at === index ? 'current' : '';
    }
    score.ariaLabel = words.position(index + 1, count);
    setText(mainButton, isOver() ? words.again : answer ? words.next : words.giveUp);
    mainButton.classList.toggle('primary', Boolean(answer));
    if (!answer) return [words.position(index + 1, count), taskOf(asked, locale), words.sources[source]];
    mainButton.focus({ preventScroll: true });
    const right = answers.filter((each) => each?.outcome === 'right').length;
    const [verdict, ...rest] = answerSentences(answer, locale);
    return [verdict, rest.join(' '), isOver() ? words.score(right, count) : ''];
  }

  picker.addEventListener('change', () => openDrill(ui, session, TOPICS[picker.selectedIndex - 1]));
  mainButton.addEventListener('click', ({ detail }) => {
    const { index, answers } = drill.getState();
    // The second half of a double click would give the next answer away.
    if (detail === 2) return;
    if (isOver()) void openDrill(ui, session, topic);
    else if (answers[index]) drill.next();
    else drill.giveUp();
  });
  showPuzzles(locale, session, drill, words.title, lead, [
    score,
    buttonRow(element('label', {}, element('span', {}, words.topic), picker), mainButton),
  ]);
}

function showBook(ui: GameWindow, session: DrillSession, book: PatternBook): void {
  const { locale } = ui;
  const wording = locale.drills;
  const picker = element('select', {}, ...PATTERNS.map((name) => element('option', {}, topicName(name, locale))));
  picker.addEventListener('change', () => book.show(picker.selectedIndex));
  const buttons = buttonRow(
    element('label', {}, element('span', {}, locale.progress.skillColumns[0]), picker),
    textButton(wording.book.again, () => book.show(book.getState().index)),
    textButton(locale.progress.practise, () => openDrill(ui, session, book.getState().topic), { primary: true }),
  );

  function lead(): string[] {
    const { index, answers } = book.getState();
    const answer = answers[index];
    return [
      answer ? wording.outcomes[answer.outcome] : wording.book.ideas[PATTERNS[index]],
      answer ? '' : wording.book.tryIt,
    ];
  }
  showPuzzles(locale, session, book, wording.book.title, lead, [buttons]);
}

/** `lead` brings the controls up to date, and gives the paragraphs that stand above the explanation. */
function showPuzzles(
  locale: Locale,
  session: DrillSession,
  viewer: DrillViewer | PatternBook,
  title: string,
  lead: () => string[],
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
    text.replaceChildren(...paragraphs(lead().filter(Boolean)));
    verdicts.querySelector('.slide-show')?.remove();
    showHighlights([]);
    if (hint)
      verdicts.append(
        slideShow(board.locale, hint, (lit) => showHighlights([...pendingHighlights(lit, viewer.model), ...move]), {
          endsInAction: !answer,
        }),
      );
    if (!answer && viewer.kind === 'drill') grid.buttonAt(grid.cursor).focus({ preventScroll: true });
  }

  const stage = element('div', { class: 'stage' }, board.element);
  const dialog = openDialog(locale, 'viewer drill', title, stage, ...controls, verdicts);
  dialog.addEventListener('close', () => {
    board.dispose();
    viewer.close();
  });
  viewer.subscribe(show);
  show();
}
