// A strict program against the installed package. It names every public type, so none can go unnoticed.
import {
  answerCommand,
  type BoardWording,
  type CellLook,
  type CellState,
  ConsoleView,
  type Coordinate,
  type GameSettings,
  type GameStatus,
  LEVELS,
  type Level,
  type MineLayout,
  MinesweeperCell,
  MinesweeperController,
  MinesweeperModel,
  MinesweeperView,
  type ModelChange,
  type Move,
  type PlayerActions,
  parseCommand,
  type ReadonlyModel,
  type Refusal,
  SettingsError,
  type TypedCommand,
  type View,
  type VisibleCell,
} from 'minesweeper-mvc';
import { CascadeModel } from 'minesweeper-mvc/cascade';
import {
  type Advice,
  type CoachWording,
  coachWording,
  type Highlight,
  type Hint,
  type HintStage,
  highlightsOf,
  hintFor,
  type Language,
  type Review,
  type ReviewEntry,
  type ReviewReport,
  reviewGame,
  withoutStripes,
} from 'minesweeper-mvc/coach';
import {
  type Content,
  type Ending,
  FormatError,
  linkTo,
  readContent,
  readLink,
  type SavedGame,
  writeContent,
} from 'minesweeper-mvc/formats';
import {
  type Board,
  type BoardHistory,
  type CoachState,
  FileStore,
  type GameResult,
  type History,
  levelOf,
  type Options,
  openSession,
  type PastGame,
  type PositionViewer,
  type Published,
  type ReplayViewer,
  type Session,
  type SessionOptions,
  type SessionState,
  type Solver,
  type Store,
  threadSolver,
} from 'minesweeper-mvc/session';
import {
  type Analysis,
  analyse,
  chooseMoves,
  generateNoGuess,
  type NoGuessRequest,
  type Position,
} from 'minesweeper-mvc/solver';
import { type ViewUnderTest, viewContract } from 'minesweeper-mvc/testing';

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

const typed: TypedCommand = parseCommand('new expert');
const level: Level | undefined = typed.kind === 'new' ? levelOf({ ...LEVELS.beginner, ...typed.settings }) : undefined;
const move: Move = { kind: 'open', ...start };
const refusal: Refusal | undefined = model.refusal(move);
console.log('root:', level, refusal);
answerCommand(typed, { model, actions: new MinesweeperController(model) }) satisfies string | undefined;

const store: Store = new FileStore('saved');
const solver: Solver = threadSolver();
const options: Partial<Options> = { questionMarks: false };
const language: Language = 'en';
const session: Session = await openSession({ store, solver, options, language } satisfies SessionOptions);
const published: Published<SessionState> = session;
const mines = [0, 2].map((column) => ({ row: 0, column }));
session.playLayout({ rowCount: 1, columnCount: 5, mines }, { row: 0, column: 1 });

session.coach.showHint();
await session.settled();
const coach: CoachState = published.getState().coach;
const hint: Hint | undefined = coach.hint && withoutStripes(coach.hint);
const stage: HintStage | undefined = coach.stage;
const lit: Highlight[] = hint ? highlightsOf(hint, stage) : [];
const sentences: CoachWording = coachWording(language);
console.log('coach:', hintFor(session.model)?.kind, lit[0]?.role, hint && sentences.explain(hint).at(-1));

const advice: Advice | null = await session.hint();
for (const { row, column } of advice?.cells ?? []) session.actions.onOpen(row, column);
await session.settled();
const result: GameResult | undefined = published.getState().result;
const { boards, recent }: History = await session.history();
const [board, past]: [BoardHistory, PastGame] = [boards[0], recent[0]];
console.log('session:', result?.outcome, (board satisfies Board).kind, past.ranked);

const game: SavedGame = session.shareGame();
const content: Content = readContent(writeContent({ kind: 'game', game }, 'json' satisfies Ending));
const viewer: ReplayViewer | PositionViewer | undefined = await session.open(content);
console.log('formats:', viewer?.kind, readLink(linkTo(game))?.layout.mines.length);

await session.settled();
const review: Review | undefined = viewer?.kind === 'replay' ? viewer.getState().review : undefined;
const entry: ReviewEntry | undefined = review?.entries[0];
const report: ReviewReport = reviewGame(game);
console.log('review:', report.outcome, entry?.verdict);
viewer?.close();

const blank: ViewUnderTest = { picture: () => '', text: () => '', dispose() {} };
await viewContract(() => blank)[0]
  .run()
  .catch((error: Error) => console.log('testing:', error.name));

// The clock is running and the solver has a thread. The program must end all the same.
session.playLayout({ rowCount: 1, columnCount: 5, mines }, { row: 0, column: 1 });
await session.close();

export function causeOf(error: unknown): string | undefined {
  if (error instanceof SettingsError) return error.field;
  return error instanceof FormatError ? error.code : undefined;
}

export function show(parent: HTMLElement): View {
  // @ts-expect-error: a view's model must not tell of the mines
  visible.getCell(0, 0)?.mined;
  return new MinesweeperView(model, controller, parent, { wording });
}
