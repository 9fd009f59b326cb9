// Checks one exercise of the lesson. Of the failures it explains only the first: that is the one to work on.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { relative } from 'node:path';
import { stripVTControlCharacters, styleText } from 'node:util';
import { normalizePath } from 'vite';
import { startVitest } from 'vitest/node';
import { lessonSolutions } from './lesson-solutions.js';

const exercises = readdirSync('lessons')
  .filter((name) => /^\d-/.test(name))
  .sort();
const [number, variant = 'starter', ...extra] = process.argv.slice(2);
const exercise = exercises.find((name) => name[0] === number);
if (!exercise || !['starter', 'solution'].includes(variant) || extra.length > 0) {
  console.error('Name an exercise by its number, as in "npm run lesson 1". Add "solution" to check its solution.\n');
  console.error(exercises.map((name) => `  ${name[0]}  ${titleOf(name)}`).join('\n'));
  process.exit(2);
}
const folder = `lessons/${exercise}`;

console.log(`${paint('bold', `Exercise ${number}: ${titleOf(exercise)}`)}\nChecking ${folder}/${variant}\n`);
const { checks, errors } = await runChecks();
const failed = checks.filter((check) => check.result().state !== 'passed');
for (const check of checks)
  console.log(`  ${failed.includes(check) ? paint('red', '✗') : paint('green', '✓')} ${check.name}`);
if (checks.length > 0) console.log(`\n${checks.length - failed.length} of ${checks.length} checks pass.\n`);

// An exception in an event listener fails no check by itself, yet is the likely cause of those that do fail.
const error = errors[0] ?? failed[0]?.result().errors[0];
const heading = failed.length > 0 ? `Start here: ${failed[0].name}` : 'Your code could not be run';
if (error) explain(error, errors.length > 0 && failed.length > 0 ? `${heading}. Your code threw an error.` : heading);
const complaints = typeErrors();
if (complaints.length > 0) console.log(`${paint('bold', 'The compiler says')}\n${complaints.join('\n')}\n`);

const done = !error && complaints.length === 0;
const next = exercises[exercises.indexOf(exercise) + 1];
if (done)
  console.log(paint('green', next ? `Done. Next: npm run lesson ${next[0]}` : 'Done. That was the last exercise.'));
else
  console.log(
    `The exercise is set out in lessons/README.md. To see it run: npm start, then /lessons/?exercise=${number}`,
  );
process.exitCode = done ? 0 : 1;

async function runChecks() {
  const outcome = { checks: [], errors: [] };
  const reporter = {
    onUserConsoleLog: ({ content }) => process.stdout.write(content),
    onTestRunEnd(modules, uncaught) {
      outcome.checks = modules.flatMap((module) => [...module.children.allTests()]);
      outcome.errors = [...modules.flatMap((module) => module.errors()), ...uncaught];
    },
  };
  const include = [`${folder}/exercise.test.ts`];
  const options = { config: false, watch: false, mode: variant, include, environment: 'jsdom', reporters: [reporter] };
  const vitest = await startVitest('test', [], options, { plugins: [lessonSolutions()] });
  await vitest.close();
  return outcome;
}

function explain({ name, message, expected, actual, stacks }, heading) {
  const place = stacks?.find(({ file }) => !file.includes('node_modules'));
  // vitest puts a check's hint in front of its own words.
  const hint = message.match(/^(.*?): expected /s)?.[1];
  const compared = name === 'AssertionError' && actual !== undefined && !message.includes(' not ');
  const rows = {
    Hint: hint,
    Problem: compared ? undefined : stripVTControlCharacters(message.slice(hint ? hint.length + 2 : 0)),
    Expected: compared ? oneLine(expected) : undefined,
    Found: compared ? oneLine(actual) || '(nothing)' : undefined,
    Where: place && `${normalizePath(relative('.', place.file))}:${place.line}`,
  };
  console.log(paint('bold', heading));
  for (const [label, text] of Object.entries(rows)) if (text) console.log(`  ${label.padEnd(9)} ${text}`);
  console.log();
}

/** vitest runs code without checking its types. */
function typeErrors() {
  const compiler = ['node_modules/typescript/bin/tsc', '-p', 'lessons', '--pretty', 'false'];
  const { stdout } = spawnSync(process.execPath, compiler, { encoding: 'utf8' });
  return stdout
    .split(/\r?\n(?! )/)
    .filter((text) => text.startsWith(`${folder}/${variant}/`))
    .map((text) => `  ${text}`);
}

function oneLine(text) {
  return text.replace(/,?\n\s*([\]}])/g, ' $1').replace(/\s*\n\s*/g, ' ');
}

function titleOf(name) {
  return name[2].toUpperCase() + name.slice(3).replaceAll('-', ' ');
}

function paint(style, text) {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}
