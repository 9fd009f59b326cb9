// `npm run lesson`: the course's checks, for a student with an editor of their own, and for a teacher.
import { cpSync, existsSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { openChecker } from './lesson/checker.js';
import { CODE_STEPS, hasPassed } from './lesson/course.js';
import { generateFolders } from './lesson/generate.js';
import { grade } from './lesson/grade.js';
import { formatReport, formatSummary, typeErrorsIn } from './lesson/report.js';

const USAGE = `npm run lesson N              check a step or an exercise; add "solution" to check its solution
npm run lesson all            check them all
npm run lesson text N         print its text, and "hints N" its hints
npm run lesson reset N        put its files back as they were; yours are kept beside them
npm run lesson setup          write the starter/ and solution/ folders; every other command does that first
npm run lesson grade FOLDER   mark the files that students have downloaded from learn.html

Checking and marking need Chrome, Chromium or Edge.
After "--", --watch checks again at each save, and --json, or for grade --csv, gives data.
`;
const FLAGS = ['--watch', '--json', '--csv'];
/** An editor may write a file several times for one save. */
const WATCH_DELAY_MS = 100;

const args = process.argv.slice(2);
// npm does not pass on an option that comes before "--", but puts it in the environment.
const hasFlag = (name) => args.includes(`--${name}`) || process.env[`npm_config_${name}`] === 'true';
const [command, operand, ...extraWords] = args.filter((word) => !FLAGS.includes(word));
const findStep = (id) => CODE_STEPS.find((step) => step.id === id);
const isVariant = (word) => word === undefined || word === 'starter' || word === 'solution';

generateFolders(CODE_STEPS);
if (extraWords.length > 0) printUsage();
else if (command === 'setup' && !operand) console.log('Each step in lessons/ has its starter/ and solution/.');
else if (command === 'grade' && operand) await gradeFolder(operand);
else if (command === 'reset' && findStep(operand)) reset(findStep(operand));
else if (command === 'text' && findStep(operand)) printText(findStep(operand));
else if (command === 'hints' && findStep(operand)) printHints(findStep(operand));
else if (command === 'all' && isVariant(operand)) await checkAndWatch(CODE_STEPS, operand);
else if (findStep(command) && isVariant(operand)) await checkAndWatch([findStep(command)], operand);
else printUsage();

function printUsage() {
  console.error(USAGE);
  for (const { id, label } of CODE_STEPS) console.error(`  ${id.padStart(2)}  ${label.replace(/^.*?: /, '')}`);
  process.exitCode = 2;
}

function printText({ label, text }) {
  console.log(`${label}\n\n${text}`);
}

function printHints({ hints }) {
  console.log(hints.map((hint, index) => `${index + 1}. ${hint}`).join('\n'));
}

async function checkAndWatch(steps, variant = 'starter') {
  const checker = await openChecker().catch(printError);
  if (!checker) return;
  let lastRun = checkSteps(checker, steps, variant);
  if (!hasFlag('watch')) return lastRun.finally(checker.close);
  let timer;
  function queueRun() {
    lastRun = lastRun.then(() => checkSteps(checker, steps, variant));
  }
  for (const { folder } of steps) {
    watch(`${folder}/starter`, () => {
      clearTimeout(timer);
      timer = setTimeout(queueRun, WATCH_DELAY_MS);
    });
  }
}

function readStarter({ folder, starter }) {
  const files = {};
  for (const name of Object.keys(starter)) {
    const path = `${folder}/starter/${name}`;
    files[name] = existsSync(path) ? readFileSync(path, 'utf8') : '';
  }
  return files;
}

async function checkSteps({ check }, steps, variant) {
  const reports = [];
  for (const step of steps) reports.push(await check(step, variant === 'solution' ? step.solution : readStarter(step)));
  process.exitCode = reports.every(hasPassed) ? 0 : 1;
  if (hasFlag('watch')) console.clear();
  if (hasFlag('json')) {
    const data = reports.map((report, index) => ({ step: steps[index].id, done: hasPassed(report), ...report }));
    console.log(JSON.stringify(command === 'all' ? data : data[0], null, 2));
  } else if (command === 'all') {
    for (const [index, step] of steps.entries()) console.log(formatSummary(step, reports[index]));
  } else {
    const [step] = steps;
    const folder = `${step.folder}/${variant}`;
    // Part one is JavaScript, so it has no types to check.
    const typeErrors = step.id.startsWith('b') ? [] : typeErrorsIn(folder);
    if (typeErrors.length > 0) process.exitCode = 1;
    console.log(formatReport(step, folder, reports[0], typeErrors));
  }
}

function reset({ folder, starter }) {
  const backup = `${folder}/starter.before-reset/${Date.now()}`;
  cpSync(`${folder}/starter`, backup, { recursive: true });
  for (const [name, text] of Object.entries(starter)) writeFileSync(`${folder}/starter/${name}`, text);
  console.log(`${folder}/starter is as it was at first. Your files are kept in ${backup}.`);
}

async function gradeFolder(folder) {
  // npm runs a script in the project's folder. INIT_CWD is where the teacher typed the command.
  const path = resolve(process.env.INIT_CWD ?? '.', folder);
  try {
    process.stdout.write(await grade(path, { json: hasFlag('json'), csv: hasFlag('csv') }));
  } catch (error) {
    const isMissing = error.code === 'ENOENT' || error.code === 'ENOTDIR';
    printError(isMissing ? new Error(`There is no folder ${folder}.`) : error);
  }
}

function printError({ message }) {
  console.error(message);
  process.exitCode = 1;
}
