import { expect } from '@playwright/test';
import { PAGES } from '../../src/browser/widgets/nav.ts';
import { loadLocale } from '../../src/i18n/locale.ts';
import { PHONE } from './game.ts';
import { test } from './pages.ts';

const ENGLISH_ONLY = ['./classic.html', './learn.html'];

test.use({ ...PHONE, locale: 'ru' });

for (const current of Object.values(PAGES).filter((address) => address !== './')) {
  test(`${current} links to every page, in its language and within a finger's reach`, async ({ page }) => {
    const language = ENGLISH_ONLY.includes(current) ? 'en' : 'ru';
    await page.goto(current);
    const links = page.getByRole('navigation').getByRole('link');
    const { nav } = await loadLocale(language);
    await expect(links).toHaveText(Object.keys(PAGES).map((name) => nav[name]));
    await expect(page.locator('nav [aria-current=page]')).toHaveAttribute('href', current);
    for (const [index, address] of Object.values(PAGES).entries()) {
      const link = links.nth(index);
      await expect(link).toHaveAttribute('href', address);
      await expect(link).toBeInViewport({ ratio: 1 });
      const { width, height } = await link.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    await links.first().tap();
    await expect(page.locator('main .play')).toBeVisible();
  });
}
