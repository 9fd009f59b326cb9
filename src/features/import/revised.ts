/** What a stored game takes from its file when that is imported again. `was` is the stored one's, and `now` the file's. */
import type { ImportDetails, Result } from '../../history/results.ts';

/** It is the same object if the file has nothing to add. */
export function revised(known: Result, read: Result, hasOwnDate: boolean): Result {
  const was = known.imported as ImportDetails;
  const now = read.imported as ImportDetails;
  const { batch, source, theirs } = changesOwner(known, was, now) ? now : was;
  // A name in the code page that the player picked is not undone by an import that picks none.
  const { player, encoding } = now.player && (now.encoding || !was.encoding) ? now : was;
  const { date, wallTime } = betterDate(known, read, hasOwnDate);
  // What one format has said of a game still holds in a format that cannot say it.
  const mode = now.mode === 'lucky' ? now.mode : (was.mode ?? now.mode);
  const kind = read.kind === 'no-guess' ? read.kind : known.kind;

  const imported = { batch, source, theirs, player, encoding, wallTime, mode };
  const isSame = Object.entries(imported).every(([name, value]) => value === was[name as keyof ImportDetails]);
  return isSame && date === known.date && kind === known.kind ? known : { ...known, date, kind, imported };
}

/** A game of one's own stays so when it turns up among other people's, unless its own batch is being imported again. */
function changesOwner({ id }: Result, was: ImportDetails, now: ImportDetails): boolean {
  if (was.theirs) return !now.theirs;
  // An earlier release gave a batch a random id, and put that in its games' ids. Only its name can be compared.
  const isSameBatch = id.includes(`-${was.batch}-`) ? now.source === was.source : now.batch === was.batch;
  return now.theirs === true && isSameBatch;
}

function betterDate(known: Result, read: Result, hasOwnDate: boolean): { date: number; wallTime?: string } {
  const [was, now] = [known, read].map(({ date, imported }) => ({ date, wallTime: imported?.wallTime }));
  if (was.wallTime && was.wallTime === now.wallTime) return was;
  // A file's own time can only be later than its game, so the earliest is the best.
  return hasOwnDate || (!was.wallTime && now.date < was.date) ? now : was;
}
