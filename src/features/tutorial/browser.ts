import { BoardView } from '../../browser/board/BoardView.ts';
import { highlightOverlay } from '../../browser/board/overlays.ts';
import { speakMoves } from '../../browser/board/speech.ts';
import type { GameWindow } from '../../browser/GameWindow.ts';
import { bindGameInput } from '../../browser/input/gameInput.ts';
import { button, iconButton, textButton, watch } from '../../browser/widgets/controls.ts';
import { closeWithDialog, openDialog } from '../../browser/widgets/dialog.ts';
import { buttonRow, div, paragraph } from '../../browser/widgets/markup.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import type { TutorialState } from './TutorialViewer.ts';
import './tutorial.css';

/** The lessons describe the default input, whatever the player has chosen for the game. */
const INPUT = { flagMode: false, easyChording: true };

type TutorialSession = Pick<Session, 'getState' | 'setOptions' | 'openTutorial'>;

/** Invites a newcomer to the tutorial, until they have opened it, declined it or won a game. */
export function offerTutorial(ui: GameWindow, session: TutorialSession): void {
  const { locale } = ui;
  const stopOffering = (): void => session.setOptions({ offersTutorial: false });
  const choices = [
    textButton(locale.commands.tutorial, () => openTutorial(ui, session), { primary: true }),
    iconButton('close', locale.window.close, stopOffering),
  ];
  const text = element('p', { class: 'text' }, locale.tutorial.welcome);
  const offer = div('notice welcome', text, div('choices', ...choices));
  ui.footer.append(offer);
  // Before the button's own listener, so that the dialog has somewhere to give the focus back to.
  offer.addEventListener('click', ui.focusBoard, { capture: true });
  ui.watch('options', ({ offersTutorial }) => offer.toggleAttribute('hidden', !offersTutorial));
  ui.watch('result', (result) => {
    if (result?.outcome === 'won') stopOffering();
  });
}

export async function openTutorial({ locale }: GameWindow, session: TutorialSession): Promise<void> {
  const wording = locale.tutorial;
  const options = { ...session.getState().options, ...INPUT };
  session.setOptions({ offersTutorial: false });
  const tutorial = await session.openTutorial();
  const { model, getState } = tutorial;
  const { lessonCount } = getState();
  const isTouch = matchMedia('(pointer: coarse)').matches;
  const gestures = isTouch ? wording.touch : wording.mouse;

  const view = new BoardView(model, locale);
  const board = div('board', view.element);
  bindGameInput(view, { actions: tutorial.actions, getOptions: () => options });
  speakMoves(view);
  const light = highlightOverlay(view.grid);
  const steps = Array.from({ length: lessonCount }, () => element('i'));
  const progress = element('div', { class: 'steps', role: 'img' }, ...steps);
  const task = element('div', { id: 'tutorial-task', class: 'task', 'aria-live': 'polite' });
  const feedback = element('div', { class: 'feedback', role: 'status' });
  const next = button({ class: 'button' }, goOn);
  const isLast = (): boolean => getState().lesson === lessonCount - 1;

  function showLesson(): void {
    const { lesson, name, highlights } = getState();
    const { title, task: text } = wording.lessons[name];
    const clues = wording.clues(highlights.map(locale.board.place).join('; '));
    progress.ariaLabel = wording.progress(lesson + 1, lessonCount);
    for (const [index, step] of steps.entries()) step.classList.toggle('reached', index <= lesson);
    const spoken = element('p', { class: 'ms-spoken' }, clues);
    task.replaceChildren(element('h3', {}, `${lesson + 1}. ${title}`), paragraph(text), spoken);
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
    if (state.mistake || feedback.textContent !== sentences.join(''))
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
    if (isLast()) dialog.close();
    else tutorial.next();
  }

  function startOver(): void {
    tutorial.again();
    view.grid.focus();
  }

  const dialog = openDialog(locale, 'tutorial', wording.title, progress, task, board, feedback);
  dialog.setAttribute('aria-describedby', task.id);
  dialog.append(buttonRow(textButton(wording.again, startOver), next));
  closeWithDialog(dialog, tutorial, view);
  watch(tutorial, 'lesson', showLesson);
  tutorial.subscribe(showProgress);
  showProgress();
}
