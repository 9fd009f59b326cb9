import { writeFile } from 'node:fs/promises';
import { historyOf, recordsOf } from '../../app/records.ts';
import { loadWording } from '../../i18n/language.ts';
import { storageTranslations } from '../../i18n/storage/index.ts';
import { Archive } from '../../storage/Archive.ts';
import { exportBackup, importBackup } from '../../storage/backup.ts';
import { allowOneOf, type Call, type Subcommand } from '../cli/call.ts';
import { Failure } from '../cli/errors.ts';
import { causeOf, readInput } from '../cli/files.ts';
import { dataFolder, openStore } from '../platform/dataFolder.ts';
import { print, warn } from '../platform/output.ts';
import { loadPlayTables } from '../text/playTables.ts';
import { recordTables } from '../text/recordTables.ts';

export default {
  flags: ['json'],
  options: ['export', 'import'],

  async run(call) {
    allowOneOf(call, 'json', 'export', 'import');
    const { flags, options, language } = call;
    const storageWording = await loadWording(storageTranslations, language);
    const tables = await loadPlayTables(language);
    let isUsable = true;
    const store = openStore((fault, key) => {
      if (fault === 'cannotSave') isUsable = false;
      else warn(storageWording.faults[fault](key));
    });
    /** The store carries on in memory when its folder fails. That suits a game, but here it would be a lie. */
    const checked = async <Value>(work: Promise<Value>): Promise<Value> => {
      const value = await work;
      if (!isUsable) throw new Failure(tables.records.cannotUse(dataFolder()));
      return value;
    };

    if (options.export) return writeBackup(options.export, await checked(exportBackup(store)), call);
    if (options.import) {
      const text = new TextDecoder().decode(await readInput(options.import, call.wording));
      const outcome = await checked(importBackup(store, text));
      if ('fault' in outcome) throw new Failure(storageWording.notImported(outcome));
      return print(storageWording.imported(outcome.added));
    }
    const history = historyOf(await checked(new Archive(store).results()));
    if (flags.has('json')) print(JSON.stringify({ boards: recordsOf(history) }, null, 2));
    else print(recordTables(history, tables).join('\n'));
  },
} satisfies Subcommand;

async function writeBackup(path: string, text: string, { wording }: Call): Promise<void> {
  if (path === '-') return print(text.trimEnd());
  await writeFile(path, text).catch((error) => {
    throw new Failure(wording.cannotWrite(path, causeOf(error, wording)));
  });
}
