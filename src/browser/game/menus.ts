import { Archive } from '../../history/Archive.ts';
import { levelOf } from '../../history/results.ts';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import { LEVELS, type Level } from '../../model/settings.ts';
import { CELL_SIZE } from '../options.ts';
import { type App, onDemand } from './App.ts';
import type { Command, Menu } from './MenuBar.ts';
import type { SpokenView } from './SpokenView.ts';

const ZOOM_STEP = 4;

type Switch = 'questionMarks' | 'safeNeighbours' | 'easyChording' | 'noGuess';

interface Menus {
  readonly menus: Menu[];
  /** Those that the window also has buttons for. */
  readonly commands: Record<'custom' | 'previous' | 'hint' | 'pause' | 'smaller' | 'larger', Command>;
  /** Every command that has a key. */
  readonly shortcuts: Command[];
}

/** All that the player can ask of the window. The menus, the shortcuts and the list of keys are made from this. */
export function createMenus(app: App, spoken: SpokenView, focusMenus: () => void): Menus {
  const { model, actions, history, options, paused, notices, choose, wording } = app;
  const labels = wording.commands;
  const command = (name: keyof typeof labels, run: () => unknown, more?: Partial<Command>): Command => ({
    label: labels[name],
    run,
    ...more,
  });
  const toggle = (name: Switch): Command => command(name, () => flip(name), { isChecked: () => options.value[name] });
  const choice = (label: string, isChecked: () => boolean, run: () => void, lang?: string): Command => ({
    label,
    exclusive: true,
    isChecked,
    run,
    lang,
  });
  // The other pages are not part of the one-file game.
  const pages = (...names: ('cascade' | 'lab' | 'classic')[]): Command[][] =>
    import.meta.env.MODE === 'single'
      ? []
      : [names.map((name) => command(name, () => location.assign(`${name}.html`)))];
  const isInView = (): boolean => !paused.value;
  const canHelp = (): boolean => isInView() && !model.hasEnded();

  function flip(name: Switch): void {
    choose({ [name]: !options.value[name] });
    const isAboutDealing = name === 'noGuess' || name === 'safeNeighbours';
    if (isAboutDealing && model.layout) notices.show('option', { text: wording.fromNextGame });
  }

  function zoom(step: number): void {
    const size = app.grid.buttonAt(app.grid.cursor).offsetWidth + step;
    choose({ cellSize: Math.max(CELL_SIZE.min, Math.min(size, CELL_SIZE.max)) });
  }

  function openRecords(): Promise<void> {
    // The results are read while the panel's code is on its way.
    const results = new Archive(app.store).results();
    return onDemand(app, import('../panels/records.ts'), (part) => part.openRecords(app, results));
  }

  async function goBack(): Promise<void> {
    if (!(await history.goBack())) notices.show('undo', { text: wording.noPrevious });
  }

  const coach = (name: 'hint' | 'toggleOdds' | 'watchSolver') => (): Promise<void> =>
    onDemand(app, import('../coach/Coach.ts'), async ({ coachOf }) => (await coachOf(app))[name]());

  const commands = {
    custom: choice(
      labels.custom,
      () => !levelOf(model.settings),
      () => onDemand(app, import('../panels/custom.ts'), (part) => part.openCustom(app)),
    ),
    previous: command('previous', goBack, { keys: ['U'] }),
    hint: command('hint', coach('hint'), { keys: ['H'], isEnabled: canHelp }),
    pause: command('pause', () => paused.set(!paused.value), {
      keys: ['P'],
      isChecked: () => paused.value,
      isEnabled: () => model.status === 'playing',
    }),
    larger: command('larger', () => zoom(ZOOM_STEP), { keys: ['+', '='] }),
    smaller: command('smaller', () => zoom(-ZOOM_STEP), { keys: ['-'] }),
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
      command('newGame', () => actions.startNewGame(), { keys: ['F2', 'N'] }),
      command('retry', actions.retry, { keys: ['R'] }),
      commands.pause,
      commands.previous,
    ],
    [...levels, commands.custom],
    [
      command('daily', () => onDemand(app, import('../coach/daily.ts'), (part) => part.dealDaily(app))),
      command('records', openRecords, {
        keys: ['B'],
      }),
    ],
    [
      command('open', () => onDemand(app, import('../panels/files.ts'), (part) => part.chooseFile(app)), {
        keys: ['Ctrl+O'],
      }),
      command('saveAs', () => onDemand(app, import('../panels/saveAs.ts'), (part) => part.openSaveAs(app)), {
        keys: ['Ctrl+S'],
      }),
      command('copyLink', () => onDemand(app, import('../panels/links.ts'), (part) => part.copyLink(app)), {
        isEnabled: () => Boolean(model.layout),
      }),
    ],
    ...pages('cascade'),
  ];

  const settings = [
    [toggle('questionMarks'), toggle('safeNeighbours'), toggle('easyChording'), toggle('noGuess')],
    [
      commands.larger,
      commands.smaller,
      command('fit', () => choose({ cellSize: undefined }), { keys: ['0'], isChecked: () => !options.value.cellSize }),
    ],
    (['system', 'light', 'dark'] as const).map((theme) =>
      choice(
        wording.themes[theme],
        () => options.value.theme === theme,
        () => choose({ theme }),
      ),
    ),
    (Object.keys(LANGUAGES) as Language[]).map((language) =>
      choice(
        LANGUAGES[language],
        () => app.language === language,
        () => choose({ language }),
        language,
      ),
    ),
  ];

  const help = [
    [
      command('rules', () => onDemand(app, import('../panels/help.ts'), (part) => part.openHelp(app, shortcuts)), {
        keys: ['?', 'F1'],
      }),
    ],
    [
      commands.hint,
      command('odds', coach('toggleOdds'), { keys: ['M'], isChecked: () => app.showOdds.value, isEnabled: canHelp }),
      command('watchSolver', coach('watchSolver'), { keys: ['W'], isEnabled: canHelp }),
    ],
    ...pages('lab', 'classic'),
  ];

  const shortcuts: Command[] = [
    command('neighbours', () => spoken.readNeighbours(), { keys: ['S'], isEnabled: isInView }),
    command('jump', () => spoken.jumpToUnfinished(), { keys: ['J'], isEnabled: isInView }),
    ...[...game, ...help, ...settings].flat().filter(({ keys }) => keys),
    command('menus', focusMenus, { keys: ['F10'] }),
  ];
  const menus = [
    { label: wording.menus.game, groups: game },
    { label: wording.menus.options, groups: settings },
    { label: wording.menus.help, groups: help },
  ];
  return { menus, commands, shortcuts };
}
