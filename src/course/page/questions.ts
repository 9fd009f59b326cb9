import labScript from 'virtual:lab-script';
import { button } from '../../browser/widgets/controls.ts';
import { div } from '../../browser/widgets/markup.ts';
import { say } from '../../browser/widgets/say.ts';
import { element } from '../../view/dom.ts';
import { CHOICE_LETTERS, checkAnswers, isAnswered } from '../answers.ts';
import { hasPassed } from '../messages.ts';
import type { CourseQuestion, QuestionStep } from '../steps.ts';
import { article, nextLink, renderMarkdown } from './parts.ts';
import { isolatedFrame } from './Sandbox.ts';
import type { WorkStore } from './WorkStore.ts';

/** A step of questions. The lab's experiments have the lab beside them. */
export function questionsView(step: QuestionStep, store: WorkStore): { element: HTMLElement; syncWithStore(): void } {
  const ending = element('p', { class: 'passed', role: 'status' });
  const questions = step.questions.map((question, index) =>
    questionView(question, `file/${step.id}/${index + 1}`, store, syncWithStore),
  );
  const text = article(step, ...questions.map((each) => each.element), ending);

  function syncWithStore(): void {
    for (const question of questions) question.draw();
    const isDone = hasPassed(checkAnswers(step, store.filesOf(step.id)));
    ending.replaceChildren(...(isDone ? ['All are answered. ', nextLink(step)] : []));
  }

  const hasLab = step.id === 'lab';
  const page = hasLab ? div('lab-step', text, isolatedFrame('The lab', labScript)) : div('text-step', text);
  return { element: page, syncWithStore };
}

function questionView(question: CourseQuestion, key: string, store: WorkStore, onAnswer: () => void) {
  const tried = (): string => store.get(key) ?? '';
  const choices = question.choices.map(({ text, isRight, reply }, index) => {
    const letter = CHOICE_LETTERS[index];
    const words = renderMarkdown(text).firstChild?.childNodes ?? [];
    const choice = button({ class: 'button' }, choose, element('span', {}, ...words));
    const response = element('div', { class: isRight ? 'passed' : 'failed' });

    function choose(): void {
      // Once the question is answered, the other replies can be read at no cost.
      if (isAnswered(question, tried())) showReply();
      else if (!tried().includes(letter)) store.set(key, tried() + letter);
      onAnswer();
      say(response);
    }
    function showReply(): void {
      if (!response.firstChild) response.append(renderMarkdown(`**${isRight ? '✓ Yes.' : '✗ No.'}** ${reply}`));
    }
    function draw(): void {
      if (tried().includes(letter)) showReply();
      else if (!isAnswered(question, tried())) response.replaceChildren();
    }
    return { element: element('li', {}, choice, response), draw };
  });
  const list = element('ul', { class: 'choices' }, ...choices.map((each) => each.element));
  return {
    element: element('section', {}, element('h3', {}, question.title), renderMarkdown(question.text), list),
    draw(): void {
      for (const choice of choices) choice.draw();
    },
  };
}
