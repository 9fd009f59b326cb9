import { parseSettings } from '../../controller/parseCommand.ts';
import { levelOf } from '../../history/results.ts';
import type { Locale } from '../../i18n/locale.ts';
import { LEVELS, type Level, SettingsError } from '../../model/settings.ts';
import type { Session } from '../../session/Session.ts';
import { clamp } from '../screen/BoardPane.ts';
import type { Area, Canvas } from '../screen/Canvas.ts';
import { ChoiceList, type Dialog } from '../screen/Dialog.ts';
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
  readonly #list = new ChoiceList(ITEMS.length);
  #typed = '';
  #problem: string | undefined;

  constructor(session: LevelSession, locale: Locale) {
    this.#locale = locale;
    this.#session = session;
    this.keys = locale.terminal.keys.menu;
    this.#list.chosen = ITEMS.indexOf(levelOf(session.model.settings) ?? 'custom');
  }

  get isTyping(): boolean {
    return this.#list.chosen === CUSTOM;
  }

  draw(canvas: Canvas, area: Area): void {
    const { menu } = this.#locale.terminal;
    const x = canvas.centre(WIDTH);
    const note = this.#problem ?? (this.isTyping ? menu.customHint : undefined);
    const notes = note ? wrap(note, Math.min(WIDTH, canvas.width)) : [];
    // On a small screen the hint is left out first, then items; a problem is always shown.
    const count = clamp(area.height - (this.#problem ? notes.length : 0), 1, ITEMS.length);
    const top = area.top + Math.max(0, Math.floor((area.height - ITEMS.length - 4) / 3));
    this.#list.draw(canvas, x, { top, height: count }, this.#items(canvas.width - x - 2));
    const room = area.top + area.height - top - count;
    const noteTop = top + count + Number(room > notes.length);
    for (const [index, line] of notes.slice(0, Math.max(room, 0)).entries()) {
      canvas.put(x, noteTop + index, line, { bold: this.#problem !== undefined });
    }
  }

  handle(input: Input): boolean {
    const before = this.#list.chosen;
    const isClick = this.#list.handle(input);
    if (this.#list.chosen !== before) this.#problem = undefined;
    if (isClick) return this.isTyping || this.#confirm();
    if (input.kind === 'paste') this.#type(input.text.replace(/\s+/g, ' '));
    if (input.kind !== 'key') return true;

    const { name, text } = input;
    if (name === 'escape' || (name === 'l' && !this.isTyping)) return false;
    if (name === 'enter' || (name === 'space' && !this.isTyping)) return this.#confirm();
    if (name === 'backspace' && this.isTyping) this.#typed = [...this.#typed].slice(0, -1).join('');
    else if (name === 'ctrl+u' && this.isTyping) this.#typed = '';
    else if (text && (this.isTyping || /\d/.test(name))) this.#type(text);
    return true;
  }

  #items(width: number): string[] {
    const { commands, window, terminal } = this.#locale;
    const { menu } = terminal;
    const questionMarks = this.#session.commands.questionMarks.isChecked();
    const field = this.isTyping ? `${this.#typed}_` : this.#typed;
    const items = table(
      ITEMS.map((item) => {
        if (item === 'custom') return [window.tabs.custom, field];
        if (item === 'questionMarks') return [commands.questionMarks, questionMarks ? menu.on : menu.off];
        return [commands[item], terminal.size(LEVELS[item])];
      }),
    );
    // If the field does not fit, only the end of the typed text is shown.
    if (this.isTyping && widthOf(items[CUSTOM]) > width) items[CUSTOM] = [...field].slice(-width).join('');
    return items;
  }

  #type(text: string): void {
    this.#list.chosen = CUSTOM;
    this.#problem = undefined;
    this.#typed = [...(this.#typed + text)].slice(0, FIELD_LENGTH).join('');
  }

  /** Returns whether the menu stays open. */
  #confirm(): boolean {
    const item = ITEMS[this.#list.chosen];
    const { commands } = this.#session;
    if (item === 'questionMarks') {
      commands.questionMarks.run();
      return true;
    }
    const settings = item === 'custom' ? parseSettings(this.#typed) : LEVELS[item];
    this.#problem = settings ? undefined : this.#locale.terminal.menu.customHint;
    try {
      if (settings) commands.custom.run(settings);
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
      this.#problem = this.#locale.board.badSetting(error);
    }
    return this.#problem !== undefined;
  }
}
