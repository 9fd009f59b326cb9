import type { Terms } from '../../i18n/language.ts';
import type { Area, Canvas } from './Canvas.ts';
import type { Input } from './input.ts';

/** Something shown in place of the board, which gets the input for as long as it is open. */
export interface Dialog {
  readonly keys: Terms;
  /** While this is so, letters are text and not commands. */
  readonly isTyping?: boolean;
  draw(canvas: Canvas, area: Area): void;
  /** Returns whether the dialog stays open. */
  handle(input: Input): boolean;
}
