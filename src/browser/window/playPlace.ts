import type { Coordinate } from '../../model/layout.ts';
import type { Session } from '../../session/Session.ts';
import { element } from '../../view/dom.ts';
import { addScrollCues } from '../board/scrollCues.ts';
import { speakArrival, speakMoves } from '../board/speech.ts';
import type { GameWindow } from '../GameWindow.ts';
import { bindGameInput } from '../input/gameInput.ts';
import { textButton } from '../widgets/controls.ts';
import { div, paragraph } from '../widgets/markup.ts';
import type { WindowCommands } from './commands.ts';
import { reopenCustomForm } from './customForm.ts';
import { levelTabs } from './levelTabs.ts';
import { fillPanel } from './panel.ts';
import { toolBar } from './toolBar.ts';
import { bindPinch, followZoom } from './zoom.ts';

/** The Play place: the level tabs, the board with its input, the tools and the footer. */
export function playPlace(ui: GameWindow, session: Session, commands: WindowCommands, panel: HTMLElement): HTMLElement {
  const { board, locale } = ui;
  const stage = div('stage', board.element);
  stage.addEventListener('contextmenu', (event) => event.preventDefault());
  const onPressing = fillPanel(ui, session, commands, panel);
  bindGameInput(board, { actions: session.actions, getOptions: () => session.getState().options, onPressing });
  speakMoves(board);
  speakArrival(board, locale.window.spoken.playKeys);
  addScrollCues(board.grid.element, ui.signal);
  bindPinch(ui, session, stage);
  followZoom(ui);
  concealBoard(ui, session);
  const title = element('h1', { class: 'ms-spoken' }, locale.places.play);
  const tools = toolBar(ui, commands, session.commands.flagMode);
  queueMicrotask(() => reopenCustomForm(ui, session.commands.custom));
  return div('play', title, levelTabs(ui, commands), stage, tools, ui.footer);
}

/** Hides the cells of a board that is paused or waiting, and gives a paused one its cover. */
function concealBoard({ board: { grid }, locale, watch, focusBoard }: GameWindow, session: Session): void {
  const resume = textButton(locale.window.resume, () => session.setPaused(false), { primary: true });
  const cover = div('cover', paragraph(locale.window.paused), resume);
  function update(): void {
    const { paused, waiting } = session.getState();
    grid.element.classList.toggle('concealed', paused || waiting);
    if (paused === Boolean(cover.parentNode)) return;
    if (paused) grid.element.after(cover);
    else cover.remove();
    focusBoard();
  }
  watch('paused', update);
  watch('waiting', update);
}

export function keepInSight({ board: { grid }, footer }: GameWindow, cells: readonly Coordinate[]): void {
  function hiddenCount(side: 'bottom' | 'top'): number {
    footer.dataset.side = side;
    const { top, bottom, left } = footer.getBoundingClientRect();
    const boxes = cells.map((cell) => grid.buttonAt(cell).getBoundingClientRect());
    return boxes.filter((box) => box.bottom > top && box.top < bottom && box.right > left).length;
  }
  footer.dataset.side = hiddenCount('top') < hiddenCount('bottom') ? 'top' : 'bottom';
}
