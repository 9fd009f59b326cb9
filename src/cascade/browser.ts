import { applyAppearance, keepOffline, openStore } from '../browser/platform/page.ts';
import { pageNav } from '../browser/widgets/nav.ts';
import { cascadeTranslations } from '../i18n/cascade/index.ts';
import { type Language, loadWording } from '../i18n/language.ts';
import { storageTranslations } from '../i18n/storage/index.ts';
import { readOptions } from '../storage/options.ts';
import { element } from '../view/dom.ts';
import { CascadeController } from './controller/CascadeController.ts';
import { CascadeModel } from './model/CascadeModel.ts';
import { keepBestCombo, readCascadeSettings, saveCascadeSettings } from './stored.ts';
import { CascadeView } from './view/CascadeView.ts';

const faults = element('p', { class: 'fault', role: 'alert' });
// Reading the language can itself be a fault, which is then worded once the language is known.
const store = openStore(async (fault, key) => {
  const wording = await loadWording(storageTranslations, await language);
  faults.append(`${wording.faults[fault](key)} `);
});
const language: Promise<Language> = readOptions(store).then(applyAppearance);
const wording = await loadWording(cascadeTranslations, await language);

const titleBar = element('header', { class: 'title-bar' }, element('h1', {}, wording.title));
const main = element('main', { class: 'window' }, titleBar, faults);
document.title = wording.title;

const model = new CascadeModel(await readCascadeSettings(store));
model.subscribe(({ kind }) => kind === 'start' && void saveCascadeSettings(store, model));
await keepBestCombo(model, store);
new CascadeView(model, new CascadeController(model), main, wording);
document.body.append(pageNav('./cascade.html', await language), main);
keepOffline();
