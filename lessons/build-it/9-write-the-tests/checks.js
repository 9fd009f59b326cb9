import { expect, it, sourceOf } from '../../checking.js';
import { BUGS, modelWith } from './bugs.js';

const WRONG_TEST_HINT = 'this test fails on the right model, so it expects the wrong thing';

/** Runs the student's tests from the start, on a model with this bug or with none, and returns those that fail. */
function failuresWith(bug) {
  course.startAfresh();
  const testing = Object.freeze(course.runFile('testing.js'));
  try {
    course.runFile('tests.js', { 'testing.js': testing, 'Model.js': { Model: modelWith(bug) } });
  } catch (error) {
    return [{ error }];
  }
  return testing.runTests().filter((result) => 'error' in result);
}

function expectToPassOnRightModel() {
  const [failure] = failuresWith(undefined);
  if (!failure) return;
  const { error } = failure;
  // Any other error, such as a misspelt name, has a hint of its own.
  throw error?.message?.startsWith('Expected ') ? Object.assign(error, { hint: WRONG_TEST_HINT }) : error;
}

it('your tests pass on the right model', expectToPassOnRightModel);

for (const [index, [bug, [description, hint]]] of Object.entries(BUGS).entries()) {
  it(`they catch a model that ${description}`, () => {
    // A test that always fails catches nothing, and nor does one that fails in a pattern of its own.
    for (let run = 0; run <= (index * index) % 3; run++) expectToPassOnRightModel();
    const isCaught = failuresWith(bug).length > 0 && failuresWith(bug).length > 0;
    expect(isCaught ? 'a test fails' : 'every test passes', `TODO 1: ${hint}`).toBe('a test fails');
  });
}

it('they need no page', () => {
  const [word = ''] = sourceOf('tests.js').match(/\b(document|window|globalThis)\b/) ?? [];
  expect(word, 'a test of the model needs nothing but the model').toBe('');
});
