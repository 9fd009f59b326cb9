import { element } from '../../view/dom.ts';
import type { App } from '../game/App.ts';
import type { Command } from '../game/MenuBar.ts';
import { openDialog, panelWording, table } from './dialog.ts';

export async function openHelp(app: App, shortcuts: readonly Command[]): Promise<void> {
  const { help, bbbvMeaning } = await panelWording(app);
  const keys: Pick<Command, 'keys' | 'label'>[] = [
    { keys: ['←', '↑', '↓', '→'], label: help.move },
    { keys: ['Home', 'End', 'PgUp', 'PgDn'], label: help.edges },
    { keys: ['Enter', help.space], label: help.open },
    { keys: ['F'], label: help.mark },
    ...shortcuts,
  ];
  const keyRows = keys.map(({ keys = [], label }) => [
    element('span', { class: 'keys' }, ...keys.map((key) => element('kbd', {}, key))),
    label.replace('…', ''),
  ]);
  openDialog(
    app,
    'help',
    help.title,
    element('ul', {}, ...[...help.rules, bbbvMeaning].map((rule) => element('li', {}, rule))),
    element('h3', {}, help.pointer),
    table([], help.gestures),
    element('h3', {}, help.keys),
    table([], keyRows),
  );
}
