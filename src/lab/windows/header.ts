import { textButton } from '../../browser/widgets/controls.ts';
import { pageNav } from '../../browser/widgets/nav.ts';
import type { LabWording } from '../../i18n/lab/en.ts';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import { element } from '../../view/dom.ts';

interface HeaderParts {
  readonly language: Language;
  readonly wording: LabWording;
  /** The way up to the site, from a page in a subfolder. */
  readonly toSite?: string;
  /** Returns the address to hand out. */
  share(): string;
  onLanguage(language: Language): void;
}

export function header({ language, wording, toSite, share, onLanguage }: HeaderParts): HTMLElement {
  const choices = Object.entries(LANGUAGES).map(([code, name]) =>
    element('option', { value: code, lang: code, selected: code === language }, name),
  );
  const languages = element('select', { class: 'button', 'aria-label': wording.language }, ...choices);
  languages.addEventListener('change', () => onLanguage(languages.value as Language));

  const address = element('textarea', { readonly: true, rows: 4, 'aria-label': wording.share.link });
  const outcome = element('span', { role: 'status' });
  const closer = element(
    'form',
    { method: 'dialog' },
    outcome,
    element('button', { class: 'button primary' }, wording.share.close),
  );
  const dialog = element(
    'dialog',
    { class: 'window', 'aria-label': wording.share.title },
    element('div', { class: 'title-bar' }, element('h2', {}, wording.share.title)),
    element('div', { class: 'sharing' }, element('p', {}, wording.share.help), address, closer),
  );

  async function showLink(): Promise<void> {
    address.value = share();
    outcome.textContent = '';
    dialog.showModal();
    address.select();
    try {
      await navigator.clipboard.writeText(address.value);
      outcome.textContent = wording.share.copied;
    } catch {
      // There is no clipboard on plain http, which a classroom's server may well be.
      outcome.textContent = wording.share.notCopied;
    }
  }

  return element(
    'header',
    {},
    element('h1', {}, wording.title),
    element('p', {}, wording.lead),
    pageNav('./lab.html', language, toSite),
    textButton(wording.share.title, showLink),
    languages,
    dialog,
  );
}
