/** A student's answers. Those to one question are kept as the letters of the choices tried, in order, such as `ca`. */
import type { Report } from './messages.ts';
import type { CourseQuestion, Files, QuestionStep } from './steps.ts';

export const CHOICE_LETTERS = 'abcdefgh';

export function isAnswered({ choices }: CourseQuestion, tried = ''): boolean {
  return choices.some(({ isRight }, index) => isRight && tried.includes(CHOICE_LETTERS[index]));
}

/** Each question counts as a check. */
export function checkAnswers({ questions }: QuestionStep, answers: Files): Report {
  const checks = questions.map((question, index) => ({
    name: question.title,
    fault: isAnswered(question, answers[index + 1]) ? undefined : { problem: 'Not answered yet.' },
  }));
  return { checks };
}

export function countWrongAnswers({ questions }: QuestionStep, answers: Files): number {
  const wrong = questions.flatMap(({ choices }, number) =>
    choices.filter(({ isRight }, index) => !isRight && answers[number + 1]?.includes(CHOICE_LETTERS[index])),
  );
  return wrong.length;
}
