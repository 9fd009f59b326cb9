import { expect } from '@playwright/test';
import { begin, openAllBut, results, visit, withOptions } from './game.ts';
import { cell, test } from './pages.ts';

const TOUCH = { hasTouch: true, isMobile: true };
/** `whole`: the levels, by their keys, whose boards need no scrolling. */
const SCREENS = [
  { width: 360, height: 640, ...TOUCH, whole: '12' },
  { width: 390, height: 844, ...TOUCH, whole: '123' },
  { width: 640, height: 360, ...TOUCH, whole: '12' },
  { width: 740, height: 360, ...TOUCH, whole: '12' },
  { width: 768, height: 1024, ...TOUCH, whole: '123' },
  { width: 1366, height: 650, whole: '123' },
  { width: 1440, height: 900, whole: '123' },
  { width: 1920, height: 1080, whole: '123' },
];

/** Runs in the page. Names each control or message that is out of view, covered, cut off, or too small to press or read. */
function faults(least) {
  const parts =
    'main :is(.ms-frame, .readout b, .game-name, .notice, .results > :not(i), .button, button:not([role=gridcell]))';
  const isPhone = innerHeight > innerWidth || innerHeight < 480;
  const found = [...document.querySelectorAll(parts)].flatMap((part) => {
    if (!part.checkVisibility({ visibilityProperty: true }) || part.closest('.extra')) return [];
    const box = part.getBoundingClientRect();
    const frame = (part.closest('.footer') ?? document.documentElement).getBoundingClientRect();
    const bottom = part.closest('.footer') ? frame.bottom : innerHeight;
    const isPressed = part.matches('.button, button:not(.term, .link)');
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    // On a phone a card may float over the tabs and the face.
    const isUnderCard = isPhone && part.closest('.tabs, .panel') && top?.closest('.footer');
    const checks = {
      'out of view':
        box.left < 0 || box.top < Math.max(frame.top, 0) || box.right > innerWidth + 0.5 || box.bottom > bottom + 0.5,
      'cut off': !part.matches('.ms-frame') && part.scrollWidth > part.clientWidth + 1,
      covered: isPressed && !part.contains(top) && !isUnderCard,
      small: isPressed && Math.min(box.width, box.height) < least,
    };
    return Object.keys(checks).flatMap((fault) =>
      checks[fault] ? `${fault}: ${part.className} ${part.textContent}` : [],
    );
  });
  for (const part of document.querySelectorAll('.app :not(.ms-grid *)')) {
    const hasText = [...part.childNodes].some((node) => node.nodeType === Node.TEXT_NODE);
    if (hasText && part.checkVisibility() && Number.parseFloat(getComputedStyle(part).fontSize) < 12)
      found.push(`tiny: ${part.textContent}`);
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  return scrollWidth > innerWidth || scrollHeight > innerHeight ? [...found, 'the page scrolls'] : found;
}

const hiddenPart = (page) =>
  page.locator('main .ms-frame').evaluate((frame) => ({
    across: frame.scrollWidth - frame.clientWidth,
    down: frame.scrollHeight - frame.clientHeight,
  }));

for (const { width, height, whole, ...device } of SCREENS) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, ...device, contextOptions: { reducedMotion: 'reduce' } });

    for (const language of ['en', 'hu', 'ru', 'ja']) {
      test(`in ${language} the board, the hint, the result and the buttons are in view`, async ({ page }) => {
        const expectSound = (when) =>
          expect.poll(() => page.evaluate(faults, device.hasTouch ? 44 : 24), when).toEqual([]);
        const place = () => cell(page, 0, 0).boundingBox();
        await visit(page);
        await withOptions(page, { language });
        await expectSound('at first');
        expect(await hiddenPart(page)).toEqual({ across: 0, down: 0 });
        await page.locator('.welcome .tool').click();

        for (const key of '321') {
          await page.keyboard.press(key);
          await expectSound(`level ${key}`);
          if (whole.includes(key)) expect(await hiddenPart(page), `level ${key}`).toEqual({ across: 0, down: 0 });
          if (height > width) expect((await hiddenPart(page)).across).toBe(0);
        }

        await page.keyboard.press('2');
        const before = await place();
        await openAllBut(page, await begin(page));
        await expect(results(page).locator('.time')).toBeVisible();
        await expectSound('won');
        expect(await place(), 'the board stays').toEqual(before);

        await results(page).locator('.primary').click();
        const { row, column } = (await begin(page)).sort((a, b) => b.row - a.row)[0];
        await page.keyboard.press('h');
        await expect(page.locator('[data-hint]').last()).toBeVisible();
        await expectSound('hint');
        expect(await place(), 'the board stays').toEqual(before);

        await cell(page, row, column).dispatchEvent('click');
        await expect(results(page).locator('.verdict')).not.toBeEmpty();
        await expectSound('lost');
        await expect(cell(page, row, column)).toBeInViewport({ ratio: 0.9 });
      });
    }
  });
}

test.describe('at 320 px', () => {
  test.use({ viewport: { width: 320, height: 568 }, ...TOUCH, locale: 'ru' });

  test('Russian fits, and so does the width of Expert', async ({ page }) => {
    await visit(page);
    await page.keyboard.press('3');
    expect([await page.evaluate(faults, 44), (await hiddenPart(page)).across]).toEqual([[], 0]);
  });
});

test('Beginner uses most of the height of a large screen', async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await visit(page);
  expect((await page.getByRole('grid').boundingBox()).height).toBeGreaterThan(0.7 * 1080);
});
