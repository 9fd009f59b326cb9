import { levelOf } from '../../history/results.ts';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import { LEVELS, type Level } from '../../model/settings.ts';
import { CELL_SIZE } from '../../storage/options.ts';
import { type GameWindow, onDemand } from './GameWindow.ts';
import type { Menu, MenuItem } from './MenuBar.ts';
import type { SpokenView } from './SpokenView.ts';

const ZOOM_STEP = 4;

type Switch = 'questionMarks' | 'safeNeighbours' | 'easyChording' | 'noGuess';

interface Menus {
  readonly menus: Menu[];
  /** Those that the window also has buttons for. */
  readonly items: Record<'custom' | 'previous' | 'hint' | 'pause' | 'smaller' | 'larger', MenuItem>;
  /** Every item that has a key. */
  readonly shortcuts: MenuItem[];
}

/** All that the player can ask of the window. The menus, the shortcuts and the list of keys are made from this. */
export function createMenus(ui: GameWindow, spoken: SpokenView, focusMenus: () => void): Menus {
  const { session, notices, wording } = ui;
  const { model, actions, coach, getState, setOptions } = session;
  const labels = wording.commands;
  const item = (name: keyof typeof labels, run: () => unknown, more?: Partial<MenuItem>): MenuItem => ({
    label: labels[name],
    run,
    ...more,
  });
  const toggle = (name: Switch): MenuItem =>
    item(name, () => flip(name), { isChecked: () => getState().options[name] });
  const choice = (label: string, isChecked: () => boolean, run: () => void, lang?: string): MenuItem => ({
    label,
    exclusive: true,
    isChecked,
    run,
    lang,
  });
  // The other pages are not part of the one-file game.
  const pages = (...names: ('cascade' | 'lab' | 'classic')[]): MenuItem[][] =>
    import.meta.env.MODE === 'single' ? [] : [names.map((name) => item(name, () => location.assign(`${name}.html`)))];
  const isInView = (): boolean => !getState().paused;
  const canHelp = (): boolean => isInView() && !model.hasEnded();

  function flip(name: Switch): void {
    setOptions({ [name]: !getState().options[name] });
    const isAboutDealing = name === 'noGuess' || name === 'safeNeighbours';
    if (isAboutDealing && model.minesAreLaid) notices.show('option', { text: wording.fromNextGame });
  }

  function zoom(step: number): void {
    const size = ui.grid.buttonAt(ui.grid.cursor).offsetWidth + step;
    setOptions({ cellSize: Math.max(CELL_SIZE.min, Math.min(size, CELL_SIZE.max)) });
  }

  function openRecords(): Promise<void> {
    // The results are read while the dialog's code is on its way.
    const history = session.history();
    return onDemand(ui, import('../dialogs/records.ts'), (part) => part.openRecords(ui, history));
  }

  async function goBack(): Promise<void> {
    if (!(await session.goBack())) notices.show('undo', { text: wording.noPrevious });
  }

  function playDaily(): Promise<void> {
    return session.playDaily().catch(() => notices.show('solver', { text: wording.solverStopped }));
  }

  const items = {
    custom: choice(
      labels.custom,
      () => !levelOf(model.settings),
      () => onDemand(ui, import('../dialogs/custom.ts'), (part) => part.openCustom(ui)),
    ),
    previous: item('previous', goBack, { keys: ['U'] }),
    hint: item('hint', coach.showHint, { keys: ['H'], isEnabled: canHelp }),
    pause: item('pause', () => session.setPaused(!getState().paused), {
      keys: ['P'],
      isChecked: () => getState().paused,
      isEnabled: () => model.status === 'playing',
    }),
    larger: item('larger', () => zoom(ZOOM_STEP), { keys: ['+', '='] }),
    smaller: item('smaller', () => zoom(-ZOOM_STEP), { keys: ['-'] }),
  };

  const levels = (Object.keys(LEVELS) as Level[]).map((level) =>
    choice(
      wording.levels[level],
      () => levelOf(model.settings) === level,
      () => actions.startNewGame(LEVELS[level]),
    ),
  );
  const game = [
    [
      item('newGame', () => actions.startNewGame(), { keys: ['F2', 'N'] }),
      item('retry', actions.retry, { keys: ['R'] }),
      items.pause,
      items.previous,
    ],
    [...levels, items.custom],
    [item('daily', playDaily), item('records', openRecords, { keys: ['B'] })],
    [
      item('open', () => onDemand(ui, import('../dialogs/files.ts'), (part) => part.chooseFile(ui)), {
        keys: ['Ctrl+O'],
      }),
      item('saveAs', () => onDemand(ui, import('../dialogs/saveAs.ts'), (part) => part.openSaveAs(ui)), {
        keys: ['Ctrl+S'],
      }),
      item('copyLink', () => onDemand(ui, import('../dialogs/links.ts'), (part) => part.copyLink(ui)), {
        isEnabled: () => model.minesAreLaid,
      }),
    ],
    ...pages('cascade'),
  ];

  const settings = [
    [toggle('questionMarks'), toggle('safeNeighbours'), toggle('easyChording'), toggle('noGuess')],
    [
      items.larger,
      items.smaller,
      item('fit', () => setOptions({ cellSize: undefined }), {
        keys: ['0'],
        isChecked: () => !getState().options.cellSize,
      }),
    ],
    (['system', 'light', 'dark'] as const).map((theme) =>
      choice(
        wording.themes[theme],
        () => getState().options.theme === theme,
        () => setOptions({ theme }),
      ),
    ),
    (Object.keys(LANGUAGES) as Language[]).map((language) =>
      choice(
        LANGUAGES[language],
        () => ui.language === language,
        () => setOptions({ language }),
        language,
      ),
    ),
  ];

  const help = [
    [
      item('rules', () => onDemand(ui, import('../dialogs/help.ts'), (part) => part.openHelp(ui, shortcuts)), {
        keys: ['?', 'F1'],
      }),
    ],
    [
      items.hint,
      item('odds', () => coach.showOdds(!getState().coach.showsOdds), {
        keys: ['M'],
        isChecked: () => getState().coach.showsOdds,
        isEnabled: canHelp,
      }),
      item('watchSolver', () => coach.watch('stepping'), { keys: ['W'], isEnabled: canHelp }),
    ],
    ...pages('lab', 'classic'),
  ];

  const shortcuts: MenuItem[] = [
    item('neighbours', () => spoken.readNeighbours(), { keys: ['S'], isEnabled: isInView }),
    item('jump', () => spoken.jumpToUnfinished(), { keys: ['J'], isEnabled: isInView }),
    ...[...game, ...help, ...settings].flat().filter(({ keys }) => keys),
    item('menus', focusMenus, { keys: ['F10'] }),
  ];
  const menus = [
    { label: wording.menus.game, groups: game },
    { label: wording.menus.options, groups: settings },
    { label: wording.menus.help, groups: help },
  ];
  return { menus, items, shortcuts };
}
