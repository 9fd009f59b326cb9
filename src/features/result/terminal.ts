import type { Locale } from '../../i18n/locale.ts';
import type { SessionState } from '../../session/Session.ts';
import { isBestTime, resultSentences } from './sentences.ts';

export function resultNews({ result, ranked }: SessionState, before: Partial<SessionState>, locale: Locale): string[] {
  if (!result || result === before.result) return [];
  const { figures, record } = locale.terminal.result;
  // The first place among the games played here is no best time while an imported one is faster.
  const place = result.place && (result.place > 1 || isBestTime(result)) ? [record(result.place)] : [];
  const practice = result.outcome === 'won' && !ranked ? [locale.result.practice] : [];
  const more = resultSentences(result, locale).join(' ');
  return [figures(result), ...place, ...practice, ...(more ? [more] : [])];
}
