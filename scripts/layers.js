// The import rules, which `npm run lint` enforces. A file in src/ is in the longest row that its path begins with.
// It may import what else is in that row, and the rows, files and packages that the row lists.

/** In a feature's folder, the name of a file says whether it is a view: `browser.ts`, `calendar.browser.ts`. */
export const FEATURE_VIEW = /^features\/.*\b(browser|terminal)\.ts$/;

const CORE = ['model', 'controller'];
const ENGINES = [...CORE, 'input', 'history', 'storage', 'solver', 'formats', 'coach', 'i18n'];
const SESSION = [...ENGINES, 'session/parts', 'features', 'session', 'view'];

// biome-ignore format: one line a row
export const LAYERS = {
  'model':             [],
  'controller':        ['model'],
  'input':             CORE,
  'history':           CORE,
  'storage':           ['model', 'history', 'valibot'],
  'solver':            ['model', 'pure-rand'],
  'formats':           [...CORE, 'input', 'history', 'storage', 'solver/position.ts', '@exodus/bytes', '@zip.js'],
  'coach':             [...CORE, 'history', 'solver'],
  'i18n':              ENGINES,
  'view':              [...CORE, 'i18n/en/board.ts'],

  'session/parts':     [...ENGINES, 'valibot'],
  'features':          [...ENGINES, 'session/parts', 'cascade/stored.ts', 'valibot'],
  'session':           [...ENGINES, 'session/parts', 'features'],

  'browser':           [...SESSION, 'uplot'],
  'features/browser':  [...SESSION, 'browser'],
  'browser/window':    [...SESSION, 'browser', 'features/browser'],
  'browser/pages':     [...SESSION, 'browser', 'features/browser', 'browser/window'],

  'terminal':          [...SESSION, 'node', 'env-paths', 'string-width'],
  'features/terminal': [...SESSION, 'terminal', 'node', 'pngjs', 'jpeg-js'],
  'terminal/play':     [...SESSION, 'terminal', 'features/terminal', 'node'],
  'terminal/main.ts':  [...SESSION, 'terminal', 'features/terminal', 'terminal/play', 'cascade', '../package.json'],

  'cascade':           [...ENGINES, 'session/parts', 'view', 'browser', 'terminal', 'valibot'],
  'lab':               [...ENGINES, 'session/parts', 'view', 'browser', 'browser/pages/classic.ts'],
  'index.ts':          [...CORE, 'view'],
  'library':           [...SESSION, 'browser', 'terminal'],
  'course':            [...SESSION, 'browser', 'lab', 'library', 'index.ts', 'virtual', 'valibot', 'sucrase', 'marked',
                        'codemirror', '@codemirror', '@lezer', '@zip.js'],
};

/** The views of the session change nothing but through it. */
export const VIEWS = /^(features\/(browser|terminal)|browser\/(board|input|widgets|window)|terminal\/(screen|text))/;
export const NOT_FOR_VIEWS = /^(MinesweeperModel|MinesweeperController|GameRecorder|LiveGame|\w*Store)$/;
