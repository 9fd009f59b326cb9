// What the checks are written with. They run in the course's sandbox, which provides `course`.

/** Registers a check. */
export const it = (name, run) => course.checks.push({ name, run });

/** The text of one of the student's files, without its comments. */
export const sourceOf = (file) => course.sourceOf(file).replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, '');

/** Runs the step's main file on an empty page, and returns the page. */
export function runMain() {
  document.body.replaceChildren();
  course.runFile('main.js');
  return document.body;
}

export const rightClick = (button) => button.dispatchEvent(new Event('contextmenu', { cancelable: true }));

/** An object's fields may come in any order. */
export const show = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part,
  ) ?? 'undefined';

export function fail(hint, actual, expected, game) {
  const plain = (value) => (typeof value === 'string' ? value : show(value));
  throw Object.assign(new Error(hint), { hint, game, actual: plain(actual), expected: plain(expected) });
}

/** `hint` is what the student is told if it fails. */
export function expect(actual, hint) {
  return {
    toBe(expected) {
      if (actual !== expected) fail(hint, actual, expected);
    },
    toEqual(expected) {
      if (show(actual) !== show(expected)) fail(hint, actual, expected);
    },
    toContain(part) {
      if (!actual.includes(part)) fail(hint, actual, part);
    },
    not: {
      toThrow() {
        try {
          actual();
        } catch (error) {
          // A misspelt name has a hint of its own.
          throw error instanceof ReferenceError ? error : Object.assign(error, { hint });
        }
      },
    },
  };
}

/** An object with these methods, which note each call in one list. `takeCalls` gives that list as text, and empties it. */
export function recorder(...names) {
  const calls = [];
  const methods = names.map((name) => [name, (...args) => calls.push(callText([name, ...args]))]);
  return { ...Object.fromEntries(methods), takeCalls: () => calls.splice(0).join(' ') };
}

export const callText = ([name, ...args]) => `${name}(${args.map(show).join(', ')})`;

/** A function that notes the arguments of its calls, and the line that first called it. */
export function spy() {
  let first;
  function noted(...args) {
    first ??= new Error('It is called here.');
    noted.calls.push(args);
  }
  noted.calls = [];
  noted.expectNoCall = (hint) => {
    if (first) throw Object.assign(first, { hint });
  };
  return noted;
}
