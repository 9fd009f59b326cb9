import { applyAppearance, keepOffline, languageOf, openStore } from '../browser/platform/page.ts';
import { pageNav } from '../browser/widgets/nav.ts';
import { type Locale, loadLocale } from '../i18n/locale.ts';
import { readOptions } from '../session/parts/options.ts';
import { element } from '../view/dom.ts';
import { CascadeController } from './controller/CascadeController.ts';
import { CascadeModel } from './model/CascadeModel.ts';
import { keepBestCombo, readCascadeSettings, saveCascadeSettings } from './stored.ts';
import { CascadeView } from './view/CascadeView.ts';

const faults = element('p', { class: 'fault', role: 'alert' });
// The store can fail while the language is being read from it, so the message waits for the locale.
const store = openStore(async (fault, key) => {
  const { saving } = await pendingLocale;
  faults.append(`${saving.faults[fault](key)} `);
});
const pendingLocale: Promise<Locale> = readOptions(store).then((options) => {
  const language = languageOf(options);
  applyAppearance(options, language);
  return loadLocale(language);
});
const locale = await pendingLocale;

const titleBar = element('header', { class: 'title-bar' }, element('h1', {}, locale.cascade.title));
const main = element('main', { class: 'window' }, titleBar, faults);
document.title = locale.cascade.title;

const model = new CascadeModel(await readCascadeSettings(store));
model.subscribe(({ kind }) => {
  if (kind === 'start') void saveCascadeSettings(store, model);
});
await keepBestCombo(model, store);
new CascadeView(model, new CascadeController(model), main, locale.cascade);
document.body.append(pageNav('cascade', locale), main);
keepOffline();
