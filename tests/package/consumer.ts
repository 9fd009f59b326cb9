// A strict program against the installed package. It names every public type, so none can go unnoticed.
import {
  type BoardWording,
  type CellLook,
  type CellState,
  ConsoleView,
  type Coordinate,
  type GameSettings,
  type GameStatus,
  type MineLayout,
  MinesweeperCell,
  MinesweeperController,
  MinesweeperModel,
  MinesweeperView,
  type ModelChange,
  type PlayerActions,
  type ReadonlyModel,
  type View,
  type VisibleCell,
} from 'minesweeper-mvc';
import { CascadeModel } from 'minesweeper-mvc/cascade';
import {
  type Analysis,
  analyse,
  chooseMoves,
  generateNoGuess,
  type NoGuessRequest,
  type Position,
} from 'minesweeper-mvc/solver';

const settings = { rowCount: 9, columnCount: 9, mineCount: 10 } satisfies GameSettings;
const start: Coordinate = { row: 4, column: 4 };
const request: NoGuessRequest = { ...settings, start, seed: 1 };
const layout: MineLayout | undefined = generateNoGuess(request);

const model = new MinesweeperModel({ random: Math.random });
const controller: PlayerActions = new MinesweeperController(model);
const visible: ReadonlyModel = model;
if (layout) model.loadLayout(layout);
model.subscribe((change: ModelChange) => change.kind);
controller.onLeftClick(start.row, start.column);

while (model.status === 'playing') {
  const digitOf = (cell: VisibleCell): number => (cell.state === 'opened' ? cell.counter : -1);
  const position: Position = { ...settings, cells: visible.getRows().flat().map(digitOf) };
  const analysis: Analysis = analyse(position);
  for (const { row, column } of analysis.exact ? chooseMoves(position) : []) controller.onOpen(row, column);
}

const wording: Partial<BoardWording> = { won: 'Cleared.' };
const view: View = new ConsoleView(model, (text) => console.log(text), { wording });
view.dispose();
const seen: [GameStatus, CellLook, CellState] = [
  model.status,
  visible.getCellLook(4, 4),
  new MinesweeperCell(0, 0).state,
];
console.log(...seen, new CascadeModel().rowCount);

export function show(parent: HTMLElement): View {
  // @ts-expect-error: a view's model must not tell of the mines
  visible.getCell(0, 0)?.mined;
  return new MinesweeperView(model, controller, parent, { wording });
}
