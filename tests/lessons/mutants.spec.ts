// Tests the checks. With MUTANTS=all it tries every mutant, and otherwise a seeded sample of each step's.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hasPassed } from '../../src/course/messages.ts';
import { CODE_STEPS } from '../../src/course/steps.ts';
import { useChecker } from './checker.ts';
import { mutantsOf } from './mutants.ts';

const SAMPLE_SIZE = 3;

/** The mutants that behave as their solution does. */
const EQUIVALENT = [
  // A disabled button gets no click.
  "b1: if (message.textContent !== '' || button.textContent === '!') return;",
  // A counter is never below 0.
  'b3: if (cell.mined || cell.counter) return;',
  "2: const text = look === 'opened' && cell.counter ? String(cell.counter) : SYMBOLS[look];",
  // The first value can only end a streak that is still 0.
  "3: let wasPlaying = model.status !== 'playing';",
  "3: let wasPlaying = model.status === 'won';",
  "3: let wasPlaying = model.status === 'lost';",
  '3: let wasPlaying = true;',
  '3: let wasPlaying = false;',
  // The steps go both ways, and each wrapped one is on the board.
  '5: const cell = this.getCell(wrap(row - down, this.rowCount), wrap(column + across, this.columnCount));',
  '5: const cell = this.getCell(wrap(row + down, this.rowCount), wrap(column - across, this.columnCount));',
  '5: if (cell !== this.getCell(row, column)) neighbours.add(cell);',
];

const check = useChecker();

// The answer to step b9 is itself tests. checks.spec.ts takes each of them away in turn.
it.each(CODE_STEPS.filter(({ id }) => id !== 'b9'))(
  'the mutants of $label fail, but for the equivalent',
  async (step) => {
    const all = mutantsOf(step);
    const [sample] = fc.sample(fc.subarray(all, { minLength: SAMPLE_SIZE, maxLength: SAMPLE_SIZE }), {
      seed: 1,
      numRuns: 1,
    });
    const mutants = process.env.MUTANTS === 'all' ? all : sample;
    const survivors = [];
    for (const { name, files } of mutants) if (hasPassed(await check(step, files))) survivors.push(name);
    expect(survivors).toEqual(mutants.map(({ name }) => name).filter((name) => EQUIVALENT.includes(name)));
    if (mutants === all) console.log(`${step.id}: ${all.length} mutants, ${survivors.length} equivalent`);
  },
  180_000,
);
