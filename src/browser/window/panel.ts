import { contestOf } from '../../history/origin.ts';
import { clockText } from '../../history/Stopwatch.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import type { GameWindow } from '../GameWindow.ts';
import { face, type Mood } from '../widgets/art.ts';
import { button, readout } from '../widgets/controls.ts';
import { gameName } from '../widgets/games.ts';
import type { WindowCommands } from './commands.ts';

/**
 * Fills the panel with the mines left, the game's name, the face that starts a new game, the clock and the move count.
 * Returns the function that tells the face whether a cell is being pressed.
 */
export function fillPanel(
  { locale, signal, watch }: GameWindow,
  { model, getState, subscribe }: Pick<Session, 'model' | 'getState' | 'subscribe'>,
  commands: WindowCommands,
  panel: HTMLElement,
): (isPressing: boolean) => void {
  const mines = readout(locale.board.minesLeft, 'mines');
  const time = readout(locale.window.time, 'time');
  const moves = readout(locale.board.moves, 'moves');
  const attributes = { class: 'face', 'aria-label': locale.board.newGame, title: locale.window.faceTip };
  const faceButton = button(attributes, () => commands.newGame.run(), face());
  const name = element('p', { class: 'game-name' });
  let isPressing = false;

  function mood(): Mood {
    const { status, paused } = getState();
    if (status === 'won' || status === 'lost') return status;
    if (paused) return 'asleep';
    return isPressing ? 'tense' : 'calm';
  }

  function update(): void {
    setText(mines.value, String(model.minesLeft));
    setText(time.value, clockText(getState().elapsed));
    setText(moves.value, String(model.moveCount));
    if (faceButton.dataset.mood !== mood()) faceButton.dataset.mood = mood();
  }

  function showName(): void {
    const { kind, grade, ranked, origin } = getState();
    setText(name, gameName({ ...model, kind, grade, ranked, ...contestOf(origin) }, locale));
  }

  for (const field of ['origin', 'kind', 'grade', 'ranked'] as const) watch(field, showName);
  time.value.role = 'timer';
  faceButton.addEventListener('contextmenu', (event) => {
    event.preventDefault();
    commands.custom.run();
  });
  panel.append(element('div', {}, mines.element, name), faceButton, element('div', {}, time.element, moves.element));
  signal.addEventListener('abort', subscribe(update));
  update();
  return (value) => {
    isPressing = value;
    update();
  };
}
