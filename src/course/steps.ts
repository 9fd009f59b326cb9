/** Reads the course's steps from lessons/, for learn.html and for `npm run lesson`. */

/** The text of each file, by its name or path. */
export type Files = Readonly<Record<string, string>>;

interface StepText {
  /** Saved work and the teacher's table name a step by this, so it never changes. */
  readonly id: string;
  readonly label: string;
  /** Markdown, as are hints, questions and choices. */
  readonly text: string;
}

/** `b1` to `b9` build the game, and `1` to `6` are the exercises on the real one. */
export interface CodeStep extends StepText {
  readonly kind: 'code';
  readonly folder: string;
  readonly hints: readonly string[];
  /** As a rule the last hint gives the answer, and the solution can be seen at any time. If this is set, neither is so. */
  readonly hidesAnswer: boolean;
  /** The files that the student edits, before any edit. */
  readonly starter: Files;
  readonly solution: Files;
  /** The files that the student can only read. */
  readonly given: Files;
  /** For each file of either kind, the earlier steps whose answers it holds. */
  readonly answersIn: Readonly<Record<string, readonly string[]>>;
}

export interface CourseQuestion {
  readonly title: string;
  readonly text: string;
  readonly choices: readonly { readonly text: string; readonly isRight: boolean; readonly reply: string }[];
}

export interface QuestionStep extends StepText {
  readonly kind: 'questions';
  readonly questions: readonly CourseQuestion[];
}

export type CourseStep = CodeStep | QuestionStep | (StepText & { readonly kind: 'home' });

// The generated folders are left out, because a student may have edited them.
const rawFiles = import.meta.glob<string>(
  [
    '../../lessons/**/*.{md,js,ts,css}',
    '!**/{starter,starter.before-reset,solution}/**',
    '!../../lessons/*.{md,ts,css}',
  ],
  { query: '?raw', import: 'default', eager: true },
);
const LESSON_FILES: Files = Object.fromEntries(
  Object.entries(rawFiles).map(([path, text]) => [path.slice('../../'.length), text.replaceAll('\r\n', '\n')]),
);

/** Captures a step's id, its starter lines and its solution lines. lessons/teachers-notes.md shows the format. */
const TASK_BLOCK = /^ *\/\* STARTER (\w+)\n(.*?)^ *SOLUTION \*\/\n(.*?)^ *\/\/ END\n/gms;

/** Captures a choice's tick, its text and the reply to it. */
const CHOICE = /^- \[([ x])\] (.*?)\n {2}> (.*?)(?=\n- \[|\n*$(?!\n))/gms;

/** Gives a source file as one step shows it: earlier steps' blocks are solved, and later steps' blocks are left out. */
function resolveBlocks(source: string, stepId: string, variant: 'starter' | 'solution'): string {
  return source.replace(TASK_BLOCK, (_, blockId, starterLines, solutionLines) => {
    if (blockId > stepId) return '';
    return blockId === stepId && variant === 'starter' ? starterLines : solutionLines;
  });
}

export function lessonFilesIn(folder: string): Files {
  const inside = Object.entries(LESSON_FILES).filter(([path]) => path.startsWith(`${folder}/`));
  return Object.fromEntries(inside.map(([path, text]) => [path.slice(folder.length + 1), text]));
}

/** A Markdown file's title, its opening text, and each section that follows with its heading. */
function readSections(path: string): { title: string; text: string }[] {
  const sections = LESSON_FILES[path].replace('# ', '').split(/^## /m);
  return sections.map((section) => {
    const [title, ...lines] = section.split('\n');
    return { title, text: lines.join('\n').trim() };
  });
}

/** The names of the files that main.js imports, directly or through others. */
function filesInUse(sources: Files): Set<string> {
  const names = new Set(['main.js']);
  for (const name of names)
    for (const [, imported] of sources[name]?.matchAll(/'\.\/(.+)'/g) ?? []) names.add(imported);
  return names;
}

/** `earlierFolders` are the steps whose code this step builds on. */
function readCodeStep(folder: string, id: string, labelPrefix: string, earlierFolders: string[]): CodeStep {
  const [{ title, text }, hintList] = readSections(`${folder}/README.md`);
  const [, ...hints] = hintList.text.split(/^\d+\. /m).map((hint) => hint.trim());
  const sources: Record<string, string> = {};
  for (const each of [...earlierFolders, folder])
    Object.assign(sources, lessonFilesIn(`${each}/given`), lessonFilesIn(`${each}/original`));

  const inUse = filesInUse(sources);
  const starter: Record<string, string> = {};
  const solution: Record<string, string> = {};
  const given: Record<string, string> = {};
  const answersIn: Record<string, string[]> = {};
  for (const [name, source] of Object.entries(sources)) {
    const isEditable = `${folder}/original/${name}` in LESSON_FILES || source.includes(`/* STARTER ${id}\n`);
    if (isEditable) {
      starter[name] = resolveBlocks(source, id, 'starter');
      solution[name] = resolveBlocks(source, id, 'solution');
    } else if (inUse.has(name)) given[name] = resolveBlocks(source, id, 'solution');
    else continue;
    answersIn[name] = [...source.matchAll(TASK_BLOCK)].map(([, blockId]) => blockId).filter((blockId) => blockId < id);
  }
  const label = `${labelPrefix}: ${title}`;
  return {
    kind: 'code',
    id,
    label,
    folder,
    text,
    hints,
    hidesAnswer: id === 'b9',
    starter,
    solution,
    given,
    answersIn,
  };
}

function readQuestionStep(id: string): QuestionStep {
  const [{ title, text }, ...sections] = readSections(`lessons/ideas/${id}.md`);
  const questions = sections.map((section) => ({
    title: section.title,
    text: section.text.split(/^- \[/m)[0],
    choices: [...section.text.matchAll(CHOICE)].map(([, tick, text, reply]) => ({
      text,
      isRight: tick === 'x',
      reply: reply.replaceAll('\n  > ', ' '),
    })),
  }));
  return { kind: 'questions', id, label: title, text, questions };
}

function stepFoldersIn(parent: string): string[] {
  const readmes = Object.keys(lessonFilesIn(parent)).filter((path) => /^\d-[^/]*\/README\.md$/.test(path));
  return readmes.sort().map((path) => `${parent}/${path.replace('/README.md', '')}`);
}

const BUILD_STEPS = stepFoldersIn('lessons/build-it').map((folder, index, folders) =>
  readCodeStep(folder, `b${index + 1}`, `Step ${index + 1}`, folders.slice(0, index)),
);
const EXERCISES = stepFoldersIn('lessons').map((folder, index) =>
  readCodeStep(folder, `${index + 1}`, `Exercise ${index + 1}`, []),
);
const [home] = readSections('lessons/take-it-home/README.md');

/** The steps in their order, under the name of each part of the course. */
export const PARTS: Readonly<Record<string, readonly CourseStep[]>> = {
  'Part one: build it': [...BUILD_STEPS, { kind: 'home', id: 'home', label: home.title, text: home.text }],
  'Between the parts': [readQuestionStep('lab'), readQuestionStep('belong')],
  'Part two: the real game': [...EXERCISES, readQuestionStep('elsewhere')],
};
export const STEPS = Object.values(PARTS).flat();
export const CODE_STEPS = STEPS.filter((step) => step.kind === 'code');
/** The open assignment is for a teacher to mark. */
export const MARKED_STEPS = STEPS.filter((step) => step.kind !== 'home');

export function codeStep(id: string): CodeStep {
  const step = CODE_STEPS.find((each) => each.id === id);
  if (!step) throw new Error(`There is no step ${id}.`);
  return step;
}

/** Every file that a step's checks and its program may import, by path, with the student's edits in starter/. */
export function projectFiles({ folder, starter, solution, given }: CodeStep, edits: Files): Files {
  const files: Record<string, string> = {};
  for (const [path, text] of Object.entries(LESSON_FILES)) {
    const parent = /^(.*)\/\w+\.[jt]s$/.exec(path)?.[1];
    if (parent && `${folder}/`.startsWith(`${parent}/`)) files[path] = text;
  }
  for (const [name, text] of Object.entries({ ...given, ...solution })) files[`${folder}/solution/${name}`] = text;
  for (const [name, text] of Object.entries(given)) files[`${folder}/starter/${name}`] = text;
  for (const [name, text] of Object.entries(starter)) files[`${folder}/starter/${name}`] = edits[name] ?? text;
  return files;
}
