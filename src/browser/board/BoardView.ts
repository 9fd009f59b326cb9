import { moveCells } from '../../coach/advice.ts';
import type { PlayerActions } from '../../controller/PlayerActions.ts';
import type { BoardWording } from '../../i18n/board/en.ts';
import type { Published } from '../../session/parts/Publisher.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import type { InputBinding } from '../../view/bindClicks.ts';
import { element, setText } from '../../view/dom.ts';
import { MinesweeperView } from '../../view/MinesweeperView.ts';
import { readout } from '../widgets/controls.ts';
import type { GameWindow } from '../widgets/GameWindow.ts';
import { addScrollCues } from './scrollCues.ts';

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

/** The same view as the game's, on a second model. Without `input` it is only there to be looked at. */
export function showBoard(
  ui: GameWindow,
  { model, close }: Pick<Published<unknown>, 'model'> & { close(): void },
  readouts: HTMLElement[] = [],
  input?: { actions: PlayerActions; bindInput: InputBinding },
): { stage: HTMLElement; grid: ButtonGrid; close(): void } {
  const stage = element('div', { class: 'stage' });
  const mines = readout(ui.board.minesLeft, 'mines');
  const view = uprightView(model, input?.actions ?? ui.session.actions, stage, {
    wording: ui.board,
    bindInput: input?.bindInput ?? (() => () => {}),
    createPanel: () => ({
      element: element('div', { class: 'readouts' }, mines.element, ...readouts),
      sync: () => setText(mines.value, String(model.minesLeft)),
    }),
  });
  const stopCues = addScrollCues(view.grid.element);
  return {
    stage,
    grid: view.grid,
    close() {
      stopCues();
      view.dispose();
      close();
    },
  };
}
