/** Right answers in other styles: a step, a file, and pairs of a text in its solution and what replaces it. */
export const RIGHT_ANSWERS = [
  ['b1', 'game.js', ["return button.textContent || '.';", "return button.innerText === '' ? '.' : button.innerText;"]],
  [
    'b1',
    'game.js',
    [
      "if (word === 'open') button?.click();",
      "if (button && word === 'open') button.dispatchEvent(new MouseEvent('click'));",
    ],
  ],
  [
    'b2',
    'Cell.js',
    [
      "if (this.state === 'closed') this.state = 'flagged';\n    else if (this.state === 'flagged') this.state = 'closed';",
      "const course = { closed: 'flagged', flagged: 'closed' };\n    this.state = course[this.state] ?? this.state;",
    ],
  ],
  [
    'b3',
    'Model.js',
    [
      "for (const other of this.getNeighbours(cell)) if (other.state === 'closed') this.flood(other);",
      `const queue = this.getNeighbours(cell);
    while (queue.length > 0) {
      const next = queue.pop();
      if (next.state !== 'closed') continue;
      next.open();
      if (next.counter === 0) queue.push(...this.getNeighbours(next));
    }`,
    ],
    [
      "cells.every((cell) => cell.mined || cell.state === 'opened')",
      "cells.filter((cell) => cell.state !== 'opened').length === cells.filter((cell) => cell.mined).length",
    ],
  ],
  [
    'b4',
    'Model.js',
    [
      'this.listeners = this.listeners.filter((other) => other !== listener)',
      'this.listeners.splice(this.listeners.indexOf(listener), 1)',
    ],
    ["{ kind: 'open', row, column }", "{ column: cell.column, row: cell.row, kind: 'open' }"],
  ],
  [
    'b4',
    'Model.js',
    ['listeners = [];', 'listeners = new Set();'],
    ['listeners.push', 'listeners.add'],
    ['this.listeners = this.listeners.filter((other) => other !== listener)', 'this.listeners.delete(listener)'],
    ['listener(change);', 'listener(structuredClone(change));'],
  ],
  [
    'b5',
    'View.js',
    ["'⚑'", "'🚩'"],
    ['button.textContent', 'button.innerText'],
    ["String(cell.counter || '')", "cell.counter || ''"],
  ],
  [
    'b5',
    'View.js',
    ['() => this.syncWithModel()', 'this.syncWithModel.bind(this)'],
    [
      "button.addEventListener('click', () => controller.onLeftClick(cell.row, cell.column))",
      'button.onclick = () => controller.onLeftClick(cell.row, cell.column)',
    ],
  ],
  [
    'b6',
    'Controller.js',
    ["if (this.model.status === 'playing')", "if (!['won', 'lost'].includes(this.model.status))"],
  ],
  [
    'b7',
    'ConsoleView.js',
    ['onLeftClick(row - 1, column - 1)', 'onLeftClick(Number(row) - 1, parseInt(column) - 1)'],
    [
      "    if (word === 'flag') this.controller.onRightClick(row - 1, column - 1);",
      "    else if (word === 'flag') this.controller.onRightClick(row - 1, column - 1);\n    else this.write('Type open or flag.');",
    ],
  ],
  [
    'b8',
    'trackUndo.js',
    [
      'const kept = moves.slice(0, -1);',
      'if (moves.length === 0) return;\n    const kept = structuredClone(moves);\n    kept.pop();',
    ],
    ['moves = [];\n    else', 'moves.length = 0;\n    else'],
  ],
  ['b9', 'tests.js', ['expectEqual(heard, []);', "if (heard.length > 0) throw new Error('It was announced.');"]],
  [
    '1',
    'Model.ts',
    [
      'if (!cell || cell.opened || cell.flagged || this.lost) return;',
      'if (!cell || cell.opened || this.lost) return;\n    if (cell.flagged) return;',
    ],
  ],
  [
    '2',
    'SymbolView.ts',
    ['onLeftClick', 'onOpen'],
    ["flagged: '⚑'", "flagged: '🚩'"],
    ["textContent = 'You won'", "innerText = 'You won!'"],
  ],
  [
    '3',
    'trackStreak.ts',
    ["model.status === 'won'", 'model.isWin()'],
    ["let wasPlaying = model.status === 'playing'", 'let wasPlaying = false'],
    ['    show(streak);\n  })', '    show(structuredClone(streak));\n  })'],
  ],
  [
    '4',
    'CarefulController.ts',
    ['model.hasEnded()', 'model.isWin() || model.isGameOver()'],
    [
      "if (state === 'flagged') model.nextCellMark(row, column);",
      "while (model.getCell(row, column)?.state !== 'closed') model.nextCellMark(row, column);",
    ],
  ],
  [
    '5',
    'WrappingModel.ts',
    ['(index + count) % count', 'index < 0 ? count - 1 : index === count ? 0 : index'],
    ['[...neighbours]', 'Array.from(neighbours).reverse()'],
  ],
  [
    '6',
    'SessionView.ts',
    ['#clock.textContent', '#clock.innerText'],
    ['() => this.syncWithModel()', 'this.syncWithModel.bind(this)'],
  ],
];
