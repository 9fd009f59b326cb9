import type { Terms } from '../../language.ts';

/** What the coach says about itself in a terminal. Its advice is in i18n/coach. */
const english = {
  roles: {
    clue: 'number to look at',
    striped: 'striped',
    dotted: 'dotted',
    doubt: 'ringed',
    safe: 'safe',
    mine: 'mine',
    guess: 'best guess',
  },
  askAgain: { line: 'Type "hint" again for the answer.', screen: 'Press H again for the answer.' },
  more: 'H: next step',
  reviewing: (percent: string): string => `Reviewing: ${percent}. Esc cancels.`,
  thinking: 'Thinking...',
  gameOver: 'This game is over, so there is no move to suggest.',
  notOver: 'A game can be reviewed once it is over.',
  needsSteps: 'Expected "watch", "watch all" or a number of moves, as in "watch 5".',
  watching: 'Watching. Space: one step   W: run on   Esc: take over',

  percentLegend: 'Chance of a mine: + safe, ! mine; (n) is an opened number.',
  letterLegend: 'Chance of a mine: + safe, a under 10%, b under 20% ... j under 100%, ! mine',
  wrongFlagLegend: 'X is a flag that is provably wrong.',
  estimated: 'This board is too tangled to count: the chances are estimates.',
  chanceAt: (place: string, odds: string): string => `At ${place}: ${odds}`,

  noGuessOn: 'No-guess boards are on, from the next board dealt.',
  noGuessOff: 'No-guess boards are off, from the next board dealt.',
  searching: 'Looking for a board that needs no guess...',
  progress: (percent: string): string => `${percent} of the search is done. Esc cancels.`,
  gaveUp: 'No board that needs no guess was found. Fewer mines make one easier to find.',
  solverFailed: (cause: string): string => `The solver stopped: ${cause}`,
  choice: {
    line: 'Open a cell to search again, type "ordinary" for a board that may need a guess, or "new" with other settings.',
    screen: 'Space: search again   O: ordinary board   L: other settings   Esc: cancel',
  },
  nothingHeld: '"ordinary" is for when no board without a guess was found.',
  safeStart: (place: string): string => `This board needs no guess if you start at ${place}.`,

  impossible: (name: string): string => `${name}: no layout of mines fits these numbers and this mine total.`,
  giveMines: 'Give the total with --mines N.',
  notReplay: (name: string): string => `${name} holds a board but no moves, so there is nothing to review.`,
  beforeLoss: 'This game was lost. Here is the position before its last move.',
  headings: ['Move', 'Time', 'Action', 'Row', 'Column', 'Verdict', 'Risk'],
  actions: { open: 'open', chord: 'chord', mark: 'mark' },
  move: (number: number, action: string, place: string, verdict: string): string =>
    `Move ${number}: ${action} at ${place}. ${verdict}`,
  reviewKeys: { 'Left/Right': 'move', 'Up/Down': 'risky move', Space: 'more', Esc: 'back', Q: 'quit' } as Terms,
};

export type TerminalCoachWording = typeof english;
export default english;
