import { MinesweeperController } from '../controller/MinesweeperController.ts';
import type { PlayerActions } from '../controller/PlayerActions.ts';
import { GameRecorder } from '../history/GameRecorder.ts';
import type { SavedGame } from '../history/savedGame.ts';
import type { Coordinate, MineLayout } from '../model/layout.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { CLOSED, type Fragment } from '../solver/position.ts';

export interface Practice {
  readonly model: MinesweeperModel;
  readonly actions: PlayerActions;
  readonly recorder: GameRecorder;
  /** The game so far. It has no id until a player continues it. */
  readonly game: SavedGame;
}

/** A separate model, controller and recorder on which a file's moves are made, so that no reader repeats the rules. */
export function startPractice(layout: MineLayout, { questionMarks = true, now = (): number => 0 } = {}): Practice {
  const model = new MinesweeperModel({ questionMarks });
  model.loadLayout(layout);
  const recorder = new GameRecorder(model, { now, newId: () => '' });
  return {
    model,
    recorder,
    actions: recorder.countClicks(new MinesweeperController(model)),
    get game() {
      return { ...recorder.game, id: undefined, origin: undefined };
    },
  };
}

/** A game on these mines, played up to the position. Undefined if the mines do not match its total and its digits. */
export function gameAt(position: Fragment, mines: readonly Coordinate[]): SavedGame | undefined {
  const { rowCount, columnCount, mineCount = mines.length, cells, flags = [] } = position;
  if (mines.length !== mineCount || mineCount === 0 || mineCount === cells.length) return undefined;
  const practice = startPractice({ rowCount, columnCount, mines }, { questionMarks: false });
  const { model, actions } = practice;
  const digitAt = ({ row, column }: Coordinate): number => cells[row * columnCount + column];
  const all = model.getRows().flat();
  const opened = all.filter((cell) => digitAt(cell) !== CLOSED);
  // Opening a zero opens its neighbours, so those that must stay closed are flagged until the rest are open.
  const keptClosed = all.filter(
    (cell) => digitAt(cell) === CLOSED && model.getCellNeighbours(cell.row, cell.column).some((n) => digitAt(n) === 0),
  );
  if (keptClosed.some((cell) => cell.mined)) return undefined;

  const mark = ({ row, column }: Coordinate): void => actions.onRightClick(row, column);
  flags.forEach(mark);
  // A second mark would lift a flag that is already there.
  const guards = keptClosed.filter((cell) => cell.state === 'closed');
  guards.forEach(mark);
  for (const cell of opened) if (cell.state !== 'opened') actions.onOpen(cell.row, cell.column);
  guards.forEach(mark);
  return all.every((cell) => digitAt(cell) === (cell.state === 'opened' ? cell.counter : CLOSED))
    ? practice.game
    : undefined;
}
