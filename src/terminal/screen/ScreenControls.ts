import type { Locale } from '../../i18n/locale.ts';
import { MouseButtons } from '../../input/MouseButtons.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { Command } from '../../session/commands.ts';
import type { Session } from '../../session/Session.ts';
import { refusalText } from '../text/wording.ts';
import { CURSOR_STEPS } from './BoardPane.ts';
import { type Dialog, TextDialog } from './Dialog.ts';
import type { Input, MouseInput } from './input.ts';
import type { ScreenView } from './ScreenView.ts';

const OFF_THE_BOARD: Coordinate = { row: -1, column: -1 };
const PRESSED = { sign: '_', colour: 'grey', background: 'paper' } as const;

/** A command with the keys that run it, named as in input.ts. */
export interface KeyCommand extends Command {
  readonly keys: readonly string[];
  /** The help lists the commands that have one. */
  readonly label?: string;
}

type ControlledSession = Pick<Session, 'model' | 'actions' | 'getState' | 'setPaused' | 'setHidden'>;

/** Passes input to the open dialog, or else to the cursor, the mouse and the commands. Features open dialogs through it. */
export class ScreenControls {
  readonly view: ScreenView;
  readonly locale: Locale;
  readonly #session: ControlledSession;
  readonly #mouse: MouseButtons;

  constructor(session: ControlledSession, view: ScreenView, locale: Locale) {
    this.view = view;
    this.locale = locale;
    this.#session = session;
    this.#mouse = new MouseButtons(session.model, session.actions);
    session.model.subscribe(({ kind }) => {
      if (kind === 'start') this.#mouse.reset();
    });
  }

  async handle(input: Input, commands: readonly KeyCommand[]): Promise<void> {
    const { dialog } = this.view;
    if (dialog) {
      const staysOpen = dialog.handle(input);
      this.showDialog(staysOpen ? dialog : undefined);
    } else if (input.kind === 'key') await this.#onKey(input.name, commands);
    else if (input.kind === 'blur') this.#resetMouse();
    else if (input.kind !== 'paste') this.#onMouse(input);
  }

  pause(): void {
    if (this.view.dialog) return;
    this.#session.setPaused(true);
    if (this.#session.getState().paused) this.showText([this.locale.terminal.paused]);
  }

  showText(lines: string[], narrowLines = lines): void {
    this.showDialog(new TextDialog(lines, this.locale.terminal.keys.text, narrowLines));
  }

  /** The clock stands still exactly while a dialog conceals the board. */
  showDialog(dialog: Dialog | undefined): void {
    this.#session.setHidden(dialog !== undefined);
    if (!dialog) this.#session.setPaused(false);
    this.#resetMouse();
    this.view.showDialog(dialog);
  }

  async #onKey(name: string, commands: readonly KeyCommand[]): Promise<void> {
    const { row, column } = this.view.cursor;
    const step = CURSOR_STEPS[name];
    if (step) return this.view.moveCursor({ row: row + step[0], column: column + step[1] });
    const command = commands.find(({ keys }) => keys.includes(name));
    const refusal = command?.refusal?.();
    if (refusal) this.view.say(...refusalText(refusal, this.locale));
    else await command?.run();
  }

  #onMouse(input: MouseInput): void {
    const cell = this.view.cellAt(input.x, input.y);
    const at = cell ?? OFF_THE_BOARD;
    if (cell) this.view.moveCursor(cell, true);
    if (input.kind !== 'drag') this.#mouse[input.kind](input.button, at, input);
    const pressed = this.#session.model.hasEnded() ? [] : this.#mouse.pressedCells(at);
    this.view.showPressed(pressed.map(({ row, column }) => ({ row, column, ...PRESSED })));
  }

  #resetMouse(): void {
    this.#mouse.reset();
    this.view.showPressed([]);
  }
}
