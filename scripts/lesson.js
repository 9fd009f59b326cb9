// `npm run lesson`: the course's checks, for a student with an editor of their own, and for a teacher.
import { cpSync, existsSync, mkdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { check, hasPassed, STEPS } from './lesson/course.js';
import { explain, paint, scoreOf, typeErrors } from './lesson/explain.js';
import { generateFolders } from './lesson/generate.js';

const USAGE = `npm run lesson N              check a step or an exercise; add "solution" to check its solution
npm run lesson all            check them all
npm run lesson text N         print its text, and "hints N" its hints
npm run lesson reset N        put its files back as they were; yours are kept beside them
npm run lesson setup          write the starter/ and solution/ folders; every other command does that first
npm run lesson grade FOLDER   mark the files that students have downloaded from learn.html

After "--", --watch checks again at each save, and --json, or for grade --csv, gives data.
`;
const FLAGS = ['--watch', '--json', '--csv'];

const given = process.argv.slice(2);
// npm keeps an option that is not after "--" for itself, and only notes it in the environment.
const [watches, json, csv] = FLAGS.map(
  (flag) => given.includes(flag) || process.env[`npm_config_${flag.slice(2)}`] === 'true',
);
const words = given.filter((word) => !FLAGS.includes(word));
const stepOf = (id) => STEPS.find((step) => step.id === id);
const [word, operand] = words;

generateFolders(STEPS);
if (words.length === 1 && word === 'setup') console.log('Each step in lessons/ has its starter/ and solution/.');
else if (words.length === 2 && word === 'grade') await gradeFolder(operand);
else if (words.length === 2 && word === 'reset' && stepOf(operand)) reset(stepOf(operand));
else if (words.length === 2 && word === 'text' && stepOf(operand))
  console.log(`${stepOf(operand).label}\n\n${stepOf(operand).text}`);
else if (words.length === 2 && word === 'hints' && stepOf(operand))
  console.log(
    stepOf(operand)
      .hints.map((hint, index) => `${index + 1}. ${hint}`)
      .join('\n'),
  );
else if (
  words.length <= 2 &&
  (word === 'all' || stepOf(word)) &&
  [undefined, 'starter', 'solution'].includes(operand)
) {
  const steps = word === 'all' ? STEPS : [stepOf(word)];
  let running = checkSteps(steps, operand);
  let timer;
  for (const { folder } of watches ? steps : []) {
    watch(`${folder}/starter`, () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        running = running.then(() => checkSteps(steps, operand));
      }, 100);
    });
  }
} else {
  console.error(
    `${USAGE}\n${STEPS.map(({ id, label }) => `  ${id.padStart(2)}  ${label.replace(/^.*?: /, '')}`).join('\n')}`,
  );
  process.exitCode = 2;
}

async function checkSteps(steps, variant = 'starter') {
  const onDisk = (step) =>
    Object.keys(step.starter).map((file) => [
      file,
      existsSync(`${step.folder}/starter/${file}`) ? readFileSync(`${step.folder}/starter/${file}`, 'utf8') : '',
    ]);
  const reports = await check(
    steps.map((step) => [step, variant === 'solution' ? step.solution : Object.fromEntries(onDisk(step))]),
  );
  process.exitCode = reports.every(hasPassed) ? 0 : 1;
  if (watches) console.clear();
  if (json) {
    const data = reports.map((report, index) => ({ step: steps[index].id, done: hasPassed(report), ...report }));
    return console.log(JSON.stringify(word === 'all' ? data : data[0], null, 2));
  }
  if (word === 'all') {
    const lines = reports.map(
      (report, index) =>
        `${hasPassed(report) ? paint('green', '✓') : paint('red', '✗')} ${steps[index].label}. ${report.fault ? 'It could not be run.' : scoreOf(report)}`,
    );
    return console.log(lines.join('\n'));
  }

  const [step] = steps;
  const folder = `${step.folder}/${variant}`;
  const complaints = step.id.startsWith('b') ? [] : typeErrors(folder);
  const next = STEPS[STEPS.indexOf(step) + 1];
  if (complaints.length > 0) process.exitCode = 1;
  const lines = [
    `${paint('bold', step.label)}\nChecking ${folder}\n`,
    ...explain(reports[0], folder),
    ...(complaints.length > 0
      ? [paint('bold', 'The compiler says'), ...complaints.map((text) => `  ${text}`), '']
      : []),
    process.exitCode === 0
      ? paint('green', next ? `Done. Next: npm run lesson ${next.id}` : 'Done. That was the last exercise.')
      : `The task is set out in ${step.folder}/README.md.`,
  ];
  console.log(lines.join('\n'));
}

function reset({ folder, starter }) {
  const kept = `${folder}/starter.before-reset/${Date.now()}`;
  mkdirSync(`${folder}/starter`, { recursive: true });
  cpSync(`${folder}/starter`, kept, { recursive: true });
  for (const [file, text] of Object.entries(starter)) writeFileSync(`${folder}/starter/${file}`, text);
  console.log(`${folder}/starter is as it was at first. Your files are kept in ${kept}.`);
}

async function gradeFolder(folder) {
  try {
    const { grade } = await import('./lesson/grade.js');
    // npm runs a script in the project's folder, wherever it was called from.
    console.log(await grade(resolve(process.env.INIT_CWD ?? '.', folder), { json, csv }));
  } catch (error) {
    console.error(
      error.code === 'ENOENT' || error.code === 'ENOTDIR' ? `There is no folder ${folder}.` : error.message,
    );
    process.exitCode = 1;
  }
}
