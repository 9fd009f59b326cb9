import './lab.css';
import { applyAppearance, languageOf, openStore } from '../browser/platform/page.ts';
import { textButton } from '../browser/widgets/controls.ts';
import { pageNav } from '../browser/widgets/nav.ts';
import { MinesweeperController } from '../controller/MinesweeperController.ts';
import { FormatError } from '../formats/FormatError.ts';
import { LANGUAGES, type Language } from '../i18n/language.ts';
import { type Locale, loadLocale } from '../i18n/locale.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { readOptions, saveOptions } from '../session/parts/options.ts';
import { element } from '../view/dom.ts';
import { type LabParts, LabWindows, startLabGame } from './LabWindows.ts';
import { SharedBoard } from './SharedBoard.ts';

/** The course's exercises replace the model or the controller, or add a view. */
export type LabOptions = Partial<LabParts>;

/** Fills the page with the lab. A page in a subfolder gives the path to the site's root, such as `../`. */
export async function openLab(options: LabOptions = {}, toSite?: string): Promise<void> {
  const model = options.model ?? new MinesweeperModel();
  const controller = options.controller ?? new MinesweeperController(model);
  startLabGame(model);
  const board = new SharedBoard(model);

  // The lab saves only the language, so it does not report storage faults. The game's page does.
  const store = openStore(() => {});
  const stored = await readOptions(store);
  let language = languageOf(stored);
  applyAppearance(stored, language);
  let locale = await loadLocale(language);

  const header = element('header');
  const linkError = element('p', { class: 'link-error', role: 'alert' });
  const windows = new LabWindows({ ...options, model, controller }, locale);

  function drawHeader(): void {
    document.title = locale.lab.title;
    linkError.textContent = '';
    header.replaceChildren(
      element('h1', {}, locale.lab.title),
      element('p', {}, locale.lab.lead),
      pageNav('lab', locale, toSite),
      shareButton(board, locale),
      languageSelect(locale, switchLanguage),
      linkError,
    );
  }

  async function switchLanguage(chosen: Language): Promise<void> {
    language = chosen;
    const loaded = await loadLocale(chosen);
    // Another language may have been chosen while this one was loading.
    if (language !== chosen) return;
    locale = loaded;
    applyAppearance(stored, language);
    windows.setLocale(locale);
    drawHeader();
    header.querySelector('select')?.focus();
    await saveOptions(store, { language });
  }

  function followLink(): void {
    try {
      board.follow(location.hash);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      linkError.textContent = `${locale.lab.badLink} ${locale.formats.explain(error)}`;
    }
  }

  model.subscribe(({ kind }) => {
    if (kind !== 'start') return;
    linkError.textContent = '';
    // A new game has new mines, so the last board's link is taken out of the address bar.
    if (!model.layout) history.replaceState(null, '', location.pathname + location.search);
  });
  drawHeader();
  document.body.replaceChildren(header, windows.element);
  followLink();
  addEventListener('hashchange', followLink);
}

function languageSelect(locale: Locale, onChange: (language: Language) => void): HTMLElement {
  const options = Object.entries(LANGUAGES).map(([code, name]) =>
    element('option', { value: code, lang: code, selected: code === locale.language }, name),
  );
  const select = element('select', { 'aria-label': locale.lab.language }, ...options);
  select.addEventListener('change', () => onChange(select.value as Language));
  return select;
}

/** The button, with the dialog in which it shows the board's link. */
function shareButton(board: SharedBoard, { lab: { share } }: Locale): HTMLElement {
  const link = element('textarea', { readonly: true, rows: 4, 'aria-label': share.link });
  const status = element('span', { role: 'status' });
  const form = element(
    'form',
    { method: 'dialog' },
    status,
    element('button', { class: 'button primary' }, share.close),
  );
  const dialog = element(
    'dialog',
    { class: 'window', 'aria-label': share.title },
    element('div', { class: 'title-bar' }, element('h2', {}, share.title)),
    element('div', { class: 'sharing' }, element('p', {}, share.help), link, form),
  );

  async function showLink(): Promise<void> {
    history.replaceState(null, '', board.link());
    link.value = location.href;
    status.textContent = '';
    dialog.showModal();
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      status.textContent = share.copied;
    } catch {
      // Browsers offer no clipboard over plain http, which a classroom's server may use.
      status.textContent = share.notCopied;
    }
  }

  return element('div', {}, textButton(share.title, showLink), dialog);
}
