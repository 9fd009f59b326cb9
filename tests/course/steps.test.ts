import { expect, it } from 'vitest';
import { CODE_STEPS, STEPS } from '../../src/course/steps.ts';

it('keeps the ids that saved work goes by', () => {
  expect(STEPS.map(({ id }) => id).join(' ')).toBe('b1 b2 b3 b4 b5 b6 b7 b8 b9 home lab belong 1 2 3 4 5 6 elsewhere');
});

it('keeps the order of the choices, whose letters saved work holds', () => {
  const rightLetters = ({ choices }) => choices.map(({ isRight }, index) => (isRight ? 'abcd'[index] : '')).join('');
  const keys = STEPS.filter(({ kind }) => kind === 'questions').map(({ questions }) =>
    questions.map(rightLetters).join(' '),
  );
  expect(keys).toEqual(['b c a c b', 'b a d bc d', 'b a c']);
});

it('reads each choice with its whole reply', () => {
  const [react] = STEPS.at(-1).questions;
  expect(react.text).toMatch(/^```jsx.*`announce`\?\s*$/s);
  expect(react.choices.map(({ text }) => text)).toEqual(['`openCell`', '`setGame`', '`onClick`']);
  expect(react.choices[1].reply).toMatch(/^It tells React.* takes a `subscribe` function\.$/);
});

it.each(CODE_STEPS)(
  '$label has three hints, and shows no marker of a task block',
  ({ hints, starter, solution, given }) => {
    expect(hints).toHaveLength(3);
    for (const text of [starter, solution, given].flatMap(Object.values))
      expect(text).not.toMatch(/STARTER|SOLUTION|\/\/ END/);
  },
);
