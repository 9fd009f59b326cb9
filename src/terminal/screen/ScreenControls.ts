import { MouseButtons } from '../../controller/MouseButtons.ts';
import { Archive } from '../../history/Archive.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { Session } from '../Session.ts';
import { table } from '../text.ts';
import type { Input, MouseInput } from './input.ts';
import { LevelMenu } from './LevelMenu.ts';
import type { Panel } from './Panel.ts';
import type { ScreenView } from './ScreenView.ts';
import { TextPanel } from './TextPanel.ts';

/** The cursor stops at the edge, so an endless step is a jump to it. */
const STEPS: Partial<Record<string, [down: number, across: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
  pageUp: [-Infinity, 0],
  pageDown: [Infinity, 0],
  home: [0, -Infinity],
  end: [0, Infinity],
};
const OFF_THE_BOARD: Coordinate = { row: -1, column: -1 };
const PRESSED = { sign: '_', colour: 'grey', background: 'paper' } as const;

/** Turns keys and mouse events into the player's actions, and opens the panels. */
export class ScreenControls {
  readonly #session: Session;
  readonly #view: ScreenView;
  readonly #mouse: MouseButtons;

  constructor(session: Session, view: ScreenView) {
    this.#session = session;
    this.#view = view;
    this.#mouse = new MouseButtons(session.model, session.actions);
    session.model.subscribe((change) => change.kind === 'start' && this.#mouse.reset());
  }

  /** Returns whether the game goes on. */
  async handle(input: Input): Promise<boolean> {
    const { panel } = this.#view;
    if (input.kind === 'key' && (input.name === 'ctrl+d' || (input.name === 'q' && !panel?.isTyping))) return false;
    if (panel) this.#showPanel(panel.handle(input) ? panel : undefined);
    else if (input.kind === 'key') await this.#onKey(input.name);
    else if (input.kind === 'blur') this.#forgetButtons();
    else if (input.kind !== 'paste') this.#onMouse(input);
    return true;
  }

  pause(): void {
    const { recorder, wording } = this.#session;
    if (recorder.isRunning) this.#showText([wording.paused]);
  }

  async #onKey(name: string): Promise<void> {
    const { actions, wording } = this.#session;
    const { row, column } = this.#view.cursor;
    const step = STEPS[name];
    if (step) return this.#view.moveCursor({ row: row + step[0], column: column + step[1] });
    switch (name) {
      case 'enter':
      case 'space':
        return actions.onLeftClick(row, column);
      case 'f':
        return actions.onRightClick(row, column);
      case 'n':
      case 'f2':
        return actions.startNewGame();
      case 'r':
        return actions.retry();
      case 'u':
        return this.#view.say((await this.#session.undoNewGame()) ? wording.resumed : wording.nothingToUndo);
      case 'p':
        return this.pause();
      case 'l':
        return this.#showPanel(new LevelMenu(this.#session));
      case 'b':
        return this.#showRecords();
      case '?':
      case 'f1':
        return this.#showText([...table(wording.help.keys), '', ...wording.help.notes]);
    }
  }

  #onMouse(input: MouseInput): void {
    const cell = this.#view.cellAt(input.x, input.y);
    const at = cell ?? OFF_THE_BOARD;
    if (cell) this.#view.moveCursor(cell, true);
    if (input.kind !== 'drag') this.#mouse[input.kind](input.button, at, input);
    const pressed = this.#session.model.hasEnded() ? [] : this.#mouse.pressedCells(at);
    this.#view.mark(pressed.map(({ row, column }) => ({ row, column, ...PRESSED })));
  }

  #forgetButtons(): void {
    this.#mouse.reset();
    this.#view.mark([]);
  }

  async #showRecords(): Promise<void> {
    const { recordTables } = await import('../recordTables.ts');
    const { store, language } = this.#session;
    this.#showText(await recordTables(await new Archive(store).results(), language));
  }

  #showText(lines: string[]): void {
    this.#showPanel(new TextPanel(lines, this.#session.wording.keys.text));
  }

  /** The clock stands still exactly while a panel conceals the board. */
  #showPanel(panel: Panel | undefined): void {
    if (panel) this.#session.recorder.pause();
    else this.#session.recorder.resume();
    this.#forgetButtons();
    this.#view.showPanel(panel);
  }
}
