/** Drills and the pattern book: a small live board, and beside it the task and the explanation. */

import { pageBoard } from '../../browser/board/BoardView.ts';
import { highlightOverlay } from '../../browser/board/overlays.ts';
import { slideShow } from '../../browser/board/slideShow.ts';
import { bindReadingKeys, speakArrival, speakMoves } from '../../browser/board/speech.ts';
import type { GameWindow, Page } from '../../browser/GameWindow.ts';
import { bindGameInput } from '../../browser/input/gameInput.ts';
import { button, link, select, textButton, watch } from '../../browser/widgets/controls.ts';
import { buttonRow, card, div, paragraph } from '../../browser/widgets/markup.ts';
import { sayChanges } from '../../browser/widgets/say.ts';
import type { Highlight } from '../../coach/advice.ts';
import { lit } from '../../coach/advice.ts';
import { isMedium, PATTERNS, type Pattern, TOPICS, type Topic } from '../../coach/patterns.ts';
import { pendingHighlights } from '../../coach/slides.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import { answerSentences, roundSentences, taskOf, topicName } from './sentences.ts';
import { BOOK } from './solverJobs.ts';
import { thumbnail } from './thumbnail.browser.ts';
import type { DrillViewer, PatternBook } from './viewers.ts';
import './drills.css';

type DrillSession = Pick<Session, 'getState' | 'openDrill' | 'openPatternBook'>;

export const drillOf = (topic?: Topic | null): string => (topic ? `train/drill/${topic}` : 'train/drill');

/** The address ends in a topic, in `mistake` for that of the latest one, or in nothing for a mixed round. */
export async function showDrill({ locale, go }: GameWindow, session: DrillSession, page: Page): Promise<void> {
  const wording = locale.drills;
  const topics = [undefined, ...TOPICS];
  const topic = topics.find((each) => each === page.path);
  const names = topics.map((each) => (each ? topicName(each, locale) : wording.mixed));
  const picker = select(names, topics.indexOf(topic), (index) => go(drillOf(topics[index]), { replace: true }));
  picker.ariaLabel = wording.topic;
  page.actions.append(div('field', picker));
  const drill = await page.keep(session.openDrill(page.path === 'mistake' ? page.path : topic));
  const dots = Array.from({ length: drill.getState().count }, () => element('i'));
  const score = element('div', { class: 'dots', role: 'img' }, ...dots);
  const mainButton = button({ class: 'button go-on' }, goOn);
  // This page has no flag switch, and a tap on the mine that the player has found would count as a miss.
  const howToFlag = matchMedia('(pointer: coarse)').matches ? wording.howToFlag : '';
  const isOver = (): boolean => drill.getState().answers.every(Boolean);

  function goOn({ detail }: MouseEvent): void {
    const { index, answers } = drill.getState();
    // The second half of a double click would give the next answer away.
    if (detail === 2) return;
    if (isOver()) page.reload();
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
    const state = drill.getState();
    const [verdict, ...rest] = answerSentences(state, locale);
    if (!verdict)
      return [
        taskOf(state, locale),
        [howToFlag, isMedium({ pattern: state.topic as Pattern }) ? wording.reduce : '', wording.sources[state.source]]
          .filter(Boolean)
          .join(' '),
      ];
    return [verdict, rest.join(' '), roundSentences(drill, locale).join(' ')];
  }

  drill.subscribe(updateControls);
  updateControls();
  showPuzzles(locale, session, page, drill, introduction, [mainButton, score]);
}

export async function showPatternBook({ locale }: GameWindow, session: DrillSession, page: Page): Promise<void> {
  const book = await page.keep(session.openPatternBook());
  const wording = locale.drills;
  const practise = link('', locale.progress.practise, 'button primary');
  const tabs = PATTERNS.map((name, index) =>
    button({ class: 'button' }, () => book.show(index), thumbnail(BOOK[name]), topicName(name, locale)),
  );
  book.show(PATTERNS.indexOf(page.query.get('pattern') as Pattern));
  watch(book, 'topic', (topic) => {
    for (const [index, tab] of tabs.entries()) tab.ariaPressed = String(PATTERNS[index] === topic);
    practise.setAttribute('href', `#${drillOf(topic)}`);
    page.remember({ pattern: topic });
  });

  const introduction = (): string[] => {
    const { index, answers } = book.getState();
    const answer = answers[index];
    return answer ? [wording.outcomes[answer.outcome]] : [wording.book.ideas[PATTERNS[index]], wording.book.tryIt];
  };
  const buttons = buttonRow(
    textButton(wording.book.again, () => book.show(book.getState().index)),
    practise,
  );
  showPuzzles(
    locale,
    session,
    page,
    book,
    introduction,
    [buttons],
    card(locale.progress.skills, div('patterns', ...tabs)),
  );
}

/** `introduction` gives the paragraphs that stand above the explanation. */
function showPuzzles(
  locale: Locale,
  session: DrillSession,
  page: Page,
  viewer: DrillViewer | PatternBook,
  introduction: () => string[],
  controls: Node[],
  more: Node | string = '',
): void {
  const board = pageBoard(viewer.model, locale, page);
  const { grid } = board;
  // This board has no switch for flag mode, so a long press always flags.
  const options = { ...session.getState().options, flagMode: false };
  bindGameInput(board, { actions: viewer.actions, getOptions: () => options });
  speakMoves(board, { isLesson: true });
  speakArrival(board, locale.window.spoken.readingKeys);
  bindReadingKeys(board);
  const showHighlights = highlightOverlay(grid);
  const text = div('lead stack');
  const explanation = div('explanation');
  const verdicts = div('card verdicts', text, explanation, ...controls);
  sayChanges(verdicts);

  function show(): void {
    const { index, answers, hint, highlights } = viewer.getState();
    const answer = answers[index];
    const move = answer?.move ? [{ ...answer.move, role: 'move' as const }] : [];
    const places = element('p', { class: 'ms-spoken' }, board.locale.coach.describeHighlights(highlights));
    text.dataset.outcome = answer?.outcome ?? '';
    text.replaceChildren(...introduction().filter(Boolean).map(paragraph), places);
    explanation.replaceChildren();
    // Once the answer is out, its cells stay marked through every step of the explanation.
    const decided = answer && hint && 'steps' in hint ? lit(hint.kind === 'mine' ? 'mine' : 'safe', hint.targets) : [];
    const light = (cells: readonly Highlight[]) =>
      showHighlights([...highlights, ...pendingHighlights([...decided, ...cells], viewer.model), ...move]);
    if (hint) explanation.append(slideShow(board.locale, hint, light, { endsInAction: !answer }));
    else light([]);
    if (!answer && viewer.kind === 'drill') grid.buttonAt(grid.cursor).focus({ preventScroll: true });
  }

  page.show(div('workspace puzzle', div('stage card', board.element), div('side', verdicts, more)));
  viewer.subscribe(show);
  show();
}
