import type { Impossibility } from '../../coach/impossibility.ts';

/** The position editor, and what is said of a set-up position there and in a terminal. */
const english = {
  title: 'Position editor',
  brush: 'Brush',
  signs: { closed: 'Closed', flag: 'Flag', empty: 'Empty' },
  howTo: 'Pick a brush and paint, or type digits, # and F. A right click flags. You can also paste a board as text.',
  rows: 'Rows',
  columns: 'Columns',
  mines: 'Mines',
  unknown: 'unknown',
  openEdges: 'The board goes on at the',
  edges: { top: 'top', right: 'right', bottom: 'bottom', left: 'left' },
  undo: 'Undo',
  redo: 'Redo',
  clear: 'Clear',
  fromGame: 'From my game',
  play: 'Play from here',
  noGame: 'No game can be made of this: it needs a mine, a safe cell left to open, and a position that can be counted.',
  copy: { label: 'Copy', link: 'Link', text: 'Text', picture: 'Picture' },
  copied: 'Copied.',
  notPosition: 'That is a whole board or a replay, not a position. Close the editor to open it.',
  nothingLeft: 'Nothing is left to open.',
  assumption: (density: string): string =>
    `The mine total is not known, so the chances are estimates that take ${density} of the cells to be mines. What is shown as certain is proven.`,
  impossible(found: Impossibility): string {
    switch (found.kind) {
      case 'noRoom':
        return `Impossible: the lit ${found.digit} has too few closed neighbours (${found.room}).`;
      case 'clash':
        return 'Impossible: the lit numbers cannot all be right. Any mines that satisfy the others give one of them too many or too few.';
      case 'overTotal':
        return `Impossible: the lit numbers need at least ${found.mines} mines, and the total is ${found.mineCount}.`;
      case 'underTotal':
        return `Impossible: the total is ${found.mineCount}, and the closed cells can hold only ${found.mines}.`;
      case 'missesTotal':
        return `Impossible: no way of satisfying the lit numbers comes to a total of ${found.mineCount}.`;
      case 'tangled':
        return 'Impossible: no layout of mines fits, and the position is too tangled to say where.';
    }
  },
};

export type EditorWording = typeof english;
export default english;
