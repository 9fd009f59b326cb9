import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { layoutOf, SIGNS } from '../boards.ts';

/** Playwright's `test`, which also fails on any error that a page leaves uncaught. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    await use(context);
    expect(errors).toEqual([]);
  },
});

/** `scope` is a page, or the part of one that holds a single board. */
export const cell = (scope, row, column) => scope.locator(`button[data-row="${row}"][data-column="${column}"]:visible`);

/** The board on show, in rows such as `#1. F1.`. */
export function pictureOn(scope) {
  return scope.locator('[role=grid]:visible').evaluate((grid, signs) => {
    const sign = ({ dataset }) => signs[dataset.look] ?? dataset.look;
    return [...grid.children].map((row) => [...row.children].map(sign).join('')).join(' ');
  }, SIGNS);
}

/** The `#mbf=` address of a board such as `*.. ...`. */
export function linkTo(picture) {
  const { rowCount, columnCount, mines } = layoutOf(picture);
  const places = mines.flatMap(({ row, column }) => [column, row]);
  return `#mbf=${Buffer.from([columnCount, rowCount, mines.length >> 8, mines.length & 255, ...places]).toString('hex')}`;
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  // Colours are judged at rest, not halfway through a fade.
  await page.evaluate(() => {
    const ending = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations < Infinity);
    return Promise.allSettled(ending.map(({ finished }) => finished));
  });
  const { violations } = await page.evaluate('axe.run()');
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`)),
  ).toEqual([]);
}
