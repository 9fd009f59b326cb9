import { highlightOverlay } from '../../browser/board/overlays.ts';
import { SpokenView } from '../../browser/board/SpokenView.ts';
import { gameInput } from '../../browser/input/gameInput.ts';
import { textButton } from '../../browser/widgets/controls.ts';
import { buttonRow, openDialog, paragraphs } from '../../browser/widgets/dialog.ts';
import type { GameWindow } from '../../browser/widgets/GameWindow.ts';
import { watch } from '../../browser/widgets/GameWindow.ts';
import { loadWording } from '../../i18n/language.ts';
import { tutorialTranslations } from '../../i18n/tutorial/index.ts';
import { element, setText } from '../../view/dom.ts';
import { MinesweeperView } from '../../view/MinesweeperView.ts';
import type { TutorialState } from './TutorialViewer.ts';
import './tutorial.css';

/** The lessons describe the default input, whatever the player has chosen for the game. */
const INPUT = { flagMode: false, easyChording: true };

export async function openTutorial(ui: GameWindow): Promise<void> {
  const state = { options: { ...ui.session.getState().options, ...INPUT } };
  ui.session.setOptions({ offersTutorial: false });
  const wording = await loadWording(tutorialTranslations, ui.language);
  const tutorial = await ui.session.openTutorial();
  const { model, getState } = tutorial;
  const { lessonCount } = getState();
  const isTouch = matchMedia('(pointer: coarse)').matches;
  const gestures = isTouch ? wording.touch : wording.mouse;

  const board = element('div', { class: 'board' });
  const view = new MinesweeperView(model, tutorial.actions, board, {
    wording: ui.board,
    bindInput: gameInput({ ...tutorial, getState: () => state }, () => {}),
    createPanel: () => ({ element: element('div'), sync() {} }),
  });
  const spoken = new SpokenView(model, view.grid, ui.wording, ui.board);
  const light = highlightOverlay(view.grid);
  const steps = Array.from({ length: lessonCount }, () => element('i'));
  const progress = element('div', { class: 'steps', role: 'img' }, ...steps);
  const task = element('div', { id: 'tutorial-task', class: 'task', 'aria-live': 'polite' });
  const feedback = element('div', { class: 'feedback', role: 'status' });
  const next = element('button', { type: 'button', class: 'button' });
  const isLast = (): boolean => getState().lesson === lessonCount - 1;

  function showLesson(): void {
    const { lesson, name, highlights } = getState();
    const { title, task: text } = wording.lessons[name];
    const clues = wording.clues(highlights.map(ui.board.place).join('; '));
    progress.ariaLabel = wording.progress(lesson + 1, lessonCount);
    for (const [index, step] of steps.entries()) step.classList.toggle('reached', index <= lesson);
    task.replaceChildren(
      element('h3', {}, `${lesson + 1}. ${title}`),
      element('p', {}, text),
      element('p', { class: 'ms-spoken' }, clues),
    );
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
      feedback.replaceChildren(...paragraphs(sentences));
    feedback.dataset.tone = state.done ? 'done' : state.mistake ? 'mistake' : 'plain';
    setText(next, state.done ? wording[isLast() ? 'play' : 'next'] : wording.skip);
    next.classList.toggle('primary', state.done);
    if (state.done) next.focus();
  }

  function startOver(): void {
    tutorial.again();
    view.grid.focus();
  }

  const dialog = openDialog(ui, 'tutorial', wording.title, progress, task, board, feedback);
  dialog.setAttribute('aria-describedby', task.id);
  dialog.append(buttonRow(textButton(wording.again, startOver), next));
  next.addEventListener('click', ({ detail }) => {
    // The second half of a double click would skip a lesson unseen.
    if (detail === 2) return;
    if (isLast()) dialog.close();
    else tutorial.next();
  });
  dialog.addEventListener('close', () => {
    spoken.dispose();
    view.dispose();
    tutorial.close();
  });
  watch(tutorial, 'lesson', showLesson);
  tutorial.subscribe(showProgress);
  showProgress();
}
