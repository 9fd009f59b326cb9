import type { PlayerActions } from '../controller/PlayerActions.ts';
import type { Coordinate } from '../model/layout.ts';
import type { ReadonlyModel, VisibleCell } from '../model/ReadonlyModel.ts';

export type MouseButton = 'left' | 'middle' | 'right';

interface Modifiers {
  readonly shift?: boolean;
  readonly control?: boolean;
}

type Cells = Pick<ReadonlyModel, 'getCell' | 'getCellNeighbours'>;
type CellActions = Pick<PlayerActions, 'onLeftClick' | 'onRightClick' | 'onOpen' | 'onChord'>;

/**
 * Turns presses and releases into the player's actions, one for each click, as the programs that experts use do. It
 * uses no DOM, so replay files are read through it too. A coordinate that is no cell means "off the board".
 */
export class MouseButtons {
  /** Whether a left click on a number chords. Speed players turn it off, to slide from numbers onto closed cells. */
  easyChording = true;
  readonly #board: Cells;
  readonly #actions: CellActions;
  readonly #held = new Set<MouseButton>();
  /** What releasing the left button will do if no other button is held. */
  #leftReleaseAction: 'open' | 'chord' | undefined;
  /** A right press that marked nothing. It is a wasted click, unless it turns out to be half of a chord. */
  #pendingRightClick: Coordinate | undefined;

  constructor(board: Cells, actions: CellActions) {
    this.#board = board;
    this.#actions = actions;
  }

  press(button: MouseButton, at: Coordinate, { shift, control }: Modifiers = {}): void {
    const cell = this.#board.getCell(at.row, at.column);
    if (button === 'left' && control) {
      this.#act('onRightClick', at);
      return;
    }
    this.#held.add(button);
    if (button === 'left') {
      const onNumber = cell?.state === 'opened' && cell.counter > 0;
      this.#leftReleaseAction = shift || (this.easyChording && onNumber) ? 'chord' : 'open';
    } else if (button === 'right' && !this.#held.has('left')) {
      const canMark = cell !== undefined && cell.state !== 'opened';
      this.#pendingRightClick = canMark ? undefined : at;
      if (canMark) this.#act('onRightClick', at);
    }
  }

  release(button: MouseButton, at: Coordinate, { shift }: Modifiers = {}): void {
    if (!this.#held.has(button)) return;
    this.#held.delete(button);
    if (button === 'middle') {
      this.#act('onChord', at);
      return;
    }
    const action = this.#leftReleaseAction;
    const pendingRight = this.#pendingRightClick;
    this.#leftReleaseAction = undefined;
    this.#pendingRightClick = undefined;
    if (this.#held.has(button === 'left' ? 'right' : 'left')) this.#act('onChord', at);
    else if (button === 'left' && action) {
      if (shift || action === 'chord') this.#act('onChord', at);
      else this.#act(this.easyChording ? 'onLeftClick' : 'onOpen', at);
    } else if (button === 'right' && pendingRight && this.#board.getCell(at.row, at.column)) {
      this.#actions.onRightClick(pendingRight.row, pendingRight.column);
    }
  }

  /** Forgets the held buttons, for when their release events may never arrive. */
  reset(): void {
    this.#held.clear();
    this.#leftReleaseAction = undefined;
    this.#pendingRightClick = undefined;
  }

  /** The cells that should look pressed while the pointer is here. */
  pressedCells({ row, column }: Coordinate): VisibleCell[] {
    const cell = this.#board.getCell(row, column);
    const chording = this.#held.has('middle') || (this.#held.has('left') && this.#held.has('right'));
    if (!cell || !(chording || this.#leftReleaseAction)) return [];
    const onNumber = cell.state === 'opened' && (this.easyChording || this.#leftReleaseAction === 'chord');
    const around = chording || onNumber ? this.#board.getCellNeighbours(row, column) : [];
    const centre = chording || this.#leftReleaseAction === 'open' ? [cell] : [];
    return [...centre, ...around].filter(({ state }) => state === 'closed' || state === 'questioned');
  }

  #act(action: keyof CellActions, { row, column }: Coordinate): void {
    if (this.#board.getCell(row, column)) this.#actions[action](row, column);
  }
}
