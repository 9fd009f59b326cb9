/** The course's steps, as they stand in lessons/. The page and `npm run lesson` both read them from here. */

// The working copies in starter/ are left out, so that a student's edits are never taken for the course itself.
const found = import.meta.glob<string>(
  ['../../lessons/**/*.{md,js,ts}', '!**/starter/**', '!../../lessons/*.{md,ts}'],
  { query: '?raw', import: 'default', eager: true },
);
const TEXTS: Files = Object.fromEntries(
  Object.entries(found).map(([path, text]) => [path.slice('../../'.length), text.replaceAll('\r\n', '\n')]),
);

/** Texts by the names of their files. */
export type Files = Readonly<Record<string, string>>;

export interface CourseStep {
  /** `b1` to `b8` for building the game, and `1` to `6` for the exercises on the real one. */
  readonly id: string;
  readonly label: string;
  readonly folder: string;
  /** Markdown, as are the hints, which go from a nudge to the answer. */
  readonly text: string;
  readonly hints: readonly string[];
  /** What the student edits, as it is at first and when it is done. */
  readonly original: Files;
  readonly solution: Files;
  /** What the student can only read. */
  readonly given: Files;
}

function filesIn(folder: string): Files {
  const inside = Object.entries(TEXTS).filter(([path]) => path.startsWith(`${folder}/`));
  return Object.fromEntries(inside.map(([path, text]) => [path.slice(folder.length + 1), text]));
}

function readSteps(): CourseStep[] {
  const folders = Object.keys(TEXTS)
    .filter((path) => path.endsWith('/README.md'))
    .map((path) => path.replace('/README.md', ''));
  const isBuilding = (folder: string): boolean => folder.includes('/build-it/');
  let built: Files = {};
  return folders
    .sort((a, b) => Number(isBuilding(b)) - Number(isBuilding(a)) || (a < b ? -1 : 1))
    .map((folder) => {
      const [, number] = /\/(\d)-[^/]*$/.exec(folder) ?? [];
      const [, title, text, hints] = /^# (.*?)\n(.*)\n## Hints\n(.*)$/s.exec(TEXTS[`${folder}/README.md`]) ?? [];
      const original = filesIn(`${folder}/original`);
      const solution = { ...original, ...filesIn(`${folder}/solution`) };
      // Each step of the building stands on the solutions before it, all but the tangle.
      const all = isBuilding(folder) ? { ...built, ...filesIn(`${folder}/given`) } : {};
      const { 'game.js': _, ...kept } = { ...all, ...solution };
      built = kept;
      return {
        id: isBuilding(folder) ? `b${number}` : number,
        label: `${isBuilding(folder) ? 'Step' : 'Exercise'} ${number}: ${title}`,
        folder,
        text: text.trim(),
        hints: hints
          .split(/^\d+\. /m)
          .slice(1)
          .map((hint) => hint.trim()),
        original,
        solution,
        given: Object.fromEntries(Object.entries(all).filter(([name]) => !(name in original))),
      };
    });
}

export const STEPS: readonly CourseStep[] = readSteps();

/** Every file that a step's checks and its program may load, by its path, with the student's in starter/. */
export function projectOf({ folder, original, given }: CourseStep, work: Files): Files {
  const own = Object.entries({ ...given, ...original }).map(([name, text]) => [
    `${folder}/starter/${name}`,
    (name in original ? work[name] : undefined) ?? text,
  ]);
  const shared = Object.entries(TEXTS).filter(
    ([path]) =>
      /^lessons\/(build-it\/)?\w+\.js$/.test(path) || [`${folder}/checks.js`, `${folder}/main.ts`].includes(path),
  );
  return Object.fromEntries([...shared, ...own]);
}
