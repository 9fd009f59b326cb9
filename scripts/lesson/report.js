// Formats the results of a step's checks for the terminal.
import { spawnSync } from 'node:child_process';
import { styleText } from 'node:util';
import { CODE_STEPS, countPassed, excerpt, hasPassed } from './course.js';

const styled = (style, text) => (process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text);
const checkMark = (passed) => (passed ? styled('green', '✓') : styled('red', '✗'));
const indent = (text) => `  ${text}`;
const formatScore = (report) => `${countPassed(report)} of ${report.checks.length} checks pass.`;

export function formatSummary(step, report) {
  const result = report.fault ? 'It could not be run.' : formatScore(report);
  return `${checkMark(hasPassed(report))} ${step.label}. ${result}`;
}

/** `folder` is where the checked files are. */
export function formatReport(step, folder, report, typeErrors) {
  const lines = [styled('bold', step.label), `Checking ${folder}`, ''];
  for (const { name, fault } of report.checks) lines.push(`  ${checkMark(!fault)} ${name}`);
  if (report.checks.length > 0) lines.push('', formatScore(report), '');

  // Only the first failure is explained, so that the student has one thing to fix at a time.
  const failed = report.checks.find(({ fault }) => fault);
  if (report.fault) lines.push(...formatFault('Your code could not be run', report.fault, folder));
  else if (failed) lines.push(...formatFault(`Start here: ${failed.name}`, failed.fault, folder));
  if (typeErrors.length > 0) lines.push(styled('bold', 'The compiler says'), ...typeErrors.map(indent), '');

  const next = CODE_STEPS[CODE_STEPS.indexOf(step) + 1];
  if (!hasPassed(report) || typeErrors.length > 0) lines.push(`The task is set out in ${step.folder}/README.md.`);
  else
    lines.push(styled('green', next ? `Done. Next: npm run lesson ${next.id}` : 'Done. That was the last exercise.'));
  return lines.join('\n');
}

function formatFault(heading, { hint, problem, game, expected, found, logged, place }, folder) {
  const rows = {
    Hint: hint,
    Problem: problem,
    Game: game,
    Expected: expected,
    Found: found === '' ? '(nothing)' : found,
    Logged: logged,
    Where: place && `${folder}/${place.file}:${place.line}`,
  };
  const details = Object.entries(rows)
    .filter(([, text]) => text)
    .map(([label, text]) => `  ${label.padEnd(9)} ${excerpt(String(text).replaceAll('\n', ' '), 400)}`);
  return [styled('bold', heading), ...details, ''];
}

/** The checks strip types without checking them, so tsc runs as well. */
export function typeErrorsIn(folder) {
  const compiler = ['node_modules/typescript/bin/tsc', '-p', 'lessons', '--pretty', 'false'];
  const { stdout } = spawnSync(process.execPath, compiler, { encoding: 'utf8' });
  return stdout.split(/\r?\n(?! )/).filter((text) => text.startsWith(`${folder}/`));
}
