import { element } from '../../view/dom.ts';
import type { GameWindow } from '../window/GameWindow.ts';
import type { MenuItem } from '../window/MenuBar.ts';
import { dialogWording, openDialog, table } from './dialog.ts';

export async function openHelp(ui: GameWindow, shortcuts: readonly MenuItem[]): Promise<void> {
  const { help, bbbvMeaning } = await dialogWording(ui);
  const keys: Pick<MenuItem, 'keys' | 'label'>[] = [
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
    ui,
    'help',
    help.title,
    element('ul', {}, ...[...help.rules, bbbvMeaning].map((rule) => element('li', {}, rule))),
    element('h3', {}, help.pointer),
    table([], help.gestures),
    element('h3', {}, help.keys),
    table([], keyRows),
  );
}
