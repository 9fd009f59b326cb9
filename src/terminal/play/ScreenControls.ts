import { nextUnfinished } from '../../app/nextUnfinished.ts';
import { MouseButtons } from '../../input/MouseButtons.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { Session } from '../../session/Session.ts';
import type { Dialog } from '../screen/Dialog.ts';
import { TextDialog } from '../screen/Dialog.ts';
import type { Input, MouseInput } from '../screen/input.ts';
import type { ScreenView } from '../screen/ScreenView.ts';
import type { PlayTables } from '../text/playTables.ts';
import { table } from '../text/width.ts';
import { LevelMenu } from './LevelMenu.ts';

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

/** Turns keys and mouse events into the player's actions, and opens the dialogs. */
export class ScreenControls {
  readonly #session: Session;
  readonly #view: ScreenView;
  readonly #wording: PlayTables;
  readonly #mouse: MouseButtons;

  constructor(session: Session, view: ScreenView, wording: PlayTables) {
    this.#wording = wording;
    this.#session = session;
    this.#view = view;
    this.#mouse = new MouseButtons(session.model, session.actions);
    session.model.subscribe((change) => change.kind === 'start' && this.#mouse.reset());
  }

  /** Returns whether the game goes on. */
  async handle(input: Input): Promise<boolean> {
    const { dialog } = this.#view;
    if (input.kind === 'key' && (input.name === 'ctrl+d' || (input.name === 'q' && !dialog?.isTyping))) return false;
    if (dialog) this.#showDialog(dialog.handle(input) ? dialog : undefined);
    else if (input.kind === 'key') await this.#onKey(input.name);
    else if (input.kind === 'blur') this.#forgetButtons();
    else if (input.kind !== 'paste') this.#onMouse(input);
    return true;
  }

  pause(): void {
    if (this.#view.dialog) return;
    this.#session.setPaused(true);
    if (this.#session.getState().paused) this.showText([this.#wording.paused]);
  }

  async #onKey(name: string): Promise<void> {
    const [{ actions }, wording] = [this.#session, this.#wording];
    const { row, column } = this.#view.cursor;
    const step = STEPS[name];
    if (step) return this.#view.moveCursor({ row: row + step[0], column: column + step[1] });
    switch (name) {
      case 'enter':
      case 'space':
        return actions.onLeftClick(row, column);
      case 'f':
        return actions.onRightClick(row, column);
      case 'j':
        return this.#jumpToUnfinished();
      case 'n':
      case 'f2':
        return actions.startNewGame();
      case 'r':
        return actions.retry();
      case 'u':
        return this.#view.say((await this.#session.goBack()) ? wording.resumed : wording.nothingToUndo);
      case 'c':
        return this.#showGames();
      case 'p':
        return this.pause();
      case 'l':
        return this.#showDialog(new LevelMenu(this.#session, wording));
      case 'b':
        return this.#showRecords();
      case '?':
      case 'f1':
        return this.showText([...table(Object.entries(wording.help.keys)), '', ...wording.help.notes]);
    }
  }

  #jumpToUnfinished(): void {
    const { cursor } = this.#view;
    const next = nextUnfinished(this.#session.model, cursor);
    if (!next) this.#view.say(this.#wording.nothingUnfinished);
    else if (next.row === cursor.row && next.column === cursor.column) this.#view.say(this.#wording.onlyUnfinished);
    else this.#view.moveCursor(next);
  }

  #onMouse(input: MouseInput): void {
    const cell = this.#view.cellAt(input.x, input.y);
    const at = cell ?? OFF_THE_BOARD;
    if (cell) this.#view.moveCursor(cell, true);
    if (input.kind !== 'drag') this.#mouse[input.kind](input.button, at, input);
    const pressed = this.#session.model.hasEnded() ? [] : this.#mouse.pressedCells(at);
    this.#view.showPressed(pressed.map(({ row, column }) => ({ row, column, ...PRESSED })));
  }

  #forgetButtons(): void {
    this.#mouse.reset();
    this.#view.showPressed([]);
  }

  async #showRecords(): Promise<void> {
    const { recordTables } = await import('../../features/records/terminal.ts');
    this.showText(recordTables(await this.#session.history(), this.#wording));
  }

  async #showGames(): Promise<void> {
    const [{ GamesDialog }, games] = await Promise.all([
      import('../../features/unfinished/terminal.ts'),
      this.#session.unfinishedGames(),
    ]);
    const [view, { resumed, nothingToUndo }] = [this.#view, this.#wording];
    const resume = ({ id }: { id: string }): unknown =>
      this.#session.resume(id).then(
        () => view.say(resumed),
        () => view.say(nothingToUndo),
      );
    if (games.length === 0) view.say(nothingToUndo);
    else this.#showDialog(new GamesDialog(games, this.#wording, resume));
  }

  showText(lines: string[]): void {
    this.#showDialog(new TextDialog(lines, this.#wording.keys.text));
  }

  /** The clock stands still exactly while a dialog conceals the board. */
  #showDialog(dialog: Dialog | undefined): void {
    this.#session.setHidden(dialog !== undefined);
    if (!dialog) this.#session.setPaused(false);
    this.#forgetButtons();
    this.#view.showDialog(dialog);
  }
}
