import type { Session } from 'minesweeper-mvc/session';
import { viewContract } from 'minesweeper-mvc/testing';
import { mount, tick, unmount } from 'svelte';
import { test } from 'vitest';
import Game from './Game.svelte';

const LETTERS: Record<string, string> = { '⚑': 'F', '✹': '*', '✕': 'X' };

function attach(session: Session) {
  const page = document.createElement('main');
  const game = mount(Game, { target: page, props: { session } });
  // Svelte draws after the change, not during it.
  const drawn = () => tick().then(() => page);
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
    dispose: () => unmount(game),
  };
}

for (const { name, run } of viewContract(attach)) test(name, run);
