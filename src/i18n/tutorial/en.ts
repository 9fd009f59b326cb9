/** The tutorial. Each lesson has its task, a tip for after a mistake, and what to take away from it. */
const english = {
  title: 'Learn to play',
  progress: (lesson: number, count: number): string => `Lesson ${lesson} of ${count}`,
  lessons: {
    numbers: {
      title: 'Numbers',
      task: 'A number counts the mines in the cells that touch it, corners included. The framed 1 gives away the only mine: open the other three closed cells.',
      tip: 'The framed 1 touches just one closed cell, so that is the mine.',
      done: 'Well done! Open every cell that has no mine, and you win.',
    },
    flags: {
      title: 'Flags',
      task: 'The framed 2 touches only two closed cells, so both are mines. Flag them, and the mine beside the framed 1.',
      tip: 'Flag only the closed cells that touch a framed number.',
      done: 'All three! A flag is your reminder, and keeps its cell from being opened by accident.',
    },
    safeCells: {
      title: 'Safe cells',
      task: 'The framed 1 already has its mine, under the flag, so its other neighbours are safe. Open them, then do the same for each 1 by the flag.',
      tip: 'A closed cell is safe if it touches a 1 that touches the flag.',
      done: 'That is most of the game: find a mine, then open what it makes safe.',
    },
    chords: {
      title: 'Chords',
      task: 'When a number has all its flags, one move opens the rest around it: a chord. Chord the framed 1, then flag the other mine and chord again.',
      tip: 'The other mine is by the 1 in the bottom row.',
      done: 'Much quicker! But a chord trusts your flags: with a wrong one, it opens a mine.',
    },
    pattern: {
      title: 'The 1-2-1 pattern',
      task: 'When 1-2-1 lies along closed cells, the mines face the 1s, and the cell that faces the 2 is safe. Use that to clear the board.',
      tip: 'The 2 needs two mines, and side by side they would be too many for a 1.',
      done: 'You are ready! Your first cell in a new game is always safe, and Hint helps when you are stuck.',
    },
  },
  mistakes: {
    mine: 'A mine! Here it does no harm.',
    safe: 'No mine there, so it needs no flag.',
    notFlag: 'This time open nothing: just place flags.',
    notChord: 'That cell is safe, but let a chord open it.',
    flagCount: 'That number still lacks a flag.',
  },
  mouse: {
    open: 'Click a cell to open it.',
    mark: 'Right-click a cell to flag it.',
    chord: 'Click the number itself to chord.',
  },
  touch: {
    open: 'Tap a cell to open it.',
    mark: 'Touch and hold a cell to flag it.',
    chord: 'Tap the number itself to chord.',
  },
  keys: (key: string): string => `Or move with the arrow keys, and press ${key}.`,
  clues: (places: string): string => `Framed: ${places}.`,
  again: 'Start over',
  skip: 'Skip',
  next: 'Next',
  play: 'Play',
};

export type TutorialWording = typeof english;
export default english;
