/** What EVF and RMV have in common: their numbers for the mouse, and for the mode of play. */
import type { SavedGame } from '../history/savedGame.ts';
import { FormatError } from './FormatError.ts';
import type { EventCode } from './MouseReplay.ts';

export const MOUSE_CODES: readonly (EventCode | undefined)[] = [undefined, 'mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];

/** From 11 on, a mode changes what a click does. */
export function readMode(mode: number, offset: number): Pick<SavedGame, 'kind' | 'mode'> {
  if (mode > 10) throw new FormatError('otherRules', { text: `mode ${mode}`, offset });
  const help = ([undefined, 'upk', 'cheat'] as const)[mode];
  return { kind: mode >= 5 && mode <= 8 ? 'no-guess' : 'ordinary', ...(help && { mode: help }) };
}
