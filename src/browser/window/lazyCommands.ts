/** The commands whose code waits for its first use. Even their list would weigh on the first load. */

import { type GameWindow, onDemand } from './GameWindow.ts';
import { jumpToUnfinished, readNeighbours } from './lookAround.ts';
import type { WindowCommand } from './shortcuts.ts';

export const LAZY_COMMANDS = {
  neighbours: readNeighbours,
  jump: jumpToUnfinished,
  custom: (ui) => onDemand(ui, import('./customForm.ts'), (part) => part.toggleCustom(ui)),
  unfinished: (ui) => onDemand(ui, import('../dialogs/unfinished.ts'), (part) => part.openUnfinished(ui)),
  open: (ui) => onDemand(ui, import('../dialogs/files.ts'), (part) => part.chooseFile(ui)),
  saveAs: (ui) => onDemand(ui, import('../dialogs/saveAs.ts'), (part) => part.openSaveAs(ui)),
  copyLink: (ui) => onDemand(ui, import('../dialogs/links.ts'), (part) => part.copyLink(ui)),
  rules: (ui, commands) => onDemand(ui, import('../dialogs/help.ts'), (part) => part.openHelp(ui, commands)),
  look: (ui) => onDemand(ui, import('../dialogs/look.ts'), (part) => part.openLook(ui)),
  progress: (ui) => onDemand(ui, import('../dialogs/progress.ts'), (part) => part.openProgress(ui)),
  editor: (ui) => onDemand(ui, import('../editor/openEditor.ts'), (part) => part.openEditor(ui)),
  library: (ui) => onDemand(ui, import('../dialogs/library.ts'), (part) => part.openLibrary(ui)),
  drills: (ui) => onDemand(ui, import('../dialogs/drill.ts'), (part) => part.openDrill(ui)),
  book: (ui) => onDemand(ui, import('../dialogs/drill.ts'), (part) => part.openPatternBook(ui)),
  tutorial: (ui) => onDemand(ui, import('../dialogs/tutorial.ts'), (part) => part.openTutorial(ui)),
  records(ui) {
    // The results are read while the dialog's code is on its way.
    const history = ui.session.history();
    return onDemand(ui, import('../dialogs/records.ts'), (part) => part.openRecords(ui, history));
  },
} satisfies Record<string, (ui: GameWindow, commands: Record<string, WindowCommand>) => unknown>;
