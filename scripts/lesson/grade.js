// Marks a folder of work that was downloaded from learn.html. Each file is checked in a process of its own.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { eastAsianWidth } from 'get-east-asian-width';
import { check, csvText, excerpt, hasPassed, readWork, STEPS } from './course.js';

export async function grade(folder, { json, csv }) {
  const files = readdirSync(folder, { recursive: true })
    .filter((file) => /(^|[/\\])[^./\\][^/\\]*\.json$/i.test(file))
    .sort();
  if (files.length === 0) throw new Error(`There is no .json file in ${folder}.`);
  const marks = [];
  for (const file of files) marks.push({ file: excerpt(file, 200), ...(await mark(join(folder, file))) });
  if (json) return JSON.stringify(marks, null, 2);

  // A spreadsheet would take 3/5 for a date.
  const score = (step) => (!step ? '' : step.done ? 'done' : `${step.passed} of ${step.checks || '?'}`);
  const rows = marks.map(({ name, file, done, steps, problem = '' }) => [
    name,
    file,
    done,
    ...STEPS.map(({ id }) => score(steps[id])),
    problem,
  ]);
  const table = [['Name', 'File', 'Done', ...STEPS.map(({ id }) => id), 'Problem'], ...rows];
  if (csv)
    return `\uFEFF${table.map((row) => row.map((cell) => (typeof cell === 'string' ? csvText(cell) : cell))).join('\r\n')}`;
  const widthOf = (cell) => [...String(cell)].reduce((width, sign) => width + eastAsianWidth(sign.codePointAt(0)), 0);
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => widthOf(row[column]))));
  return table
    .map((row) =>
      row
        .map((cell, column) => cell + ' '.repeat(widths[column] - widthOf(cell)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

async function mark(path) {
  const found = statSync(path, { throwIfNoEntry: false });
  const work =
    found?.isFile() && found.size < 2 ** 22
      ? readWork(readFileSync(path, 'utf8'))
      : 'This is not a file of work, or is too large.';
  if (typeof work === 'string') return { name: '', done: 0, steps: {}, problem: excerpt(work, 200) };
  const tried = STEPS.filter(({ id }) => Object.keys(work.steps[id] ?? {}).length > 0);
  const reports = await check(tried.map((step) => [step, work.steps[step.id]]));
  const steps = reports.map((report, index) => {
    const passed = report.checks.filter(({ fault }) => !fault).length;
    return [tried[index].id, { done: hasPassed(report), passed, checks: report.checks.length }];
  });
  return { name: excerpt(work.name, 100), done: reports.filter(hasPassed).length, steps: Object.fromEntries(steps) };
}
