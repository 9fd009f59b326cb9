// The parts of the page that are not the game. You need not read this.

/** Adds a console to the page. `onLine` is given each typed line. Returns the function that shows a text on it. */
export function addConsole(onLine) {
  const screen = document.createElement('pre');
  const form = document.createElement('form');
  form.innerHTML = '<label>Console: <input placeholder="open 1 5" autocapitalize="none"></label>';
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    onLine(form.elements[0].value);
    form.reset();
  });
  document.body.append(screen, form);
  return (text) => {
    screen.textContent = text;
  };
}

export function addButton(label, onClick) {
  const button = document.createElement('button');
  button.textContent = label;
  button.addEventListener('click', onClick);
  document.body.append(button);
}

/** Shows every field of these objects, and a button for each action. It looks again after each. */
export function addInspector(getObjects, actions) {
  const screen = document.createElement('pre');
  const show = () => {
    screen.textContent = getObjects()
      .map((each) => JSON.stringify(each).replaceAll('"', '').replaceAll(',', ', '))
      .join('\n');
  };
  for (const [label, act] of Object.entries(actions)) {
    addButton(label, () => {
      act();
      show();
    });
  }
  document.body.append(screen);
  show();
}

/** A star is a mine. */
export const ROWS = ['*....', '.....', '..*..', '....*'];
