import { MinesweeperController } from '../../src/controller/MinesweeperController.ts';
import { loadLocale } from '../../src/i18n/locale.ts';
import { LabWindows } from '../../src/lab/LabWindows.ts';
import { modelOf, SIGNS } from '../boards.ts';

/** The lab on a given board, and the ways in which a student uses it. */
export async function labOn(picture, { language = 'en', Controller = MinesweeperController } = {}) {
  const model = modelOf(picture);
  const controller = new Controller(model);
  const windows = new LabWindows({ model, controller }, await loadLocale(language));
  document.body.replaceChildren(windows.element);
  const find = (selector) => document.querySelector(selector);
  const texts = (selector) => [...document.querySelectorAll(selector)].map((found) => found.textContent.trim());
  const cell = (window, row, column) => find(`.window.${window} [data-row="${row}"][data-column="${column}"]`);
  return {
    model,
    windows,
    find,
    texts,
    cell,
    click: (view, row, column) => cell(view, row, column).click(),
    mark: (view, row, column) =>
      cell(view, row, column).dispatchEvent(new MouseEvent('contextmenu', { bubbles: true })),
    type(line) {
      find('.console input').value = line;
      find('.console form').requestSubmit();
    },
    toggle: (view) => find(`.window.${view} .title-bar button`).click(),
    choose: (number) => document.querySelectorAll('.step input')[number - 1].click(),
    picture(view) {
      if (view === 'console')
        return texts('.screen pre')
          .slice(1)
          .map((line) => line.split(/ +/).slice(1).join(''))
          .join(' ');
      const rows = [...document.querySelectorAll(`.window.${view} [role=row]`)];
      return rows
        .map((row) => [...row.children].map(({ dataset }) => SIGNS[dataset.look] ?? dataset.look).join(''))
        .join(' ');
    },
  };
}
