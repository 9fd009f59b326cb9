/** Where the features join the window. Each is handed what it uses of the session, and of the other features. */

import { openAppearance, playSounds } from '../../features/appearance/browser.ts';
import { addBackupButtons, remindToExport } from '../../features/backup/browser.ts';
import { addContestResult, playDaily, showContest } from '../../features/daily/browser.ts';
import { openDrill, openPatternBook } from '../../features/drills/browser.ts';
import { openEditor, showEditor } from '../../features/editor/browser.ts';
import { acceptDropsAndPastes, chooseFiles, openSaveAs } from '../../features/files/browser.ts';
import { copyLink, followLinks } from '../../features/files/links.browser.ts';
import { openHelp } from '../../features/help/browser.ts';
import { askBeforeHint, showHints } from '../../features/hints/browser.ts';
import type { OfferedFile } from '../../features/import/importGames.ts';
import { openLibrary } from '../../features/library/browser.ts';
import { showDealing } from '../../features/noGuess/browser.ts';
import { openProgress } from '../../features/progress/browser.ts';
import { openRecords, showLatestGames } from '../../features/records/browser.ts';
import { showReplay } from '../../features/replay/browser.ts';
import { trackPointer } from '../../features/replay/pointer.browser.ts';
import type { ReplayViewer } from '../../features/replay/ReplayViewer.ts';
import { showResult } from '../../features/result/browser.ts';
import { showSavingNotices } from '../../features/saving/browser.ts';
import { offerTutorial, openTutorial } from '../../features/tutorial/browser.ts';
import { goBack, offerWayBack, openUnfinished } from '../../features/unfinished/browser.ts';
import type { Command, Commands } from '../../session/commands.ts';
import type { Session } from '../../session/Session.ts';
import { speakNeighbours } from '../board/speech.ts';
import type { GameWindow } from '../GameWindow.ts';
import { PAGES } from '../widgets/nav.ts';
import type { WindowCommands } from './commands.ts';
import { toggleCustomForm } from './customForm.ts';
import { focusMenuBar } from './menuBar.ts';
import { zoomBy } from './zoom.ts';

/** The ways in which one feature leads to another. Each feature's view names those that it uses. */
function linksBetweenFeatures(ui: GameWindow, session: Session) {
  const links = {
    editPosition: openEditor.bind(null, ui, session),
    showEditor: showEditor.bind(null, ui, session),
    saveAs: openSaveAs.bind(null, ui, session),
    practise: openDrill.bind(null, ui, session),
    addBackupButtons: (dialog: Parameters<typeof addBackupButtons>[3]): void =>
      addBackupButtons(ui, session, links, dialog),
    addToResult: addContestResult.bind(null, ui, session),
    openLibrary: (files?: readonly OfferedFile[]): Promise<void> => openLibrary(ui, session, links, files),
    showReplay: (viewer: ReplayViewer): void => showReplay(ui, viewer, links),
    async watchGame(id?: string): Promise<boolean> {
      const viewer = await session.openReplay(id);
      if (viewer) links.showReplay(viewer);
      return viewer !== undefined;
    },
  };
  return links;
}

/** Starts the features that follow the game. Some scroll the board or move its cursor, so the window must be laid out. */
export function showFeatures(ui: GameWindow, session: Session): void {
  const links = linksBetweenFeatures(ui, session);
  offerTutorial(ui, session);
  showSavingNotices(ui, session);
  remindToExport(ui, session, links);
  offerWayBack(ui, session);
  showDealing(ui, session);
  showHints(ui, session);
  showContest(ui, session);
  showResult(ui, session, links);
  showLatestGames(ui, session, links);
  trackPointer(ui, session);
  playSounds(ui, session);
  acceptDropsAndPastes(ui, session, links);
  followLinks(ui, session, links);
}

/**
 * The session's commands with their keys, and the commands that open a dialog.
 * The menus, the tabs, the tool bar and the list of keys are all made from these.
 */
export function windowCommands(ui: GameWindow, session: Session): WindowCommands {
  const table = session.commands;
  const links = linksBetweenFeatures(ui, session);
  const commands: WindowCommands = {
    neighbours: { keys: ['S'], refusal: table.jump.refusal, run: () => speakNeighbours(ui.board) },
    jump: { ...table.jump, keys: ['J'], run: () => jumpToUnfinished(ui, table.jump) },
    newGame: { ...table.newGame, keys: ['F2', 'N'] },
    retry: { ...table.retry, keys: ['R'] },
    pause: { ...table.pause, keys: ['P'] },
    previous: { keys: ['U'], run: () => goBack(ui, session) },
    unfinished: { keys: ['C'], run: () => openUnfinished(ui, session) },
    beginner: { ...table.beginner, keys: ['1'] },
    intermediate: { ...table.intermediate, keys: ['2'] },
    expert: { ...table.expert, keys: ['3'] },
    custom: { ...table.custom, run: () => toggleCustomForm(ui, table.custom) },
    daily: { ...table.daily, run: () => playDaily(ui, session) },
    records: { keys: ['B'], run: () => openRecords(ui, session, links) },
    progress: { keys: ['G'], run: () => openProgress(ui, session, links) },
    library: { keys: ['L'], run: links.openLibrary },
    open: { keys: ['Ctrl+O'], run: () => chooseFiles(ui, session, links) },
    saveAs: { keys: ['Ctrl+S'], run: links.saveAs },
    copyLink: { ...table.copyLink, run: () => copyLink(ui, session) },

    questionMarks: table.questionMarks,
    safeNeighbours: fromNextGame(ui, table.safeNeighbours),
    easyChording: table.easyChording,
    noGuess: fromNextGame(ui, table.noGuess),
    look: { run: () => openAppearance(ui, session) },

    tutorial: { run: () => openTutorial(ui, session) },
    drills: { keys: ['D'], run: links.practise },
    book: { run: () => openPatternBook(ui, session) },
    rules: { keys: ['?', 'F1'], run: () => openHelp(ui, commands, ['tutorial']) },
    hint: { ...table.hint, keys: ['H'], onTap: () => askBeforeHint(ui, session) },
    odds: { ...table.odds, keys: ['M'] },
    editor: { keys: ['E'], run: links.editPosition },
    watchSolver: { ...table.watchSolver, keys: ['W'] },

    larger: { keys: ['+', '='], run: () => zoomBy(ui, session, 1) },
    smaller: { keys: ['-'], run: () => zoomBy(ui, session, -1) },
    fit: {
      keys: ['0'],
      isChecked: () => !session.getState().options.cellSize,
      run: () => session.setOptions({ cellSize: undefined }),
    },
    menus: { keys: ['F10'], run: focusMenuBar },
    cascade: { run: () => location.assign(PAGES.cascade) },
    learn: { run: () => location.assign(PAGES.learn) },
    lab: { run: () => location.assign(PAGES.lab) },
    classic: { run: () => location.assign(PAGES.classic) },
  };
  return commands;
}

/** If the mines are already laid, a change of this option says that it applies from the next game. */
function fromNextGame({ board, notices, locale }: GameWindow, option: Command): Command {
  function run(): void {
    option.run();
    if (board.model.minesAreLaid) notices.show('option', { text: locale.window.fromNextGame });
  }
  return { ...option, run };
}

function jumpToUnfinished({ board: { grid }, locale }: GameWindow, jump: Commands['jump']): void {
  const { cursor } = grid;
  const next = jump.run(cursor, { byColumns: grid.isTurned });
  if (!next) grid.say(locale.window.around.nothingUnfinished);
  else if (next.row === cursor.row && next.column === cursor.column) grid.say(locale.window.around.onlyUnfinished);
  if (next) grid.focus(next);
}
