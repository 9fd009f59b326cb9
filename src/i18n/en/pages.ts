import type { SettingsError } from '../../model/settings.ts';
import { numbersIn } from '../numbers.ts';
import core from './board.ts';

const { plural } = numbersIn('en');
const { board, typed } = core;
const groups = (count: number): string => plural(count, { one: '# group', other: '# groups' });

/** The other pages of the site. */
export default {
  nav: { game: 'Game', classic: 'Classic', lab: 'Lab', learn: 'Course', cascade: 'Cascade', label: 'Pages' },

  /** Names from the code, such as `syncWithModel` or a cell’s state, are the same in every language. */
  lab: {
    title: 'The MVC lab',
    lead: 'One model, one controller, any number of views.',
    language: 'Language',
    retry: 'Retry',
    badLink: 'The board in this link cannot be read.',
    share: {
      title: 'Share this board',
      help: 'Everyone who opens this link gets the same mines and the same first move.',
      link: 'Link',
      copied: 'Copied to the clipboard.',
      notCopied: 'The link is selected, ready to copy.',
      close: 'Close',
    },
    views: { classic: 'Classic', garden: 'Garden', console: 'Console', student: 'Yours' },
    detach: 'Detach',
    attach: 'Attach',
    notRedrawn: 'Not redrawn yet',
    missed: (count: number): string =>
      count === 0
        ? 'Detached: it hears nothing now'
        : plural(count, { one: 'Stale: it missed # announcement', other: 'Stale: it missed # announcements' }),
    console: {
      screen: 'Console output',
      command: 'Command',
      run: 'Run',
      noQuit: 'This console stays open. To silence it, detach it.',
    },
    parts: { views: 'Views', controller: 'Controller', model: 'Model' },
    diagram: {
      label:
        'A view calls the controller, which commands the model. The model announces a change, and each view reads it.',
      calls: 'call',
      commands: 'commands',
      announces: 'announces',
      reads: 'read',
    },
    trace: {
      title: 'Trace of the last gesture',
      empty:
        'Click a cell, right-click one, or type a command. Every call that follows is listed here, to step through.',
      wiring: 'This is all it takes to wire the pattern up. The lab makes three views where this makes one.',
      finished:
        'The gesture has run to its end. Press Next to go through it again, with every window as it was at each step.',
      steps: 'Calls',
      source: 'Source code',
      previous: 'Previous',
      next: 'Next',
      stopped: 'stopped',
    },
    steps: {
      gesture: 'The view works out what was pressed and tells the controller. It changes nothing itself.',
      typed: 'The typed line becomes a call on the controller. People count from 1, and the code from 0.',
      action: 'The controller decides what the gesture means, and gives the model a command.',
      command: 'The model checks the command against the rules, and carries it out.',
      announcement: 'Its state is whole again, so the model tells its listeners, once. It does not know who they are.',
      sync: 'The view reads the model and redraws itself.',
      syncAfterAttach: 'Nobody tells the view what it missed. It draws everything from the model alone.',
      attach: 'The view’s listener is back on the model’s list.',
      detach: 'The view’s listener is off the model’s list. The view can still call the controller: try it.',
    },
    refusals: {
      notUnderstood: 'That line is no command, so neither the controller nor the model heard of it.',
      noCommand: 'The controller gave no command, so the model never heard of the gesture.',
      badSettings: 'Those settings are out of range. The model threw an error and changed nothing.',
      offBoard: 'There is no such cell. The model refused in silence, so no view redrew.',
      ended: 'The game is over. The model refused in silence, so no view redrew.',
      flagged: 'A flag protects this cell. The model refused in silence, so no view redrew.',
      alreadyOpen: 'This cell is already open. The model refused in silence, so no view redrew.',
      notOpen:
        'Only an open number, or an empty cell, can be chorded. The model refused in silence, so no view redrew.',
      flagCount: 'The flags around this number do not match it. The model refused in silence, so no view redrew.',
      nothingLeft: 'Nothing is left to open around this number. Nothing changed, so nothing was announced.',
    },
    inspector: {
      title: 'Inside the model',
      map: 'Where the mines are',
      safe: 'safe',
      secret: 'The views are not told where the mines are.',
      noMines: 'No mines yet: the first open lays them.',
      states: (state: string): string =>
        `The cell’s state is ${state}. nextMark goes round closed, flagged and questioned; open leads from closed or questioned to opened.`,
    },
  },

  cascade: {
    title: 'Cascade',
    board: 'Gems',
    fields: { rows: board.fields.rows, columns: board.fields.columns, colours: 'Colours' },
    newGame: board.newGame,
    combo: 'Combo',
    bestCombo: 'Best',
    place: board.place,
    edges: board.edges,
    /** By colour number. */
    gems: [
      'red circle',
      'blue square',
      'yellow star',
      'green triangle',
      'violet diamond',
      'white cross',
      'orange hexagon',
      'pink heart',
    ],
    invitation: 'Swap any two cells to join three or more of a colour.',
    selected: (gem: string): string => `Selected: ${gem}. Pick another.`,
    outcome: (combo: number, newBest: boolean): string =>
      combo === 0 ? 'Swapped. No group this time.' : `Cleared ${groups(combo)}.${newBest ? ' A new best!' : ''}`,
    badSetting: ({ field, min, max }: SettingsError<'rows' | 'columns' | 'colours'>): string =>
      `The number of ${field} must be a whole number from ${min} to ${max}.`,
    welcome: 'Type a command such as "swap 1 2 3 4", or "help".',
    wave: (number: number, cleared: string): string => `Wave ${number}: ${cleared}`,
    moreWaves: (count: number): string => plural(count, { one: '… and # more wave', other: '… and # more waves' }),
    help: [
      'swap R C R C   swap two cells, near or far: row and column of each',
      'new            a new game; also "new 8x12 5" for rows, columns and colours',
      'help           this list',
      'quit           leave',
      'Three or more of a letter, joined by their edges in any shape, vanish.',
      'A first letter is enough, as in "s 1 2 3 4".',
    ],
    unknown: 'Expected a command such as "swap 1 2 3 4". Type "help" for the list.',
    needsCells: 'Expected the row and column of two cells, as in "swap 1 2 3 4".',
    needsSettings: 'Expected rows, columns and colours, as in "new 8x12 5".',
    sameCell: 'Expected two different cells.',
    offBoard: typed.offBoard,
  },
};
