import { element } from '../../view/dom.ts';
import { textButton } from '../window/controls.ts';
import { type GameWindow, onDemand } from '../window/GameWindow.ts';
import type { WindowCommand } from '../window/shortcuts.ts';
import { dialogWording, openDialog, table } from './dialog.ts';
import { type ExampleName, exampleBoard } from './examples.ts';
import './help.css';

export async function openHelp(ui: GameWindow, commands: Record<string, WindowCommand>): Promise<void> {
  const { help, figures, meanings, commands: names } = await dialogWording(ui);
  const labels: Record<string, string> = { ...ui.wording.tools, ...ui.wording.levels, ...names };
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
    const { title, text, picture } = help.rules[name];
    const words = element('div', {}, element('h3', {}, title), element('p', {}, text));
    return element('div', { class: 'rule' }, exampleBoard(ui, name, picture), words);
  }

  function learn(): void {
    dialog.close();
    void onDemand(ui, import('./tutorial.ts'), (part) => part.openTutorial(ui));
  }

  const dialog = openDialog(
    ui,
    'help',
    help.title,
    element('p', {}, help.goal),
    rule('numbers'),
    rule('flags'),
    rule('chords'),
    textButton(ui.wording.tools.tutorial, learn, { primary: true }),
    element('h3', {}, help.pointer),
    table([], help.gestures),
    element('h3', {}, help.keys),
    table([], keyRows),
    element('h3', {}, help.glossary),
    element('dl', {}, ...glossary),
  );
}
