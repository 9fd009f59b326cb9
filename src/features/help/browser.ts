import { BoardGrid } from '../../browser/board/BoardGrid.ts';
import { highlightOverlay } from '../../browser/board/overlays.ts';
import type { GameWindow, Page } from '../../browser/GameWindow.ts';
import { card, div, paragraph, table } from '../../browser/widgets/markup.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Command } from '../../session/commands.ts';
import { element } from '../../view/dom.ts';
import './help.css';

type CommandName = keyof Locale['commands'];

/** The rules, the gestures, a glossary, and the keys of these commands. */
export function showHelp(
  { locale }: GameWindow,
  commands: Record<CommandName, Command & { readonly keys?: readonly string[] }>,
  page: Page,
): void {
  const { help, figures, meanings } = locale;
  const labels: Record<string, string> = locale.commands;
  const keys = [
    { keys: ['←', '↑', '↓', '→'], label: help.move },
    { keys: ['Home', 'End', 'PgUp', 'PgDn'], label: help.edges },
    { keys: ['Enter', help.space], label: help.open },
    { keys: ['F'], label: help.mark },
    ...Object.entries(commands).flatMap(([name, { keys }]) => (keys ? { keys, label: labels[name] } : [])),
  ];
  const keyRows = keys.map(({ keys, label }) => [
    element('span', { class: 'keys' }, ...keys.map((key) => element('kbd', {}, key))),
    label.replace('…', ''),
  ]);
  const glossary = [
    [help.terms.chord, meanings.chord],
    [help.terms.noGuess, meanings.noGuess],
    [help.terms.practice, meanings.practice],
    [figures.bbbv, meanings.bbbv],
    [figures.speed, meanings.speed],
    [figures.efficiency, meanings.efficiency],
  ].flatMap(([word, meaning]) => [element('dt', {}, word), element('dd', {}, meaning)]);

  function rule(name: ExampleName): HTMLElement {
    const { title, text } = help.rules[name];
    const words = element('div', {}, element('h3', {}, title), paragraph(text));
    return div('rule', exampleBoard(locale, name), words);
  }

  page.show(
    div(
      'columns',
      div(
        'stack',
        card(help.basics, paragraph(help.goal), rule('numbers'), rule('flags'), rule('chords')),
        card(help.pointer, table([], help.gestures)),
        card(help.glossary, element('dl', {}, ...glossary)),
      ),
      card(help.keys, table([], keyRows)),
    ),
  );
}

/** A digit or `.` is open, `*` a mine on show, `F` a flag, and `s` a closed cell with the coach's tick. */
const EXAMPLES = {
  numbers: ['*1.', '121', '.1*'],
  flags: ['1FF', '122', '...'],
  chords: ['F1s', '11s', 'sss'],
};
const CLOSED_LOOKS: Record<string, string | undefined> = { '*': 'mine', F: 'flagged', s: 'closed' };

type ExampleName = keyof typeof EXAMPLES;

/** A picture made of the game's own cells, so that it follows the theme. The number in its middle is lit. */
export function exampleBoard(locale: Locale, name: ExampleName): HTMLElement {
  const grid = new BoardGrid(locale.board, false);
  const cells = EXAMPLES[name].flatMap((line, row) => [...line].map((sign, column) => ({ row, column, sign })));
  grid.resize({ rowCount: 3, columnCount: 3 });
  for (const cell of cells) {
    const button = grid.buttonAt(cell);
    const look = CLOSED_LOOKS[cell.sign];
    const digit = look || cell.sign === '.' ? '' : cell.sign;
    button.dataset.state = look === 'mine' ? 'closed' : (look ?? 'opened');
    button.dataset.look = look ?? (digit || 'opened');
    button.textContent = digit;
  }
  const safe = cells.filter(({ sign }) => sign === 's').map((cell) => ({ ...cell, role: 'safe' as const }));
  highlightOverlay(grid)([...safe, { row: 1, column: 1, role: 'clue' }]);
  grid.element.inert = true;
  return element(
    'div',
    { class: 'minesweeper example', role: 'img', 'aria-label': locale.help.rules[name].picture },
    grid.element,
  );
}
