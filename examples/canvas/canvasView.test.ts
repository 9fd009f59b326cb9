import type { Session } from 'minesweeper-mvc/session';
import { viewContract } from 'minesweeper-mvc/testing';
import { test, vi } from 'vitest';
import { canvasView } from './canvasView';

const CELL = 72;
const LETTERS: Record<string, string> = { '#9cc5a1': '#', '#e9e4d4': '.', '⚑': 'F', '✹': '*', '✕': 'X' };

// jsdom draws nothing, so this context keeps the last colour or text that was put in each cell.
function attach(session: Session) {
  let rows: string[][] = [];
  function record(mark: string, x: number, y: number): void {
    rows[Math.floor(y / CELL)] ??= [];
    if (mark) rows[Math.floor(y / CELL)][Math.floor(x / CELL)] = LETTERS[mark] ?? mark;
  }
  const pen = { fillStyle: '', fillText: record, fillRect: (x: number, y: number) => record(pen.fillStyle, x, y) };
  Object.assign(HTMLCanvasElement.prototype, { getContext: () => pen });
  // Setting its height wipes a canvas.
  vi.spyOn(HTMLCanvasElement.prototype, 'height', 'set').mockImplementation(() => {
    rows = [];
  });
  vi.stubGlobal('devicePixelRatio', 2);

  const page = document.createElement('main');
  return {
    ...canvasView(session, page),
    picture: () => rows.map((row) => row.join('')).join(' '),
    text: () => page.textContent,
  };
}

for (const { name, run } of viewContract(attach)) test(name, run);
