import type { Locale } from '../../i18n/locale.ts';
import type { SessionState } from '../../session/Session.ts';

export function resultNews({ result, ranked }: SessionState, before: Partial<SessionState>, locale: Locale): string[] {
  if (!result || result === before.result) return [];
  const { figures, record } = locale.terminal.result;
  if (result.place) return [figures(result), record(result.place)];
  return result.outcome === 'won' && !ranked ? [figures(result), locale.result.practice] : [figures(result)];
}
