/** Where the features join the window. Each is handed what it uses of the session, and of the other features. */

import { bindPointerKeys, dimFinishedNumbers } from '../../features/aids/browser.ts';
import { playSounds } from '../../features/appearance/browser.ts';
import { exportButton, remindToExport } from '../../features/backup/browser.ts';
import { showOutOfReach } from '../../features/bbbvRange/browser.ts';
import { showCounters } from '../../features/counters/browser.ts';
import { addContestResult, playDaily, showContest } from '../../features/daily/browser.ts';
import { calendarCard } from '../../features/daily/calendar.browser.ts';
import { showDrill, showPatternBook } from '../../features/drills/browser.ts';
import { editPosition, showEditor } from '../../features/editor/browser.ts';
import { acceptDropsAndPastes, chooseFiles, openSaveAs } from '../../features/files/browser.ts';
import { copyLink, followLinks } from '../../features/files/links.browser.ts';
import { addRaceResult, showRace, splitsCard } from '../../features/ghost/browser.ts';
import { showHelp } from '../../features/help/browser.ts';
import { askBeforeHelp, showHints } from '../../features/hints/browser.ts';
import { importFiles } from '../../features/import/browser.ts';
import { showGames } from '../../features/library/browser.ts';
import { showDealing } from '../../features/noGuess/browser.ts';
import { showTrain } from '../../features/progress/browser.ts';
import { inviteToTrain } from '../../features/progress/coachCard.browser.ts';
import { recordsCard, showRecords } from '../../features/records/browser.ts';
import { showToday } from '../../features/records/today.browser.ts';
import { reviewFile, showReview } from '../../features/replay/browser.ts';
import { trackPointer } from '../../features/replay/pointer.browser.ts';
import { type ResultCard, reviewCommand, showResult } from '../../features/result/browser.ts';
import type { GameResult } from '../../features/result/ResultTracker.ts';
import { showSavingNotices } from '../../features/saving/browser.ts';
import { offerTutorial, showTutorial } from '../../features/tutorial/browser.ts';
import { goBack, offerWayBack, unfinishedCard } from '../../features/unfinished/browser.ts';
import type { Command } from '../../session/commands.ts';
import type { Session } from '../../session/Session.ts';
import { jumpToUnfinished, speakNeighbours } from '../board/speech.ts';
import type { GameWindow } from '../GameWindow.ts';
import { PAGES } from '../widgets/nav.ts';
import type { WindowCommand, WindowCommands } from './commands.ts';
import { toggleCustomForm } from './customForm.ts';
import { focusMenuBar } from './menuBar.ts';
import { showOptions } from './optionsPage.ts';
import type { Routes } from './router.ts';
import { zoomBy } from './zoom.ts';

/** The ways in which one feature leads to another, where an address is not enough. Each view names those that it uses. */
function linksBetweenFeatures(ui: GameWindow, session: Session) {
  return {
    editPosition: editPosition.bind(null, ui),
    reviewFile: reviewFile.bind(null, ui),
    importFiles: importFiles.bind(null, ui),
    saveAs: openSaveAs.bind(null, ui, session),
    addToResult(result: GameResult, card: ResultCard) {
      addContestResult(ui, session, result, card);
      addRaceResult(ui, session, result, card);
    },
    splitsCard: splitsCard.bind(null, ui),
    exportButton: exportButton.bind(null, ui, session),
    cardsOfGames: {
      unfinished: unfinishedCard.bind(null, ui, session),
      records: recordsCard.bind(null, ui, session),
      calendar: calendarCard.bind(null, ui, session),
    },
  };
}

/** The pages other than Play, by address. */
export function routesOf(ui: GameWindow, session: Session, commands: WindowCommands): Routes {
  const { locale } = ui;
  const links = linksBetweenFeatures(ui, session);
  const lessons = [
    { address: 'train/book', title: locale.drills.book.title, text: locale.drills.book.invitation },
    { address: 'train/tutorial', title: locale.tutorial.title, text: locale.tutorial.invitation },
    { address: 'train/rules', title: locale.help.title, text: locale.help.invitation },
  ];
  return {
    'play/options': { title: locale.options.title, open: (page) => showOptions(ui, session, page) },
    train: { title: locale.places.train, open: (page) => showTrain(ui, session, page, { ...links, lessons }) },
    'train/drill': { title: locale.drills.title, open: (page) => showDrill(ui, session, page) },
    'train/book': { title: locale.drills.book.title, open: (page) => showPatternBook(ui, session, page) },
    'train/tutorial': { title: locale.tutorial.title, open: (page) => showTutorial(ui, session, page) },
    'train/rules': { title: locale.help.title, open: (page) => showHelp(ui, commands, page) },
    games: { title: locale.places.games, open: (page) => showGames(ui, session, page, links) },
    'games/records': { title: locale.records.title, open: (page) => showRecords(ui, session, page) },
    'games/review': { title: locale.replay.title, open: (page) => showReview(ui, session, page, links) },
    analyse: { title: locale.places.analyse, open: (page) => showEditor(ui, session, page) },
  };
}

/** Starts the features that follow the game. Some scroll the board or move its cursor, so the window must be laid out. */
export function showFeatures(ui: GameWindow, session: Session): void {
  const links = linksBetweenFeatures(ui, session);
  offerTutorial(ui, session);
  showSavingNotices(ui, session);
  remindToExport(ui, session, links);
  offerWayBack(ui, session);
  showDealing(ui, session);
  showOutOfReach(ui, session);
  showHints(ui, session);
  showContest(ui, session);
  showRace(ui, session);
  showResult(ui, session, links);
  showToday(ui, session);
  inviteToTrain(ui);
  showCounters(ui, session);
  dimFinishedNumbers(ui, session);
  bindPointerKeys(ui, session);
  trackPointer(ui, session);
  playSounds(ui, session);
  acceptDropsAndPastes(ui, session, links);
  followLinks(ui, session, links);
}

/**
 * The session's commands with their keys, and the commands that lead to a page.
 * The menus, the tabs, the tool bar and the list of keys are all made from these.
 */
export function windowCommands(ui: GameWindow, session: Session): WindowCommands {
  const table = session.commands;
  const links = linksBetweenFeatures(ui, session);
  const to = (address: string, ...keys: string[]): WindowCommand => ({
    keys: keys.length > 0 ? keys : undefined,
    isGlobal: true,
    run: () => ui.go(address),
  });
  const anywhere = (command: WindowCommand): WindowCommand => ({ ...command, isGlobal: true });
  return {
    neighbours: { keys: ['S'], refusal: table.jump.refusal, run: () => speakNeighbours(ui.board) },
    jump: { ...table.jump, keys: ['J'], run: () => jumpToUnfinished(ui.board, table.jump.run) },
    newGame: { ...table.newGame, keys: ['F2', 'N'] },
    retry: { ...table.retry, keys: ['R'] },
    review: { ...reviewCommand(ui, session), keys: ['V'] },
    pause: { ...table.pause, keys: ['P'] },
    previous: { keys: ['U'], run: () => goBack(ui, session) },
    unfinished: to('games/unfinished', 'C'),
    beginner: { ...table.beginner, keys: ['1'] },
    intermediate: { ...table.intermediate, keys: ['2'] },
    expert: { ...table.expert, keys: ['3'] },
    custom: { ...table.custom, run: () => toggleCustomForm(ui, table.custom) },
    daily: { ...table.daily, run: () => playDaily(ui, session) },
    records: to('games/records', 'B'),
    progress: to('train', 'G'),
    library: to('games/library', 'L'),
    open: anywhere({ keys: ['Ctrl+O'], run: () => chooseFiles(ui, session, links) }),
    saveAs: { keys: ['Ctrl+S'], run: links.saveAs },
    copyLink: { ...table.copyLink, run: () => copyLink(ui, session) },

    questionMarks: table.questionMarks,
    safeNeighbours: fromNextGame(ui, table.safeNeighbours),
    easyChording: table.easyChording,
    noGuess: fromNextGame(ui, table.noGuess),
    options: to('play/options', 'O'),

    tutorial: to('train/tutorial'),
    drills: to('train/drill', 'D'),
    book: to('train/book'),
    rules: to('train/rules', '?', 'F1'),
    hint: { ...table.hint, keys: ['H'], onTap: askBeforeHelp(ui, session, 'hint') },
    odds: { ...table.odds, keys: ['M'] },
    editor: to('analyse', 'E'),
    watchSolver: { ...table.watchSolver, keys: ['W'], run: askBeforeHelp(ui, session, 'watchSolver') },

    larger: { keys: ['+', '='], run: () => zoomBy(ui, session, 1) },
    smaller: { keys: ['-'], run: () => zoomBy(ui, session, -1) },
    fit: {
      keys: ['0'],
      isChecked: () => !session.getState().options.cellSize,
      run: () => session.setOptions({ cellSize: undefined }),
    },
    menus: anywhere({ keys: ['F10'], run: focusMenuBar }),
    cascade: anywhere({ run: () => location.assign(PAGES.cascade) }),
    learn: anywhere({ run: () => location.assign(PAGES.learn) }),
    lab: anywhere({ run: () => location.assign(PAGES.lab) }),
    classic: anywhere({ run: () => location.assign(PAGES.classic) }),
  };
}

/** If the mines are already laid, a change of this option says that it applies from the next game. */
function fromNextGame({ board, notices, locale }: GameWindow, option: Command): Command {
  function run(): void {
    option.run();
    if (board.model.minesAreLaid) notices.show('option', { text: locale.window.fromNextGame });
  }
  return { ...option, run };
}
