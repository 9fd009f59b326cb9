import type { Locale } from '../../i18n/locale.ts';
import type { SessionState } from '../../session/Session.ts';

export function resultNews(
  { result, ranked }: SessionState,
  before: Partial<SessionState>,
  { terminal }: Locale,
): string[] {
  if (!result || result === before.result) return [];
  const { figures, record, noRecord } = terminal.result;
  if (result.place) return [figures(result), record(result.place)];
  return result.outcome === 'won' && !ranked ? [figures(result), noRecord] : [figures(result)];
}
