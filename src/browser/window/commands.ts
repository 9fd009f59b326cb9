import { levelOf } from '../../history/results.ts';
import { LEVELS, type Level } from '../../model/settings.ts';
import { letterOf } from '../../view/dom.ts';
import { type GameWindow, onDemand } from '../widgets/GameWindow.ts';
import type { LAZY_COMMANDS } from './lazyCommands.ts';
import { cellSizeOf, zoomedSize } from './zoom.ts';

const ZOOM_STEP = 4;

export type CommandName = keyof ReturnType<typeof createCommands>;
export type WindowCommands = Record<CommandName, WindowCommand>;

/** All that the player can ask of the window by a key or a button. The menus and the list of keys are made from this. */
export function createCommands(ui: GameWindow, focusMenus: () => void) {
  const { session, notices, wording } = ui;
  const { model, actions, coach, getState, setOptions } = session;
  const command = (run: () => unknown, keys?: string[], more?: Partial<WindowCommand>): WindowCommand => {
    return { run, keys, ...more };
  };
  // Asked for once: two requests for one module may be answered in either order, and keys must keep theirs.
  let loading: Promise<typeof import('./lazyCommands.ts')> | undefined;
  const lazy = (name: keyof typeof LAZY_COMMANDS, keys?: string[], more?: Partial<WindowCommand>): WindowCommand =>
    command(
      () => {
        loading ??= import('./lazyCommands.ts');
        return onDemand(ui, loading, (part) => part.LAZY_COMMANDS[name](ui, all));
      },
      keys,
      more,
    );
  const inView = { isEnabled: () => !getState().paused && !getState().waiting };
  const inPlay = { isEnabled: () => inView.isEnabled() && !model.hasEnded() };

  function zoom(step: number): void {
    setOptions({ cellSize: zoomedSize(cellSizeOf(ui.grid), step) });
  }

  async function goBack(): Promise<void> {
    if (!(await session.goBack())) notices.show('undo', { text: wording.noPrevious });
  }

  function playDaily(): Promise<void> {
    const slow = setTimeout(() => notices.show('solver', { text: wording.dealingDaily }), 300);
    const say = (text?: string): void => {
      clearTimeout(slow);
      if (text) notices.show('solver', { text });
      else notices.hide('solver');
    };
    return session.playDaily().then(
      () => say(),
      () => say(wording.solverStopped),
    );
  }

  const showsOdds = (): boolean => getState().coach.showsOdds;
  const onBoard = () => (getState().origin.day ? 'daily' : (levelOf(model) ?? 'custom'));
  const board = (name: ReturnType<typeof onBoard>) => ({ exclusive: true, isChecked: () => onBoard() === name });
  const level = (name: Level, key: string): WindowCommand =>
    command(() => actions.startNewGame(LEVELS[name]), [key], board(name));

  const all = {
    neighbours: lazy('neighbours', ['S'], inView),
    jump: lazy('jump', ['J'], inView),
    newGame: command(() => actions.startNewGame(), ['F2', 'N']),
    retry: command(actions.retry, ['R']),
    pause: command(() => session.setPaused(!getState().paused), ['P'], {
      isChecked: () => getState().paused,
      isEnabled: () => model.status === 'playing',
    }),
    previous: command(goBack, ['U']),
    unfinished: lazy('unfinished', ['C']),
    beginner: level('beginner', '1'),
    intermediate: level('intermediate', '2'),
    expert: level('expert', '3'),
    custom: lazy('custom', undefined, board('custom')),
    daily: command(playDaily, undefined, board('daily')),
    noGuess: toggle(ui, 'noGuess'),
    records: lazy('records', ['B']),
    progress: lazy('progress', ['G']),
    library: lazy('library', ['L']),
    open: lazy('open', ['Ctrl+O']),
    saveAs: lazy('saveAs', ['Ctrl+S']),
    tutorial: lazy('tutorial'),
    drills: lazy('drills', ['D']),
    rules: lazy('rules', ['?', 'F1']),
    hint: command(coach.showHint, ['H'], inPlay),
    odds: command(() => coach.showOdds(!showsOdds()), ['M'], { ...inPlay, isChecked: showsOdds }),
    editor: lazy('editor', ['E']),
    watchSolver: command(() => coach.watch('stepping'), ['W'], inPlay),
    larger: command(() => zoom(ZOOM_STEP), ['+', '=']),
    smaller: command(() => zoom(-ZOOM_STEP), ['-']),
    fit: command(() => setOptions({ cellSize: undefined }), ['0'], { isChecked: () => !getState().options.cellSize }),
    menus: command(focusMenus, ['F10']),
  };
  return all;
}

export function toggle(
  { session, notices, wording }: GameWindow,
  name: 'questionMarks' | 'safeNeighbours' | 'easyChording' | 'noGuess',
): WindowCommand {
  const isChecked = (): boolean => session.getState().options[name];
  function run(): void {
    session.setOptions({ [name]: !isChecked() });
    const isAboutDealing = name === 'noGuess' || name === 'safeNeighbours';
    if (isAboutDealing && session.model.minesAreLaid) notices.show('option', { text: wording.fromNextGame });
  }
  return { isChecked, run };
}

export interface WindowCommand {
  /** The first is shown in the menu. Letters are in upper case, as in `N`, `F2` and `Ctrl+O`. */
  readonly keys?: readonly string[];
  /** One of its group is checked at a time. */
  readonly exclusive?: boolean;
  isChecked?(): boolean;
  isEnabled?(): boolean;
  run(): unknown;
}

/** Runs the command that a key press names, if any. */
export function runShortcut(event: KeyboardEvent, commands: Record<string, WindowCommand>): void {
  const isTyping = event.target instanceof Element && event.target.closest('input, select, textarea');
  if (isTyping || event.repeat || event.altKey) return;
  const name = nameOf(event);
  const command = Object.values(commands).find(({ keys }) => keys?.includes(name));
  if (!command) return;
  event.preventDefault();
  runIfEnabled(command);
}

export function runIfEnabled(command: WindowCommand): void {
  if (command.isEnabled?.() ?? true) command.run();
}

function nameOf({ key, code, ctrlKey, metaKey }: KeyboardEvent): string {
  const letter = letterOf({ key, code, ctrlKey: false, metaKey: false, altKey: false });
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${letter?.toUpperCase() ?? key}`;
}
