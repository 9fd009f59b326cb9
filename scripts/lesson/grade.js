// Marks a folder of work that was downloaded from learn.html. Each file is checked in a process of its own.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { check, countPassed, csvText, excerpt, hasPassed, MAX_FILE_BYTES, readWork, STEPS } from './course.js';

/** A .json file whose name does not start with a dot. */
const WORK_FILE = /(^|[/\\])[^./\\][^/\\]*\.json$/i;

export async function grade(folder, { json, csv }) {
  const files = readdirSync(folder, { recursive: true })
    .filter((file) => WORK_FILE.test(file))
    .sort();
  if (files.length === 0) throw new Error(`There is no .json file in ${folder}.`);
  const marks = [];
  for (const file of files) marks.push({ file: excerpt(file, 200), ...(await markFile(join(folder, file))) });
  if (json) return JSON.stringify(marks, null, 2);

  const rows = marks.map(({ name, file, done, steps, problem = '' }) => [
    name,
    file,
    done,
    ...STEPS.map(({ id }) => formatScore(steps[id])),
    problem,
  ]);
  const table = [['Name', 'File', 'Done', ...STEPS.map(({ id }) => id), 'Problem'], ...rows];
  return csv ? formatCsv(table) : formatColumns(table);
}

/** It says "3 of 5", because a spreadsheet would read 3/5 as a date. */
function formatScore(result) {
  if (!result) return '';
  return result.done ? 'done' : `${result.passed} of ${result.checks || '?'}`;
}

function formatCsv(table) {
  const lines = table.map((row) => row.map((cell) => (typeof cell === 'string' ? csvText(cell) : cell)).join(','));
  // Excel reads a file as UTF-8 only if it starts with a BOM.
  return `\uFEFF${lines.join('\r\n')}`;
}

function formatColumns(table) {
  const widthOf = (cell) => stringWidth(String(cell));
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => widthOf(row[column]))));
  const pad = (cell, column) => cell + ' '.repeat(widths[column] - widthOf(cell));
  return table.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

async function markFile(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  const work =
    stats?.isFile() && stats.size < MAX_FILE_BYTES
      ? readWork(readFileSync(path, 'utf8'))
      : 'This is not a file of work, or is too large.';
  if (typeof work === 'string') return { name: '', done: 0, steps: {}, problem: excerpt(work, 200) };
  const attempted = STEPS.filter(({ id }) => Object.keys(work.steps[id] ?? {}).length > 0);
  const reports = await check(attempted.map((step) => [step, work.steps[step.id]]));
  const steps = {};
  for (const [index, report] of reports.entries())
    steps[attempted[index].id] = { done: hasPassed(report), passed: countPassed(report), checks: report.checks.length };
  return { name: excerpt(work.name, 100), done: reports.filter(hasPassed).length, steps };
}
