// A whole test library. Larger ones work in the same way.
const tests = [];

export function test(name, run) {
  tests.push({ name, run });
}

export function expectEqual(found, expected) {
  const foundText = JSON.stringify(found);
  const expectedText = JSON.stringify(expected);
  if (foundText !== expectedText) throw new Error(`Expected ${expectedText}, but found ${foundText}.`);
}

// The board row by row, as in 'F1. #1.': # is closed, . empty, F a flag and * a mine.
export function pictureOf(model) {
  function signOf(cell) {
    if (cell.state === 'flagged') return 'F';
    if (cell.state === 'closed') return '#';
    return cell.mined ? '*' : cell.counter || '.';
  }
  return model.cells.map((cells) => cells.map(signOf).join('')).join(' ');
}

// Gives each test's name, with its error if it failed.
export function runTests() {
  return tests.map(({ name, run }) => {
    try {
      run();
      return { name };
    } catch (error) {
      return { name, error };
    }
  });
}
