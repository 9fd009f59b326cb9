/** Reads the course's steps from lessons/, for learn.html and for `npm run lesson`. */

/** The text of each file, by its name or path. */
export type Files = Readonly<Record<string, string>>;

export interface CourseStep {
  /** `b1` to `b8` for building the game, and `1` to `6` for the exercises on the real one. */
  readonly id: string;
  readonly label: string;
  readonly folder: string;
  /** Markdown, as are the hints. The last hint gives the answer. */
  readonly text: string;
  readonly hints: readonly string[];
  /** The files that the student edits, before any edit. */
  readonly starter: Files;
  readonly solution: Files;
  /** The files that the student can only read. */
  readonly given: Files;
}

// The generated folders are left out, because a student may have edited them.
const rawFiles = import.meta.glob<string>(
  ['../../lessons/**/*.{md,js,ts}', '!**/{starter,starter.before-reset,solution}/**', '!../../lessons/*.{md,ts}'],
  { query: '?raw', import: 'default', eager: true },
);
const LESSON_FILES: Files = Object.fromEntries(
  Object.entries(rawFiles).map(([path, text]) => [path.slice('../../'.length), text.replaceAll('\r\n', '\n')]),
);

/** Captures a step's id, its starter lines and its solution lines. lessons/teachers-notes.md shows the format. */
const TASK_BLOCK = /^ *\/\* STARTER (\w+)\n(.*?)^ *SOLUTION \*\/\n(.*?)^ *\/\/ END\n/gms;

/** Gives a source file as one step shows it: earlier steps' blocks are solved, and later steps' blocks are left out. */
function resolveBlocks(source: string, stepId: string, variant: 'starter' | 'solution'): string {
  return source.replace(TASK_BLOCK, (_, blockId, starterLines, solutionLines) => {
    if (blockId > stepId) return '';
    return blockId === stepId && variant === 'starter' ? starterLines : solutionLines;
  });
}

function filesIn(folder: string): Files {
  const inside = Object.entries(LESSON_FILES).filter(([path]) => path.startsWith(`${folder}/`));
  return Object.fromEntries(inside.map(([path, text]) => [path.slice(folder.length + 1), text]));
}

/** `earlierFolders` are the steps whose code this step builds on. */
function readStep(folder: string, id: string, labelPrefix: string, earlierFolders: string[]): CourseStep {
  const [, title, text, hintList] = /^# (.*?)\n(.*)\n## Hints\n(.*)$/s.exec(LESSON_FILES[`${folder}/README.md`]) ?? [];
  const [, ...hints] = hintList.split(/^\d+\. /m).map((hint) => hint.trim());
  const sources: Record<string, string> = {};
  for (const each of [...earlierFolders, folder])
    Object.assign(sources, filesIn(`${each}/given`), filesIn(`${each}/original`));
  // No later step uses the one-file game of step b1.
  if (id !== 'b1') delete sources['game.js'];

  const starter: Record<string, string> = {};
  const solution: Record<string, string> = {};
  const given: Record<string, string> = {};
  for (const [name, source] of Object.entries(sources)) {
    const isEditable = `${folder}/original/${name}` in LESSON_FILES || source.includes(`/* STARTER ${id}\n`);
    if (isEditable) {
      starter[name] = resolveBlocks(source, id, 'starter');
      solution[name] = resolveBlocks(source, id, 'solution');
    } else given[name] = resolveBlocks(source, id, 'solution');
  }
  return { id, label: `${labelPrefix}: ${title}`, folder, text: text.trim(), hints, starter, solution, given };
}

function stepFoldersIn(parent: string): string[] {
  const readmes = Object.keys(filesIn(parent)).filter((path) => /^\d-[^/]*\/README\.md$/.test(path));
  return readmes.sort().map((path) => `${parent}/${path.replace('/README.md', '')}`);
}

export const BUILD_STEPS = stepFoldersIn('lessons/build-it').map((folder, index, folders) =>
  readStep(folder, `b${index + 1}`, `Step ${index + 1}`, folders.slice(0, index)),
);
export const EXERCISES = stepFoldersIn('lessons').map((folder, index) =>
  readStep(folder, `${index + 1}`, `Exercise ${index + 1}`, []),
);
export const STEPS: readonly CourseStep[] = [...BUILD_STEPS, ...EXERCISES];

/** Every file that a step's checks and its program may import, by path, with the student's edits in starter/. */
export function projectFiles({ folder, starter, given }: CourseStep, edits: Files): Files {
  const files: Record<string, string> = {};
  for (const [path, text] of Object.entries(LESSON_FILES)) {
    const isHelper = /^lessons\/(build-it\/)?\w+\.js$/.test(path);
    if (isHelper || path === `${folder}/checks.js` || path === `${folder}/main.ts`) files[path] = text;
  }
  for (const [name, text] of Object.entries(given)) files[`${folder}/starter/${name}`] = text;
  for (const [name, text] of Object.entries(starter)) files[`${folder}/starter/${name}`] = edits[name] ?? text;
  return files;
}
