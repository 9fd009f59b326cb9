import type { Locale } from '../../i18n/locale.ts';
import type { CommandRefusal } from '../../session/commands.ts';

/** Why a command was refused. Where that is plain from the screen, nothing is said. */
export function refusalText(refusal: CommandRefusal, { terminal }: Locale): string[] {
  const texts: Partial<Record<CommandRefusal, string>> = terminal.refusals;
  return texts[refusal] ? [texts[refusal]] : [];
}
