// RUNS=100000 makes a longer search.
import { expect, test } from 'vitest';
import { FormatError } from '../../src/formats/FormatError.ts';
import { LANGUAGES } from '../../src/i18n/language.ts';
import { loadLocale } from '../../src/i18n/locale.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { mutate } from './mutate.ts';
import { PARSERS } from './parsers.ts';

const RUNS = Number(process.env.RUNS ?? 1200);
const wordings = await Promise.all(Object.keys(LANGUAGES).map(async (code) => (await loadLocale(code)).formats));

async function isAccepted(read, bytes) {
  try {
    return (await read(bytes)) !== false;
  } catch (error) {
    if (!(error instanceof FormatError)) throw new Error(`For base64 ${bytes.toString('base64')}`, { cause: error });
    expect(wordings.map(({ explain }) => explain(error)).join()).not.toMatch(/undefined|NaN|\p{Cc}/u);
    return false;
  }
}

test.each(Object.entries(PARSERS))(
  'a damaged %s gives a sound result, or an error that every language can word',
  { timeout: 50 * RUNS },
  async (_, { samples, read, cost = 1 }) => {
    const random = seededRandom(7);
    const answers = new Set();
    for (let run = 0; run < RUNS / cost; run++) {
      const bytes = mutate(samples[run % samples.length], random);
      answers.add(await isAccepted(read, bytes));
    }
    expect(answers).toEqual(new Set([true, false]));
  },
);
