import { parseSettings } from '../../controller/parseCommand.ts';
import { levelOf } from '../../history/results.ts';
import type { Locale } from '../../i18n/locale.ts';
import { type GameSettings, LEVELS, type Level, SettingsError } from '../../model/settings.ts';
import type { Session } from '../../session/Session.ts';
import { clamp } from '../screen/BoardPane.ts';
import type { Area, Canvas } from '../screen/Canvas.ts';
import type { Dialog } from '../screen/Dialog.ts';
import type { Input } from '../screen/input.ts';
import { table, widthOf, wrap } from '../text/width.ts';

type LevelSession = Pick<Session, 'model' | 'commands'>;

const ITEMS = [...(Object.keys(LEVELS) as Level[]), 'custom', 'questionMarks'] as const;
const CUSTOM = ITEMS.indexOf('custom');
const FIELD_LENGTH = 20;
const WIDTH = 50;

/** The three levels, a field for any other settings, and the option of question marks. */
export class LevelMenu implements Dialog {
  readonly keys: Dialog['keys'];
  readonly #session: LevelSession;
  readonly #locale: Locale;
  #chosen: number;
  #typed = '';
  #problem: string | undefined;
  /** As last drawn: the line that the first item has or would have, and the lines that show items. */
  #drawn = { firstItem: 0, top: 0, bottom: 0 };

  constructor(session: LevelSession, locale: Locale) {
    this.#locale = locale;
    this.#session = session;
    this.keys = locale.terminal.keys.menu;
    this.#chosen = ITEMS.indexOf(levelOf(session.model.settings) ?? 'custom');
  }

  get isTyping(): boolean {
    return this.#chosen === CUSTOM;
  }

  draw(canvas: Canvas, area: Area): void {
    const { menu } = this.#locale.terminal;
    const x = canvas.centre(WIDTH);
    const note = this.#problem ?? (this.isTyping ? menu.customHint : undefined);
    const notes = note ? wrap(note, Math.min(WIDTH, canvas.width)) : [];
    // On a small screen a problem comes before the other items, and they come before the hint.
    const count = clamp(area.height - (this.#problem ? notes.length : 0), 1, ITEMS.length);
    const first = clamp(this.#chosen - Math.floor(count / 2), 0, ITEMS.length - count);
    const top = area.top + Math.max(0, Math.floor((area.height - ITEMS.length - 4) / 3));
    this.#drawn = { firstItem: top - first, top, bottom: top + count };

    for (const [index, item] of this.#items(canvas.width - x - 2).entries()) {
      if (index < first || index >= first + count) continue;
      const y = top + index - first;
      if (index === this.#chosen) canvas.put(x, y, `> ${item}`, { colour: 'black', background: 'yellow', bold: true });
      else canvas.put(x + 2, y, item);
    }
    const room = area.top + area.height - top - count;
    const noteTop = top + count + Number(room > notes.length);
    for (const [index, line] of notes.slice(0, Math.max(room, 0)).entries()) {
      canvas.put(x, noteTop + index, line, { bold: this.#problem !== undefined });
    }
  }

  handle(input: Input): boolean {
    if (input.kind === 'paste') this.#type(input.text.replace(/\s+/g, ' '));
    if (input.kind === 'press' && input.y >= this.#drawn.top && input.y < this.#drawn.bottom) {
      this.#choose(input.y - this.#drawn.firstItem);
      return this.isTyping || this.#confirm();
    }
    if (input.kind !== 'key') return true;

    const { name, text } = input;
    if (name === 'escape' || (name === 'l' && !this.isTyping)) return false;
    if (name === 'enter' || (name === 'space' && !this.isTyping)) return this.#confirm();
    if (name === 'up' || name === 'down') this.#choose(this.#chosen + (name === 'up' ? -1 : 1));
    else if (name === 'backspace' && this.isTyping) this.#typed = [...this.#typed].slice(0, -1).join('');
    else if (name === 'ctrl+u' && this.isTyping) this.#typed = '';
    else if (text && (this.isTyping || /\d/.test(name))) this.#type(text);
    return true;
  }

  #items(width: number): string[] {
    const { commands, terminal } = this.#locale;
    const { menu } = terminal;
    const questionMarks = this.#session.commands.questionMarks.isChecked();
    const field = this.isTyping ? `${this.#typed}_` : this.#typed;
    const items = table(
      ITEMS.map((item) => {
        if (item === 'custom') return [menu.custom, field];
        if (item === 'questionMarks') return [menu.questionMarks, questionMarks ? menu.on : menu.off];
        return [commands[item], terminal.size(LEVELS[item])];
      }),
    );
    // What is being typed matters more than its label, and its end more than its beginning.
    if (this.isTyping && widthOf(items[CUSTOM]) > width) items[CUSTOM] = [...field].slice(-width).join('');
    return items;
  }

  #choose(index: number): void {
    this.#chosen = clamp(index, 0, ITEMS.length - 1);
    this.#problem = undefined;
  }

  #type(text: string): void {
    this.#choose(CUSTOM);
    this.#typed = [...(this.#typed + text)].slice(0, FIELD_LENGTH).join('');
  }

  /** Returns whether the menu stays open. */
  #confirm(): boolean {
    const item = ITEMS[this.#chosen];
    if (item !== 'questionMarks') return !this.#start(item === 'custom' ? parseSettings(this.#typed) : LEVELS[item]);
    this.#session.commands.questionMarks.run();
    return true;
  }

  #start(settings: GameSettings | undefined): boolean {
    try {
      if (settings) this.#session.commands.custom.run(settings);
      else this.#problem = this.#locale.terminal.menu.customHint;
      return settings !== undefined;
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
      this.#problem = this.#locale.board.badSetting(error);
      return false;
    }
  }
}
