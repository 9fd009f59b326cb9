import type { Clue } from '../../coach/advice.ts';
import { createCoachWording } from '../../coach/sentences.ts';
import type { Coordinate } from '../../model/layout.ts';
import { numbersIn } from '../numbers.ts';
import bareGame from './board.ts';

const { place } = bareGame.board;
const numbers = numbersIn('en');
const percent = numbers.chance;
const odds = (chance: number, exact: boolean): string => (exact ? percent(chance) : `about ${percent(chance)}`);

// Counts are spelt out, so that a digit in a sentence is always one on the board.
const WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const word = (count: number): string => WORDS[count] ?? numbers.number(count);
const some = (count: number, noun: string): string => `${word(count)} ${noun}${count === 1 ? '' : 's'}`;
const the = (count: number, noun: string): string => `the ${count === 1 ? noun : some(count, noun)}`;
const atMost = (count: number): string => (count === 0 ? 'none' : `at most ${word(count)}`);
const list = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);
const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);
const places = (cells: readonly Coordinate[]): string => list(cells.map((cell) => `at ${place(cell)}`));
const cellsAt = (cells: readonly Coordinate[]): string => `the cell${cells.length === 1 ? '' : 's'} ${places(cells)}`;
const name = (clue: Clue): string => `the ${clue.digit || 'empty cell'} at ${place(clue)}`;

function known({ flagged, found }: Clue): string {
  const parts = [flagged > 0 && some(flagged, 'flagged mine'), found > 0 && `${some(found, 'mine')} just found`];
  return parts.filter(Boolean).join(' and ');
}

const needs = (clue: Clue): string =>
  known(clue) ? `needs ${some(clue.needs, 'more mine')} (it has ${known(clue)})` : `needs ${some(clue.needs, 'mine')}`;

const others = (count: number): string =>
  count === 1 ? 'its one other closed neighbour is' : `its ${word(count)} other closed neighbours are`;

const cellsAre = (count: number): string => (count === 1 ? 'cell is' : 'cells are');
const ROLES = {
  clue: 'Lit',
  striped: 'Striped',
  dotted: 'Dotted',
  safe: 'Safe',
  mine: 'Mine',
  guess: 'Guess',
  doubt: 'Ringed',
};

export default createCoachWording({
  space: ' ',
  odds,
  patterns: {
    'all-mines': 'All mines',
    'all-safe': 'All safe',
    '1-1': '1-1',
    '1-2': '1-2',
    overlap: 'Overlap',
    '1-2-1': '1-2-1',
    '1-2-2-1': '1-2-2-1',
    chain: 'Chain',
    count: 'Mine count',
    contradiction: 'Contradiction',
  },
  titles: { wrongFlag: 'A wrong flag', clashingFlags: 'Flags that clash', guess: 'A guess', start: 'The first move' },
  reduced: (pattern) => `Reduced ${pattern.toLowerCase()}`,
  titled: (title, text) => `${title}. ${text}`,
  highlightedAt: (role, cells) => `${ROLES[role]}: ${cells.map(place).join('; ')}.`,
  lookAt: (clues) => `Look at ${list(clues.map(name))}.`,
  lookAtMany: (count, first) => `Look at the ${word(count)} highlighted numbers, starting with ${name(first)}.`,
  lookAtTotal: 'Count how many mines are left to find.',
  lookForWrongFlag: 'One of your flags is wrong.',

  number({ clue, finding, cells: { length } }) {
    const subject = capital(name(clue));
    if (clue.digit === 0) return `${subject} touches no mine, so every cell around it is safe.`;
    if (finding === 'safe')
      return `${subject} already touches ${known(clue)} and can have no more, so ${others(length)} safe.`;
    const result = ['that cell is a mine', 'both are mines'][length - 1] ?? 'they are all mines';
    if (!known(clue)) return `${subject} touches only ${some(length, 'closed cell')}, so ${result}.`;
    return `${subject} ${needs(clue)} and touches only ${some(length, 'other closed cell')}, so ${result}.`;
  },
  shape: ({ shape, clues, cells }) =>
    `The numbers from ${place(clues[0])} to ${place(clues[clues.length - 1])} ${clues.some(known) ? 'reduce to' : 'make'} ${shape}, which puts mines ${places(cells)}.`,
  clash: ({ targets, clues: [clue] }) =>
    `The flags ${places(targets)} cannot all be right: ${clue ? `${name(clue)} ${needs(clue)}` : 'no layout of mines fits them all'}.`,
  plainMines: (mineCount) =>
    `Where a highlighted number touches only as many closed cells as it shows, those cells are mines. That finds ${some(mineCount, 'mine')}.`,
  link({ clue, shared, limit, mines, others: spare }, { incoming, next, striped }) {
    const cells = striped
      ? the(shared.length, 'striped cell')
      : `${the(shared.length, 'closed cell')} that it shares with ${name(next)}`;
    if (incoming !== undefined) {
      const subject = `${capital(name(clue))} touches those cells too, and ${needs(clue)}.`;
      if (limit === 'atMost')
        return `${subject} It gets at least ${word(incoming)} there, which leaves ${atMost(mines)} for ${cells}.`;
      return `${subject} It gets ${atMost(incoming)} there${spare > 0 ? ` and ${atMost(spare)} elsewhere` : ''}, so at least ${word(mines)} must be in ${cells}.`;
    }
    const subject = `${capital(name(clue))} ${needs(clue)}`;
    if (limit === 'atMost')
      return `${subject}, so ${atMost(mines)} of ${cells} can be ${mines === 1 ? 'a mine' : 'mines'}.`;
    if (spare === 0) return `${subject}, which must be ${mines === 1 ? 'in one of' : 'among'} ${cells}.`;
    return `${subject}. Outside ${cells} it has room for only ${word(spare)}, so at least ${word(mines)} must be inside.`;
  },
  chainEnd({ rule, clue, finding, cells: { length } }, mines, cellCount) {
    const those = rule === 'fork' ? 'both of those groups' : `${cellCount === 1 ? 'that cell' : 'those cells'} too`;
    const subject = `${capital(name(clue))} touches ${those}, and ${needs(clue)}.`;
    if (finding === 'safe') return `${subject} It gets all that it needs there, so ${others(length)} safe.`;
    return `${subject} It gets ${atMost(mines)} there, so ${others(length)} ${length === 1 ? 'a mine' : 'mines'}.`;
  },
  minesLeft(mineCount, minesLeft) {
    if (minesLeft === mineCount) return `The whole board has only ${some(mineCount, 'mine')}.`;
    if (minesLeft > 0) return `Of the board’s ${some(mineCount, 'mine')}, all but ${word(minesLeft)} are now known.`;
    const all = ['The board’s only mine is', 'Both of the board’s mines are'][mineCount - 1];
    return `${all ?? `All ${word(mineCount)} of the board’s mines are`} accounted for.`;
  },
  total({ clues, finding, cells: { length }, minesLeft }, striped) {
    const rest = `${the(length, 'other closed cell')} ${length === 1 ? 'is' : 'are'}`;
    const verdict = finding === 'safe' ? 'safe' : length === 1 ? 'a mine' : 'mines';
    if (clues.length === 0) {
      return finding === 'safe' ? `So ${rest} safe.` : `Only that many closed cells remain, so ${rest} ${verdict}.`;
    }
    const each = capital(list(clues.map((clue) => `${name(clue)} ${needs(clue)}`)));
    const apart = clues.length > 1 ? ' They share no closed cell, so their mines add up.' : '';
    const where = striped ? 'in the striped cells' : `beside ${clues.length > 1 ? 'them' : 'it'}`;
    if (finding === 'mine') return `${each}.${apart} That leaves ${word(length)} for elsewhere, so ${rest} ${verdict}.`;
    const all = ['the last mine', 'both remaining mines'][minesLeft - 1] ?? `all ${word(minesLeft)} remaining mines`;
    return `${each}.${apart} That puts ${all} ${where}, so ${rest} safe.`;
  },
  suppose: ({ cells, finding }) => `Suppose that ${cellsAt(cells)} were ${finding === 'safe' ? 'a mine' : 'safe'}.`,
  forced: ({ clue, finding, cells }) =>
    finding === 'safe'
      ? `Then ${name(clue)} would be satisfied, so ${cellsAt(cells)} would be safe.`
      : `Then ${name(clue)} would need ${cells.length === 1 ? 'a mine' : 'mines'} ${places(cells)}.`,
  failure({ failure, clues }) {
    switch (failure.kind) {
      case 'tooMany':
        return `But then ${name(failure.clue)} would touch too many mines.`;
      case 'tooFew':
        return `But then ${name(failure.clue)} would have too few cells left for its mines.`;
      case 'noFit':
        return `Then, however you satisfy the other highlighted numbers, ${name(failure.clue)} ends up with ${failure.gets ? { tooMany: 'too many', tooFew: 'too few' }[failure.gets] : 'the wrong number of'} mines.`;
      case 'overTotal':
        return `${clues.length > 0 ? 'Counting that one, satisfying the highlighted numbers' : 'That'} would take at least ${some(failure.mines, 'mine')}, which is too many.`;
      case 'underTotal':
        return `Then the highlighted numbers would leave room for at most ${some(failure.mines, 'mine')} in all the closed cells, which is too few.`;
      case 'missesTotal':
        return `Then no way of satisfying the highlighted numbers would come to exactly ${some(failure.minesLeft, 'mine')}.`;
    }
  },
  refuted: ({ finding }) => `So the cell must be ${finding === 'safe' ? 'safe' : 'a mine'}.`,
  countAsOpen: 'Count what is safe as open from here on.',
  action(kind, named, count) {
    const cells = named.length > 0 ? cellsAt(named) : `the ${word(count)} marked cells`;
    if (kind === 'clashingFlags') return 'Take them off until you can prove one.';
    if (kind !== 'wrongFlag') return `${kind === 'safe' ? 'Open' : 'Flag'} ${cells}.`;
    return count === 1 ? `Take the flag off ${cells}, and open it.` : `Take the flags off ${cells}, and open them.`;
  },

  firstMove: ({ cell, risk }) =>
    risk === 0
      ? `Start at ${place(cell)}, which is safe.`
      : `Nothing is open yet, so there is nothing to work out. Try ${place(cell)}: on a newly dealt board the first cell is always safe.`,
  guess: ({ cell, risk, exact, assumed }) =>
    `${exact || assumed ? 'No cell is certain to be safe, so you have to guess.' : 'No safe cell was found, and this board is too tangled to count exactly.'} The best guess is ${place(cell)}, where the chance of a mine is ${odds(risk, exact)}.`,
  notSafest: ({ lowestRisk, exact }) =>
    `Elsewhere it is as low as ${odds(lowestRisk, exact)}, but a guess that reveals more, or that cannot be avoided anyway, is better taken first.`,

  verdicts: {
    mark: 'Mark',
    first: 'First move',
    safe: 'Proven safe',
    forced: 'Forced guess',
    needless: 'Needless guess',
    mine: 'Provable mine',
  },
  plainEntries: {
    mark: 'Marks are not judged.',
    first: 'The first move, with nothing to go on.',
    safe: 'Proven safe.',
  },
  riskyEntry({ verdict, kind, risk, exact }) {
    if (verdict !== 'mine') return `A ${verdict} guess: the chance of a mine was ${odds(risk, exact)}.`;
    return kind === 'chord' ? 'This chord was certain to hit a mine.' : 'This cell was provably a mine.';
  },
  poorGuess: (chance) => `A poor guess: the chance of a mine was ${chance}.`,
  wasBestGuess: 'It was the best guess.',
  bestGuessWas: ({ cell, risk, exact }) => `The coach’s guess was ${place(cell)}, at ${odds(risk, exact)}.`,
  safeWas: (cell) => `The cell at ${place(cell)} was provably safe.`,
  fatal: 'It hit one.',
  counts: ({ safe, forced, needless, mine }) =>
    `Proven safe: ${safe}. Forced guesses: ${forced}. Needless guesses: ${needless}. Provable mines: ${mine}.`,
  noGuesses: 'No guess was taken.',
  survival: (chance) => `The chance of surviving all the guesses taken was ${chance}.`,
  estimatedMoveCount: (moveCount) =>
    `The game was too large to judge in full. Moves judged by single numbers alone: ${numbers.number(moveCount)}.`,
  losses: {
    skippedStart: ({ better }) => `Lost on the first move, though the marked start, at ${place(better)}, was safe.`,
    wrongFlag({ flags, flagsClash, odds }) {
      if (flagsClash)
        return `Lost to a chord that was certain to fail: the flags ${places(flags)} could not all be right.`;
      if (flags.length > 0) return `Lost to a chord that trusted a provably wrong flag, at ${place(flags[0])}.`;
      return `Lost to a chord that trusted a wrong flag: its chance of a mine was ${odds}.`;
    },
    missedMine: ({ move }) => `Lost on a mine that could have been worked out, at ${place(move)}.`,
    needlessGuess: ({ better }) => `Lost to a needless guess, when the cell at ${place(better)} was provably safe.`,
    poorGuess: ({ odds, better, betterOdds }) =>
      `Lost to a poor guess: the chance of a mine was ${odds}, and only ${betterOdds} at ${place(better)}.`,
    luck: ({ odds }) => `Bad luck: a guess was forced, and the chance of a mine was ${odds}.`,
  },

  slides: {
    lookAt: (count) => `Look at the lit ${count === 1 ? 'number' : 'numbers'}.`,
    clue({ digit, needs: left }) {
      if (left === 0)
        return digit === 0
          ? 'This empty cell touches no mine.'
          : `This ${digit} has ${digit === 1 ? 'its mine' : 'all its mines'}.`;
      if (left === digit) return `This ${digit} needs ${some(left, 'mine')}.`;
      return `This ${digit} already has ${some(digit - left, 'mine')}, so it counts as a ${left}.`;
    },
    number: ({ finding, cells: { length } }) =>
      finding === 'safe'
        ? `So its other ${cellsAre(length)} safe.`
        : `It has only ${some(length, 'closed cell')} left, so ${length === 1 ? 'that is a mine' : 'they are mines'}.`,
    plainMines: 'Each lit number touches only as many closed cells as it needs, so those are mines.',
    reducedShape: 'Read each number less the mines known beside it.',
    shapes: {
      '1-2-1': 'Two mines side by side at the 2 would overfill a 1, so the mines lie opposite the 1s.',
      '1-2-2-1': 'Each 1 allows its 2 only one mine in the cells that they share, so the mines lie opposite the 2s.',
    },
    link({ limit, mines, others: spare, shared: { length } }, incoming) {
      const striped = `the striped ${length === 1 ? 'cell holds' : 'cells hold'}`;
      if (limit === 'atMost')
        return `${incoming === undefined ? 'So' : `It gets at least ${word(incoming)} on the dots, so`} ${striped} ${atMost(mines)}.`;
      if (incoming === undefined && spare === 0) return `So ${striped} ${word(mines)}.`;
      return `It can get ${atMost((incoming ?? 0) + spare)} elsewhere, so ${striped} at least ${word(mines)}.`;
    },
    chainEnd: ({ finding, cells: { length } }, mines) =>
      finding === 'safe'
        ? `It gets that from the stripes, so its other ${cellsAre(length)} safe.`
        : `It gets ${atMost(mines)} from the stripes, so its other ${cellsAre(length)} ${length === 1 ? 'a mine' : 'mines'}.`,
    total({ clues, finding, cells: { length } }) {
      const rest = `the other closed ${cellsAre(length)} ${finding === 'safe' ? 'safe' : length === 1 ? 'a mine' : 'mines'}`;
      if (clues.length === 0) return `So ${rest}.`;
      const needed = clues.reduce((sum, clue) => sum + clue.needs, 0);
      return `The striped cells hold ${word(needed)} for the lit ${clues.length === 1 ? 'number' : 'numbers'}, so ${rest}.`;
    },
    suppose: ({ finding }) => `Suppose that the ringed cell were ${finding === 'safe' ? 'a mine' : 'safe'}.`,
    forced: ({ clue, finding }) =>
      finding === 'safe'
        ? `Then this ${clue.digit} would be full, and its dotted cells safe.`
        : `Then this ${clue.digit} would need its striped cells as mines.`,
    failures: {
      tooMany: 'But then the lit number would touch too many mines.',
      tooFew: 'But then the lit number would have no room for its mines.',
      noFit: 'But then the lit numbers could not all be right.',
    },
    action(kind, count) {
      const them = count === 1 ? 'it' : 'them';
      return kind === 'wrongFlag'
        ? `Take the ${count === 1 ? 'flag' : 'flags'} off, and open ${them}.`
        : `${kind === 'safe' ? 'Open' : 'Flag'} ${them}.`;
    },
    clash: ({ clues, targets: { length } }) =>
      `${clues.length > 0 ? 'So' : 'No layout of mines fits them, so'} the ringed flags cannot ${length === 2 ? 'both' : 'all'} be right. Take them off until you can prove one.`,
    firstMove: ({ risk }) =>
      risk === 0
        ? 'Start at the marked cell, which is safe.'
        : 'There is nothing to work out yet. Try the marked cell: on a newly dealt board the first cell is always safe.',
    guess: ({ risk, exact, assumed }) =>
      `${exact || assumed ? 'No cell is certain to be safe.' : 'No safe cell was found, and this board is too tangled to count exactly.'} The marked cell is the best guess: the chance of a mine is ${odds(risk, exact)}.`,
    unflag: 'Take the flag off first.',
  },
});
