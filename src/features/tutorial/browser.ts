import { BoardView } from '../../browser/board/BoardView.ts';
import { highlightOverlay } from '../../browser/board/overlays.ts';
import { bindReadingKeys, speakMoves } from '../../browser/board/speech.ts';
import type { GameWindow, Page } from '../../browser/GameWindow.ts';
import { bindGameInput } from '../../browser/input/gameInput.ts';
import { button, iconButton, link, textButton, watch } from '../../browser/widgets/controls.ts';
import { buttonRow, div, paragraph } from '../../browser/widgets/markup.ts';
import { say } from '../../browser/widgets/say.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import type { TutorialState } from './TutorialViewer.ts';
import './tutorial.css';

/** The lessons describe the default input, whatever the player has chosen for the game. */
const INPUT = { flagMode: false, easyChording: true };

type TutorialSession = Pick<Session, 'getState' | 'setOptions' | 'openTutorial' | 'history'>;

/** Invites a newcomer to the tutorial, until they have finished it, declined it, won a game or imported some. */
export function offerTutorial(ui: GameWindow, session: TutorialSession): void {
  const { locale } = ui;
  const stopOffering = (): void => session.setOptions({ offersTutorial: false });
  const choices = [
    link('train/tutorial', locale.commands.tutorial, 'button primary'),
    iconButton('close', locale.window.close, stopOffering),
  ];
  const text = element('p', { class: 'text' }, locale.tutorial.welcome);
  const offer = div('notice welcome', text, div('choices', ...choices));
  ui.footer.append(offer);
  choices[1].addEventListener('click', ui.focusBoard);
  ui.watch('options', ({ offersTutorial }) => offer.toggleAttribute('hidden', !offersTutorial));
  ui.watch('result', (result) => {
    if (result?.outcome === 'won') stopOffering();
  });
  // An import is made on another page, so it is enough to look as the player comes back.
  async function stopIfExperienced(): Promise<void> {
    if (offer.hidden || (await session.history()).boards.every(({ imported, won }) => imported + won === 0)) return;
    stopOffering();
  }
  const sight = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && stopIfExperienced());
  sight.observe(offer);
  ui.signal.addEventListener('abort', () => sight.disconnect());
}

export async function showTutorial({ locale, go }: GameWindow, session: TutorialSession, page: Page): Promise<void> {
  const wording = locale.tutorial;
  const options = { ...session.getState().options, ...INPUT };
  const tutorial = await page.keep(session.openTutorial());
  tutorial.show(Number(page.query.get('lesson')) - 1);
  const { model, getState } = tutorial;
  const { lessonCount } = getState();
  const isTouch = matchMedia('(pointer: coarse)').matches;
  const gestures = isTouch ? wording.touch : wording.mouse;

  const view = new BoardView(model, locale);
  const board = div('stage card', view.element);
  bindGameInput(view, { actions: tutorial.actions, getOptions: () => options });
  speakMoves(view, { isLesson: true });
  bindReadingKeys(view);
  const light = highlightOverlay(view.grid);
  const steps = Array.from({ length: lessonCount }, () => element('i'));
  const progress = element('div', { class: 'dots', role: 'img' }, ...steps);
  const task = div('task');
  const feedback = div('feedback');
  const next = button({ class: 'button' }, goOn);
  const back = textButton(locale.hints.back, () => tutorial.show(getState().lesson - 1));
  const isLast = (): boolean => getState().lesson === lessonCount - 1;

  function showLesson(): void {
    const { lesson, name, highlights } = getState();
    const { title, task: text } = wording.lessons[name];
    const clues = wording.clues(highlights.map(locale.board.place).join('; '));
    progress.ariaLabel = wording.progress(lesson + 1, lessonCount);
    for (const [index, step] of steps.entries()) step.classList.toggle('current', index <= lesson);
    const spoken = element('p', { class: 'ms-spoken' }, clues);
    task.replaceChildren(element('h2', {}, `${lesson + 1}. ${title}`), paragraph(text), spoken);
    say(...task.children);
    back.disabled = lesson === 0;
    page.remember({ lesson: lesson + 1 });
    view.grid.focus(highlights[0]);
  }

  function sentencesFor({ name, move, done, mistake }: TutorialState): string[] {
    if (done) return [wording.lessons[name].done];
    // Whoever has made the wrong kind of move needs the gesture again, and not the reasoning.
    if (mistake === 'notFlag' || mistake === 'notChord') return [wording.mistakes[mistake], gestures[move]];
    if (mistake) return [wording.mistakes[mistake], wording.lessons[name].tip];
    return isTouch ? [gestures[move]] : [gestures[move], wording.keys(move === 'mark' ? 'F' : 'Enter')];
  }

  function showProgress(): void {
    const state = getState();
    const sentences = sentencesFor(state);
    light(state.highlights);
    // A screen reader would say the same instructions again after each move.
    if (state.mistake || feedback.textContent !== sentences.join('')) say(...sentences);
    feedback.replaceChildren(...sentences.map(paragraph));
    const tone = state.mistake ? 'mistake' : 'plain';
    const nextLabel = isLast() ? wording.play : wording.next;
    feedback.dataset.tone = state.done ? 'done' : tone;
    setText(next, state.done ? nextLabel : wording.skip);
    next.classList.toggle('primary', state.done);
    if (state.done) next.focus();
  }

  function goOn({ detail }: MouseEvent): void {
    // The second half of a double click would skip a lesson unseen.
    if (detail === 2) return;
    if (isLast()) finish();
    else tutorial.next();
  }

  function finish(): void {
    // The lessons have taught that a tap opens a cell.
    session.setOptions({ offersTutorial: false, flagMode: false });
    go('play');
  }

  function startOver(): void {
    tutorial.again();
    view.grid.focus();
  }

  const buttons = buttonRow(back, textButton(wording.again, startOver), next);
  page.show(div('lesson', div('card intro', progress, task), board, div('card outcome', feedback, buttons)));
  page.signal.addEventListener('abort', () => view.dispose());
  watch(tutorial, 'lesson', showLesson);
  tutorial.subscribe(showProgress);
  showProgress();
}
