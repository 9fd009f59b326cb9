// A whole Minesweeper in one function. It works. The buttons are the only record of the game.
export function startGame(parent, rows) {
  const message = document.createElement('p');
  const buttons = rows.map((signs, row) => {
    const line = document.createElement('div');
    line.className = 'row';
    parent.append(line);
    return [...signs].map((sign, column) => {
      const button = document.createElement('button');
      button.dataset.mined = sign === '*';
      button.addEventListener('click', () => {
        /* STARTER b1
        if (message.textContent !== '' || button.disabled || button.textContent === '⚑') return;
        SOLUTION */
        if (message.textContent !== '' || button.disabled || button.textContent === '!') return;
        // END
        button.disabled = true;
        if (button.dataset.mined === 'true') {
          button.textContent = '*';
          message.textContent = 'You lost';
          return;
        }
        const around = buttons
          .slice(Math.max(row - 1, 0), row + 2)
          .flatMap((others) => others.slice(Math.max(column - 1, 0), column + 2));
        const counter = around.filter((other) => other.dataset.mined === 'true').length;
        button.textContent = counter || '';
        if (counter === 0) for (const other of around) other.click();
        if (buttons.flat().every((other) => other.disabled || other.dataset.mined === 'true')) {
          message.textContent = 'You won';
        }
      });
      button.addEventListener('contextmenu', (event) => {
        event.preventDefault();
        if (message.textContent !== '' || button.disabled) return;
        /* STARTER b1
        button.textContent = button.textContent === '⚑' ? '' : '⚑';
        SOLUTION */
        button.textContent = button.textContent === '!' ? '' : '!';
        // END
      });
      line.append(button);
      return button;
    });
  });
  parent.append(message);

  function signOf(button) {
    /* STARTER b1
    // TODO 1: give 'F' for a flag, '#' for any other closed cell, '.' for an empty one, and else the button's text.
    return '?';
    SOLUTION */
    if (button.textContent === '!') return 'F';
    if (!button.disabled) return '#';
    return button.textContent || '.';
    // END
  }

  // The console version: obeys a line such as "open 1 5", and returns the board as text.
  return function type(line) {
    const [word, row, column] = line.trim().split(' ');
    const button = buttons[row - 1]?.[column - 1];
    /* STARTER b1
    // TODO 2: if there is such a button, carry out "open" or "flag" on it.
    SOLUTION */
    if (word === 'open') button?.click();
    if (word === 'flag') button?.dispatchEvent(new Event('contextmenu'));
    // END
    const board = buttons.map((others) => others.map(signOf).join('')).join('\n');
    return `${board}\n${message.textContent}`.trim();
  };
}
/* STARTER b1
// TODO 3: in the code above, have the buttons show a flag as ! and no longer as ⚑.
SOLUTION */
// END
