import { sizeKey } from '../board/BoardGrid.ts';
import type { GameWindow } from '../GameWindow.ts';

const KEY = 'minesweeper-place';

/** Keeps the cursor, and the part of the board that is in view, for the way back to Play and for this tab's next window. */
export function keepPlace({ board: { grid, model }, signal }: GameWindow): { save(): void; restore(): void } {
  const frame = grid.element;

  function save(): void {
    if (!frame.isConnected) return;
    const middle = grid.asSeen({
      row: (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight,
      column: (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth,
    });
    sessionStorage.setItem(KEY, JSON.stringify({ size: sizeKey(model), cursor: grid.cursor, middle }));
  }

  function restore(): void {
    const place = JSON.parse(sessionStorage.getItem(KEY) ?? '{}');
    if (place.size !== sizeKey(model)) return;
    const { row, column } = grid.asSeen(place.middle);
    grid.moveCursor(place.cursor);
    frame.scrollTo(
      column * frame.scrollWidth - frame.clientWidth / 2,
      row * frame.scrollHeight - frame.clientHeight / 2,
    );
  }

  window.addEventListener('pagehide', () => tryStorage(save), { signal });
  signal.addEventListener('abort', () => tryStorage(save));
  tryStorage(restore);
  return { save: () => tryStorage(save), restore: () => tryStorage(restore) };
}

function tryStorage(work: () => void): void {
  try {
    work();
  } catch {
    // Where storage is refused, the next window starts at the top left.
  }
}
