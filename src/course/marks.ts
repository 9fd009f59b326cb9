/** Marks files of work and lays the marks out as a table, for the teacher's page and for `npm run lesson grade`. */
import { csvText, excerpt } from '../formats/text.ts';
import { checkAnswers, countWrongAnswers } from './answers.ts';
import { countPassed, type Fault, hasPassed, type Report } from './messages.ts';
import { type CodeStep, type Files, MARKED_STEPS } from './steps.ts';
import { readWork } from './work.ts';

/** Anyone may slip once. More wrong answers than this in one step look like guessing. */
const MAX_UNAIDED_WRONG_ANSWERS = 1;

interface StepMark {
  readonly done: boolean;
  readonly passed: number;
  /** None, if the code could not be run. */
  readonly checks: number;
  readonly sawAnswer: boolean;
  readonly wrongAnswers: number;
}

export interface Mark {
  readonly file: string;
  readonly name: string;
  readonly done: number;
  /** The steps that were done without seeing the answer, and without guessing. */
  readonly unaided: number;
  readonly steps: Readonly<Record<string, StepMark>>;
  readonly problem?: string;
}

export interface WorkFile {
  readonly name: string;
  open(): Promise<Blob>;
}

type Table = (string | number)[][];

/** The .json files that are not hidden, in the order of their names. */
export function workFilesAmong(files: readonly WorkFile[]): WorkFile[] {
  const found = files.filter(({ name }) => /\.json$/i.test(name) && !/(^|[/\\])\./.test(name));
  return found.sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

export async function markFile(
  { name, open }: WorkFile,
  check: (step: CodeStep, files: Files) => Promise<Report>,
): Promise<Mark> {
  const file = excerpt(name, 200);
  const work = await readWork(open);
  if (typeof work === 'string') return { file, name: '', done: 0, unaided: 0, steps: {}, problem: excerpt(work, 200) };
  const steps: Record<string, StepMark> = {};
  const problems: string[] = [];
  for (const step of MARKED_STEPS) {
    const files = work.steps[step.id] ?? {};
    if (Object.keys(files).length === 0) continue;
    const report = step.kind === 'code' ? await check(step, files) : checkAnswers(step, files);
    steps[step.id] = {
      done: hasPassed(report),
      passed: countPassed(report),
      checks: report.checks.length,
      sawAnswer: work.sawAnswer.includes(step.id),
      wrongAnswers: step.kind === 'code' ? 0 : countWrongAnswers(step, files),
    };
    if (report.fault) problems.push(`Step ${step.id}: ${describe(report.fault)}`);
  }
  const done = Object.values(steps).filter((mark) => mark.done);
  const unaided = done.filter((mark) => !mark.sawAnswer && mark.wrongAnswers <= MAX_UNAIDED_WRONG_ANSWERS);
  const problem = problems.join('; ') || undefined;
  return { file, name: excerpt(work.name, 100), done: done.length, unaided: unaided.length, steps, problem };
}

function describe({ problem = '', place }: Fault): string {
  return excerpt(place ? `${problem} (${place.file}, line ${place.line})` : problem, 200);
}

/** The headings, and then a row for each file. */
export function markTable(marks: readonly Mark[]): Table {
  const ids = MARKED_STEPS.map(({ id }) => id);
  const rows = marks.map(({ name, file, done, unaided, steps, problem = '' }) => [
    name,
    file,
    done,
    unaided,
    ...ids.map((id) => (steps[id] ? formatMark(steps[id]) : '')),
    problem,
  ]);
  return [['Name', 'File', 'Done', 'Unaided', ...ids, 'Problem'], ...rows];
}

/** It says "3 of 5", because a spreadsheet would read 3/5 as a date. */
function formatMark({ done, passed, checks, sawAnswer, wrongAnswers }: StepMark): string {
  if (checks === 0) return 'error';
  const score = done ? 'done' : `${passed} of ${checks}`;
  if (sawAnswer) return `${score}, saw answer`;
  return wrongAnswers > 0 ? `${score}, ${wrongAnswers} wrong` : score;
}

export function formatCsv(table: Table): string {
  const lines = table.map((row) => row.map((cell) => (typeof cell === 'string' ? csvText(cell) : cell)).join(','));
  // Excel reads a file as UTF-8 only if it starts with a BOM.
  return `\uFEFF${lines.join('\r\n')}\r\n`;
}
