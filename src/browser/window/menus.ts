import { levelOf } from '../../history/results.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import { LEVELS, type Level } from '../../model/settings.ts';
import type { Options } from '../../storage/options.ts';
import { type GameWindow, onDemand } from './GameWindow.ts';
import type { LAZY_COMMANDS } from './lazyCommands.ts';
import type { Menu, MenuItem } from './MenuBar.ts';
import { cellSizeOf, zoomedSize } from './zoom.ts';

const ZOOM_STEP = 4;

type ItemName = keyof GameWindow['wording']['commands'];
type Switch = 'questionMarks' | 'safeNeighbours' | 'easyChording' | 'noGuess';

export type ToolName = 'hint' | 'pause' | 'newGame' | 'smaller' | 'larger';

export interface Menus {
  readonly menus: Menu[];
  /** Those that the window also has buttons for. */
  readonly items: Record<Level | 'custom' | 'daily' | 'noGuess' | ToolName | 'previous' | 'tutorial', MenuItem>;
  /** Every item that has a key. */
  readonly shortcuts: MenuItem[];
}

/** All that the player can ask of the window. The menus, the shortcuts and the list of keys are made from this. */
export function createMenus(ui: GameWindow, focusMenus: () => void): Menus {
  const { session, notices, wording } = ui;
  const { model, actions, coach, getState, setOptions } = session;
  const labels = wording.commands;
  const item = (name: ItemName, run: () => unknown, keys?: string[], more?: Partial<MenuItem>): MenuItem => {
    return { label: labels[name], run, keys, ...more };
  };
  const lazy = (name: keyof typeof LAZY_COMMANDS, keys?: string[], more?: Partial<MenuItem>): MenuItem =>
    item(
      name,
      () => onDemand(ui, import('./lazyCommands.ts'), (part) => part.LAZY_COMMANDS[name](ui, shortcuts)),
      keys,
      more,
    );
  const options = (): Options => getState().options;
  const toggle = (name: Switch): MenuItem =>
    item(name, () => flip(name), undefined, { isChecked: () => options()[name] });
  // The other pages are not part of the one-file game.
  const pages = (...names: ('cascade' | 'lab' | 'learn' | 'classic')[]): MenuItem[][] =>
    import.meta.env.MODE === 'single' ? [] : [names.map((name) => item(name, () => location.assign(`${name}.html`)))];
  const inView = { isEnabled: () => !getState().paused && !getState().waiting };
  const inPlay = { isEnabled: () => inView.isEnabled() && !model.hasEnded() };

  function flip(name: Switch): void {
    setOptions({ [name]: !options()[name] });
    const isAboutDealing = name === 'noGuess' || name === 'safeNeighbours';
    if (isAboutDealing && model.minesAreLaid) notices.show('option', { text: wording.fromNextGame });
  }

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
  const level = (name: Level, key: string): MenuItem => {
    return { label: wording.levels[name], run: () => actions.startNewGame(LEVELS[name]), keys: [key], ...board(name) };
  };

  const items = {
    beginner: level('beginner', '1'),
    intermediate: level('intermediate', '2'),
    expert: level('expert', '3'),
    custom: lazy('custom', undefined, board('custom')),
    daily: item('daily', playDaily, undefined, board('daily')),
    noGuess: toggle('noGuess'),
    newGame: item('newGame', () => actions.startNewGame(), ['F2', 'N']),
    tutorial: lazy('tutorial'),
    previous: item('previous', goBack, ['U']),
    hint: item('hint', coach.showHint, ['H'], inPlay),
    pause: item('pause', () => session.setPaused(!getState().paused), ['P'], {
      isChecked: () => getState().paused,
      isEnabled: () => model.status === 'playing',
    }),
    larger: item('larger', () => zoom(ZOOM_STEP), ['+', '=']),
    smaller: item('smaller', () => zoom(-ZOOM_STEP), ['-']),
  };

  const game = [
    [items.newGame, item('retry', actions.retry, ['R']), items.pause, items.previous, lazy('unfinished', ['C'])],
    [items.beginner, items.intermediate, items.expert, items.custom, items.daily],
    [lazy('records', ['B']), lazy('progress', ['G']), lazy('library', ['L'])],
    [
      lazy('open', ['Ctrl+O']),
      lazy('saveAs', ['Ctrl+S']),
      lazy('copyLink', undefined, { isEnabled: () => model.minesAreLaid }),
    ],
    ...pages('cascade'),
  ];

  const fit = item('fit', () => setOptions({ cellSize: undefined }), ['0'], { isChecked: () => !options().cellSize });
  const [theme, language] = [() => options().theme, () => ui.language];
  const settings = [
    [toggle('questionMarks'), toggle('safeNeighbours'), toggle('easyChording'), items.noGuess],
    oneOf(
      wording.grades,
      () => options().grade ?? 'any',
      (grade) => setOptions({ grade: grade === 'any' ? undefined : grade, noGuess: true }),
    ),
    [items.larger, items.smaller, fit, lazy('look')],
    oneOf(wording.themes, theme, (chosen) => setOptions({ theme: chosen })),
    oneOf(LANGUAGES, language, (chosen) => setOptions({ language: chosen })),
  ];

  const odds = item('odds', () => coach.showOdds(!showsOdds()), ['M'], { ...inPlay, isChecked: showsOdds });
  const help = [
    [items.tutorial, lazy('drills', ['D']), lazy('book'), lazy('rules', ['?', 'F1'])],
    [items.hint, odds, lazy('editor', ['E']), item('watchSolver', () => coach.watch('stepping'), ['W'], inPlay)],
    ...pages('learn', 'lab', 'classic'),
  ];

  const shortcuts: MenuItem[] = [
    lazy('neighbours', ['S'], inView),
    lazy('jump', ['J'], inView),
    ...[...game, ...help, ...settings].flat().filter(({ keys }) => keys),
    item('menus', focusMenus, ['F10']),
  ];
  const menus = [
    { label: wording.menus.game, groups: game },
    { label: wording.menus.options, groups: settings },
    { label: wording.menus.help, groups: help },
  ];
  return { menus, items, shortcuts };
}

/** An item for each label, of which one is checked. A language's label is in that language. */
function oneOf<Value extends string>(
  labels: Record<Value, string>,
  current: () => NoInfer<Value> | undefined,
  choose: (value: Value) => void,
): MenuItem[] {
  return (Object.keys(labels) as Value[]).map((value) => {
    const lang = value in LANGUAGES ? value : undefined;
    return {
      label: labels[value],
      lang,
      exclusive: true,
      isChecked: () => current() === value,
      run: () => choose(value),
    };
  });
}
