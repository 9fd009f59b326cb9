import type { Session } from 'minesweeper-mvc/session';
import { viewContract } from 'minesweeper-mvc/testing';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { test } from 'vitest';
import { Game } from './Game';

const LETTERS: Record<string, string> = { '⚑': 'F', '✹': '*', '✕': 'X' };

function attach(session: Session) {
  const page = document.createElement('main');
  const root = createRoot(page);
  flushSync(() => root.render(<Game session={session} />));
  // React draws after the change, not during it.
  const drawn = () => new Promise<HTMLElement>((resolve) => setTimeout(resolve, 0, page));
  return {
    async picture() {
      const rows: string[] = [];
      for (const { style, className, textContent } of (await drawn()).querySelectorAll<HTMLElement>('.board *')) {
        const sign = LETTERS[textContent] || textContent || (className === 'opened' ? '.' : '#');
        const row = Number(style.gridRow) - 1;
        rows[row] = (rows[row] ?? '') + sign;
      }
      return rows.join(' ');
    },
    text: async () => (await drawn()).textContent,
    dispose: () => root.unmount(),
  };
}

for (const { name, run } of viewContract(attach)) test(name, run);
