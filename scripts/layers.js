// The import rules, which `npm run lint` enforces. A file in src/ follows the longest row that its path begins with.
// It may import what else that row covers, and the folders, files and packages that the row lists.

/** Stands for whatever the package exports: the product's views get no more of the application than anyone's. */
export const PUBLIC = 'the public names';
/** Of those, a view is still kept from these. It gets a session, and changes nothing but through that. */
export const NOT_FOR_VIEWS = /^(MinesweeperModel|MinesweeperController|GameRecorder|\w*Store)$/;

const RULES = ['model', 'controller'];
const FEATURES = [...RULES, 'input', 'history', 'storage', 'solver', 'formats', 'coach', 'i18n'];
/** Lists of names that are stored. */
const NAMES = ['i18n/language.ts', 'solver/generating/grade.ts', 'coach/causes.ts', 'coach/patterns.ts'];
const COURSE_TOOLS = ['valibot', 'sucrase', 'marked', 'codemirror', '@codemirror', '@lezer', 'virtual:sandbox-script'];
const PAGE_PARTS = [
  'model/moveCells.ts',
  'view',
  'input',
  'i18n',
  'browser/window',
  'browser/dialogs',
  'browser/editor',
  'browser/input',
];
const TERMINAL_PARTS = ['view', 'input', 'i18n', 'controller/commands.ts', 'terminal/text', 'terminal/platform'];

// biome-ignore format: one line a row
export const LAYERS = {
  'model':                 [],
  'model/seededRandom.ts': ['model', 'pure-rand'],
  'controller':            ['model'],
  'view':                  [...RULES, 'i18n/board', 'i18n/commands'],
  'input':                 RULES,

  'history':               RULES,
  'storage':               ['model', 'history', ...NAMES, 'cascade/model/settings.ts', 'valibot'],
  'solver':                ['model'],
  'formats':               [...RULES, 'input', 'history', 'storage'],
  'coach':                 [...RULES, 'history', 'solver'],
  'i18n':                  ['model', 'history', 'storage', 'formats', 'coach', 'cascade/model'],
  'app':                   FEATURES,

  'browser/window':        [PUBLIC, ...PAGE_PARTS],
  'browser/dialogs':       [PUBLIC, ...PAGE_PARTS, 'browser/platform/transfer.ts'],
  'browser/editor':        [PUBLIC, ...PAGE_PARTS, 'browser/platform/transfer.ts'],
  'browser/input':         [PUBLIC, ...PAGE_PARTS],
  'browser/platform':      ['app', 'storage', 'view/dom.ts'],
  'browser/pages':         [...FEATURES, 'app', 'view', 'cascade', 'browser'],

  'terminal/screen':       [PUBLIC, ...TERMINAL_PARTS],
  'terminal/line':         [PUBLIC, ...TERMINAL_PARTS],
  'terminal/text':         [PUBLIC, ...TERMINAL_PARTS, 'get-east-asian-width'],
  'terminal/platform':     ['app', 'storage', 'terminal/text/width.ts', 'node', 'env-paths'],
  'terminal':              [...FEATURES, 'app', 'cascade', 'node', '../package.json'],

  'cascade/model':         ['model/Announcer.ts', 'model/layout.ts', 'model/minePlacement.ts', 'model/settings.ts'],
  'cascade/controller':    ['cascade/model', 'model/layout.ts', 'controller/commands.ts'],
  'cascade/view':          ['cascade', 'model/layout.ts', 'model/settings.ts', 'view', 'i18n'],
  'cascade':               ['model/layout.ts', 'storage'],
  'course':                [...FEATURES, 'view', 'browser', 'lab', 'library', 'index.ts', ...COURSE_TOOLS],
  'lab':                   [...FEATURES, 'view', 'browser'],

  'index.ts':              [...RULES, 'view', 'i18n/board'],
  'library':               [...FEATURES, 'app', 'browser/platform', 'terminal/platform'],
};
