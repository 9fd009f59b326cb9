/** Where the features join the window. Each is handed what it uses of the session, and of the other features. */

import type { Topic } from '../../coach/patterns.ts';
import { openAppearance, playSounds } from '../../features/appearance/browser.ts';
import { addBackupButtons } from '../../features/backup/browser.ts';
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
import type { Fragment } from '../../solver/position.ts';
import { speakNeighbours } from '../board/speech.ts';
import type { GameWindow } from '../GameWindow.ts';
import { PAGES } from '../widgets/nav.ts';
import type { WindowCommands } from './commands.ts';
import { toggleCustomForm } from './levelTabs.ts';
import { zoomBy } from './zoom.ts';

/**
 * Shows each feature, and returns the window's commands: the session's, with their keys, and those that open a dialog.
 * The menus, the tabs, the tool bar and the list of keys are all made from these.
 */
export function addFeatures(ui: GameWindow, session: Session, focusMenus: () => void): WindowCommands {
  const table = session.commands;
  const editPosition = (position?: Fragment) => openEditor(ui, session, position);
  const saveAs = (replay?: ReplayViewer) => openSaveAs(ui, session, replay);
  const showViewer = (viewer: ReplayViewer) => showReplay(ui, viewer, { editPosition, saveAs });
  async function watchGame(id?: string): Promise<boolean> {
    const viewer = await session.openReplay(id);
    if (viewer) showViewer(viewer);
    return viewer !== undefined;
  }
  const practise = (topic?: Topic) => openDrill(ui, session, topic);
  const library = (files?: readonly OfferedFile[]) => openLibrary(ui, session, { watchGame }, files);
  const fileLinks = { showReplay: showViewer, showEditor: showEditor.bind(null, ui, session), importFiles: library };
  const recordLinks = { watchGame, library, addButtons: addBackupButtons.bind(null, ui, session) };

  showSavingNotices(ui, session);
  offerWayBack(ui, session);
  showDealing(ui, session);
  showHints(ui, session);
  showContest(ui, session);
  showResult(ui, session, { review: watchGame, addMore: addContestResult.bind(null, ui, session) });
  showLatestGames(ui, session, { watchGame });
  offerTutorial(ui, session);
  trackPointer(ui, session);
  playSounds(ui, session);
  acceptDropsAndPastes(ui, session, fileLinks);
  followLinks(ui, session, { editPosition });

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
    records: { keys: ['B'], run: () => openRecords(ui, session, recordLinks) },
    progress: { keys: ['G'], run: () => openProgress(ui, session, { watchGame, practise }) },
    library: { keys: ['L'], run: () => library() },
    open: { keys: ['Ctrl+O'], run: () => chooseFiles(ui, session, fileLinks) },
    saveAs: { keys: ['Ctrl+S'], run: () => saveAs() },
    copyLink: { ...table.copyLink, run: () => copyLink(ui, session) },

    questionMarks: table.questionMarks,
    safeNeighbours: fromNextGame(ui, table.safeNeighbours),
    easyChording: table.easyChording,
    noGuess: fromNextGame(ui, table.noGuess),
    look: { run: () => openAppearance(ui, session) },

    tutorial: { run: () => openTutorial(ui, session) },
    drills: { keys: ['D'], run: () => practise() },
    book: { run: () => openPatternBook(ui, session) },
    rules: { keys: ['?', 'F1'], run: () => openHelp(ui, commands, ['tutorial']) },
    hint: { ...table.hint, keys: ['H'], onTap: () => askBeforeHint(ui, session) },
    odds: { ...table.odds, keys: ['M'] },
    editor: { keys: ['E'], run: () => editPosition() },
    watchSolver: { ...table.watchSolver, keys: ['W'] },

    larger: { keys: ['+', '='], run: () => zoomBy(ui, session, 1) },
    smaller: { keys: ['-'], run: () => zoomBy(ui, session, -1) },
    fit: {
      keys: ['0'],
      isChecked: () => !session.getState().options.cellSize,
      run: () => session.setOptions({ cellSize: undefined }),
    },
    menus: { keys: ['F10'], run: focusMenus },
    cascade: { run: () => location.assign(PAGES.cascade) },
    learn: { run: () => location.assign(PAGES.learn) },
    lab: { run: () => location.assign(PAGES.lab) },
    classic: { run: () => location.assign(PAGES.classic) },
  };
  return commands;
}

/** An option about dealing says so if it has come too late for the board on show. */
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
