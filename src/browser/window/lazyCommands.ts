/** The commands whose code waits for its first use. Even their list would weigh on the first load. */

import { jumpToUnfinished, readNeighbours } from '../board/SpokenView.ts';
import { type GameWindow, onDemand } from '../widgets/GameWindow.ts';
import type { WindowCommand } from './commands.ts';

export const LAZY_COMMANDS = {
  neighbours: readNeighbours,
  jump: jumpToUnfinished,
  custom: (ui) => onDemand(ui, import('./levelTabs.ts'), (part) => part.toggleCustom(ui)),
  unfinished: (ui) => onDemand(ui, import('../../features/unfinished/browser.ts'), (part) => part.openUnfinished(ui)),
  open: (ui) => onDemand(ui, import('../../features/files/browser.ts'), (part) => part.chooseFile(ui)),
  saveAs: (ui) => onDemand(ui, import('../../features/files/browser.ts'), (part) => part.openSaveAs(ui)),
  copyLink: (ui) => onDemand(ui, import('../../features/files/links.browser.ts'), (part) => part.copyLink(ui)),
  rules: (ui, commands) =>
    onDemand(ui, import('../../features/help/browser.ts'), (part) => part.openHelp(ui, commands)),
  look: (ui) => onDemand(ui, import('../../features/appearance/browser.ts'), (part) => part.openLook(ui)),
  progress: (ui) => onDemand(ui, import('../../features/progress/browser.ts'), (part) => part.openProgress(ui)),
  editor: (ui) => onDemand(ui, import('../../features/editor/browser.ts'), (part) => part.openEditor(ui)),
  library: (ui) => onDemand(ui, import('../../features/library/browser.ts'), (part) => part.openLibrary(ui)),
  drills: (ui) => onDemand(ui, import('../../features/drills/browser.ts'), (part) => part.openDrill(ui)),
  book: (ui) => onDemand(ui, import('../../features/drills/browser.ts'), (part) => part.openPatternBook(ui)),
  tutorial: (ui) => onDemand(ui, import('../../features/tutorial/browser.ts'), (part) => part.openTutorial(ui)),
  records(ui) {
    // The results are read while the dialog's code is on its way.
    const history = ui.session.history();
    return onDemand(ui, import('../../features/records/browser.ts'), (part) => part.openRecords(ui, history));
  },
} satisfies Record<string, (ui: GameWindow, commands: Record<string, WindowCommand>) => unknown>;
