/// <reference lib="dom" preserve="true" />
export { MinesweeperController } from './controller/MinesweeperController.ts';
export type { PlayerActions } from './controller/PlayerActions.ts';
export { parseCommand, type TypedCommand } from './controller/parseCommand.ts';
export type { Coordinate, MineLayout } from './model/layout.ts';
export { type CellState, MinesweeperCell } from './model/MinesweeperCell.ts';
export { MinesweeperModel } from './model/MinesweeperModel.ts';
export type {
  CellLook,
  GameStatus,
  Loss,
  ModelChange,
  Move,
  ReadonlyModel,
  Refusal,
  VisibleCell,
} from './model/ReadonlyModel.ts';
export { type GameSettings, LEVELS, type Level, SettingsError } from './model/settings.ts';
export { answerCommand } from './view/answerCommand.ts';
export { ConsoleView } from './view/ConsoleView.ts';
export { MinesweeperView } from './view/MinesweeperView.ts';
export type { BoardWording, View } from './view/View.ts';
