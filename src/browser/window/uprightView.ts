import type { BoardWording } from '../../i18n/board/en.ts';
import { moveCells } from '../../model/moveCells.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import { MinesweeperView } from '../../view/MinesweeperView.ts';

/** A board whose cells can be this many pixels wide is left as it lies. */
const ROOMY_CELL = 36;

type ViewArguments = Required<ConstructorParameters<typeof MinesweeperView>>;

const isTooWide: ButtonGrid['turns'] = ({ rowCount, columnCount }) =>
  columnCount > rowCount && innerHeight > innerWidth && columnCount * ROOMY_CELL > innerWidth;

/** A view that turns a wide board upright in a tall window, and names each cell by where it is seen. */
export function uprightView(
  model: ViewArguments[0],
  actions: ViewArguments[1],
  parent: HTMLElement,
  { wording: board, ...options }: ViewArguments[3] & { wording: BoardWording },
): MinesweeperView {
  let grid: ButtonGrid | undefined;
  const wording: BoardWording = {
    ...board,
    place: (cell) => board.place(grid?.asSeen(cell) ?? cell),
    lost: (loss) => board.lost(grid ? allAsSeen(grid, loss) : loss),
  };
  const view = new MinesweeperView(model, actions, parent, { ...options, wording });
  grid = Object.assign(view.grid, { turns: isTooWide });
  if (isTooWide(model)) view.syncWithModel();
  return view;
}

/** A copy of plain data, such as a hint, with each cell in it where it is seen. */
export function allAsSeen<Data>(grid: ButtonGrid, data: Data): Data {
  return grid.isTurned ? moveCells(data, (cell) => grid.asSeen(cell)) : data;
}
