import { writeFile } from 'node:fs/promises';
import { Archive } from '../history/Archive.ts';
import { exportBackup, importBackup } from '../history/backup.ts';
import { bestTimes, groupByBoard, levelOf, type Result, statisticsOf } from '../history/results.ts';
import { toSeconds } from '../history/Stopwatch.ts';
import { loadWording } from '../i18n/language.ts';
import { storageTranslations } from '../i18n/storage/index.ts';
import { recordsTranslations } from '../i18n/terminal/records/index.ts';
import { allowOneOf, type Call, type Subcommand } from './call.ts';
import { Failure } from './errors.ts';
import { causeOf, readInput } from './files.ts';
import { dataFolder, openStore } from './openStore.ts';
import { print, warn } from './output.ts';
import { recordTables } from './recordTables.ts';

export default {
  flags: ['json'],
  options: ['export', 'import'],

  async run(call) {
    allowOneOf(call, 'json', 'export', 'import');
    const { flags, options, language } = call;
    const storageWording = await loadWording(storageTranslations, language);
    const { cannotUse } = await loadWording(recordsTranslations, language);
    let isUsable = true;
    const store = openStore((fault, key) => {
      if (fault === 'cannotSave') isUsable = false;
      else warn(storageWording.faults[fault](key));
    });
    /** The store carries on in memory when its folder fails. That suits a game, but here it would be a lie. */
    const checked = async <Value>(work: Promise<Value>): Promise<Value> => {
      const value = await work;
      if (!isUsable) throw new Failure(cannotUse(dataFolder()));
      return value;
    };

    if (options.export) return writeBackup(options.export, await checked(exportBackup(store)), call);
    if (options.import) {
      const text = new TextDecoder().decode(await readInput(options.import, call.wording));
      const outcome = await checked(importBackup(store, text));
      if ('fault' in outcome) throw new Failure(storageWording.notImported(outcome));
      return print(storageWording.imported(outcome.added));
    }
    const results = await checked(new Archive(store).results());
    if (flags.has('json')) print(JSON.stringify({ boards: groupByBoard(results).map(summary) }, null, 2));
    else print((await recordTables(results, language)).join('\n'));
  },
} satisfies Subcommand;

async function writeBackup(path: string, text: string, { wording }: Call): Promise<void> {
  if (path === '-') return print(text.trimEnd());
  await writeFile(path, text).catch((error) => {
    throw new Failure(wording.cannotWrite(path, causeOf(error, wording)));
  });
}

/** One board's results as `--json` gives them. */
function summary(results: Result[]): object {
  const [{ rowCount, columnCount, mineCount, kind }] = results;
  const records = bestTimes(results).map(({ rank, time, bbbv, clicks, date }) => {
    return { rank, seconds: toSeconds(time), bbbv, clicks, date: new Date(date).toISOString() };
  });
  const level = levelOf(results[0]) ?? null;
  return { level, rowCount, columnCount, mineCount, kind, ...statisticsOf(results), bestTimes: records };
}
