// Words a step's report. Of the failures it explains only the first: that is the one to work on.
import { spawnSync } from 'node:child_process';
import { styleText } from 'node:util';
import { excerpt } from './course.js';

export const paint = (style, text) =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

export const scoreOf = ({ checks }) =>
  `${checks.filter(({ fault }) => !fault).length} of ${checks.length} checks pass.`;

/** `folder` is where the checked files are. */
export function explain(report, folder) {
  const first = report.checks.find(({ fault }) => fault);
  const { hint, problem, expected, found, place } = report.fault ?? first?.fault ?? {};
  const rows = {
    Hint: hint,
    Problem: problem,
    Expected: expected,
    Found: found === '' ? '(nothing)' : found,
    Where: place && `${folder}/${place.file}:${place.line}`,
  };
  const lines = report.checks.map(({ name, fault }) => `  ${fault ? paint('red', '✗') : paint('green', '✓')} ${name}`);
  if (lines.length > 0) lines.push('', scoreOf(report), '');
  if (!first && !report.fault) return lines;
  const details = Object.entries(rows).flatMap(([label, text]) =>
    text ? `  ${label.padEnd(9)} ${excerpt(String(text).replaceAll('\n', ' '), 400)}` : [],
  );
  return [...lines, paint('bold', first ? `Start here: ${first.name}` : 'Your code could not be run'), ...details, ''];
}

/** The checks run code without looking at its types. */
export function typeErrors(folder) {
  const compiler = ['node_modules/typescript/bin/tsc', '-p', 'lessons', '--pretty', 'false'];
  const { stdout } = spawnSync(process.execPath, compiler, { encoding: 'utf8' });
  return stdout.split(/\r?\n(?! )/).filter((text) => text.startsWith(`${folder}/`));
}
