import './lab.css';
import { applyAppearance, openStore } from '../browser/platform/page.ts';
import { MinesweeperController } from '../controller/MinesweeperController.ts';
import { FormatError } from '../formats/FormatError.ts';
import type { Language } from '../i18n/language.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { readOptions, saveOptions } from '../storage/options.ts';
import { element } from '../view/dom.ts';
import { SharedBoard } from './SharedBoard.ts';
import { Tracer } from './trace/Tracer.ts';
import { type Exhibit, Workbench } from './Workbench.ts';
import { header } from './windows/header.ts';
import { loadLabWording } from './wording.ts';

/** Small enough to read from the back of a room. */
const SETTINGS = { rowCount: 6, columnCount: 8, mineCount: 7 };

/** Fills the page with the lab. The lesson's exercises pass parts of their own. */
export async function openLab(own: Partial<Exhibit> = {}, toSite?: string): Promise<void> {
  const { model = new MinesweeperModel(), controller = new MinesweeperController(model) } = own;
  model.startGame(SETTINGS.rowCount, SETTINGS.columnCount, SETTINGS.mineCount);
  const tracer = new Tracer(model, controller);
  const board = new SharedBoard(model);
  // The lab keeps nothing but the language, so trouble with the store is the game's to report.
  const store = openStore(() => {});
  const problem = element('p', { class: 'problem', role: 'alert' });
  let language = applyAppearance(await readOptions(store));
  let wording = await loadLabWording(language);
  const workbench = new Workbench({ ...own, model, controller }, tracer, wording);

  function show(): void {
    document.title = wording.lab.title;
    document.documentElement.lang = language;
    problem.textContent = '';
    const top = header({ language, wording: wording.lab, toSite, share, onLanguage: switchLanguage });
    top.append(problem);
    document.querySelector('body > header')?.remove();
    document.body.prepend(top);
  }

  function share(): string {
    history.replaceState(null, '', board.link());
    return location.href;
  }

  function followLink(): void {
    try {
      board.follow(location.hash);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      problem.textContent = `${wording.lab.badLink} ${wording.formats.explain(error)}`;
    }
  }

  async function switchLanguage(chosen: Language): Promise<void> {
    language = chosen;
    const loaded = await loadLabWording(chosen);
    if (language !== chosen) return;
    wording = loaded;
    workbench.reword(wording);
    show();
    document.querySelector('select')?.focus();
    await saveOptions(store, { language });
  }

  document.body.replaceChildren(workbench.element);
  model.subscribe(({ kind }) => {
    if (kind !== 'start') return;
    problem.textContent = '';
    // The address must not go on naming a board that has been left.
    if (!model.layout) history.replaceState(null, '', location.pathname + location.search);
  });
  show();
  followLink();
  addEventListener('hashchange', followLink);
}
