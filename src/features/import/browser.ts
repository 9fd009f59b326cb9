import type { GameWindow, Page } from '../../browser/GameWindow.ts';
import { askForFiles, offeredFiles } from '../../browser/platform/transfer.ts';
import { labelled, link, select, textButton } from '../../browser/widgets/controls.ts';
import { buttonRow, details, div, paragraph } from '../../browser/widgets/markup.ts';
import { sayChanges } from '../../browser/widgets/say.ts';
import { CODE_PAGES, codePageOf } from '../../formats/encodings.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import { isOneBackup } from '../backup/backupFile.ts';
import type { ImportOptions, ImportSummary } from './importGames.ts';
import type { OfferedFile } from './readFiles.ts';
import { dependsOnCodePage, namesText, outcomeText, skipLines, sourceName } from './sentences.ts';
import './import.css';

interface Importer extends Pick<Session, 'importBackup'> {
  importGames(files: readonly OfferedFile[], options: ImportOptions): Promise<ImportSummary>;
}

/** The files that are waiting for the Games page, which imports them. */
let waiting: readonly OfferedFile[] | undefined;
/** One for the window, since an import goes on when its page is left. */
const importPanel = div('import');
sayChanges(importPanel);

/** Imports files on the Games page. Without any, it asks for some first. */
export function importFiles(
  ui: GameWindow,
  files?: readonly OfferedFile[],
  how: Parameters<typeof askForFiles>[1] = { multiple: true },
): void {
  if (!files) {
    askForFiles((chosen) => importFiles(ui, offeredFiles(chosen)), how);
    return;
  }
  waiting = files;
  ui.go('games');
}

/** The panel in which imports are shown. If the page is left during one, the panel goes on as a notice. */
export function importPanelFor({ locale, notices }: GameWindow, page: Page, importer: Importer): HTMLElement {
  /** Whether the page is being opened again only to list the games that the panel tells of. */
  let isCatchingUp = false;

  /** The page lists only what came in through its own library: not a backup, nor an import from an earlier visit. */
  function catchUp(event: Event): void {
    if ((event as CustomEvent).detail === importer) return;
    isCatchingUp = true;
    page.reload();
  }

  notices.hide('import');
  importPanel.addEventListener('imported', catchUp, { signal: page.signal });
  // Further files wait for an import that is still running.
  if (!importPanel.ariaBusy) {
    if (waiting?.length) void showImport(importPanel, waiting, importer, locale);
    waiting = undefined;
  }
  page.signal.addEventListener('abort', () => {
    if (importPanel.ariaBusy) notices.show('import', { text: [importPanel], stays: 'everywhere' });
    else if (!isCatchingUp) importPanel.replaceChildren();
  });
  return importPanel;
}

/** Takes the player through an import in `panel`: whose games they are, the progress, and what came of it. */
async function showImport(
  panel: HTMLElement,
  files: readonly OfferedFile[],
  importer: Importer,
  locale: Locale,
): Promise<void> {
  const wording = locale.imports;
  const { number } = locale.numbers;
  const defaultEncoding = codePageOf(navigator.language);

  function show(...content: Node[]): void {
    const hadFocus = panel.contains(document.activeElement);
    panel.replaceChildren(...content);
    const controls = [...panel.querySelectorAll<HTMLElement>('button, select, summary, a')];
    if (hadFocus) controls.find((control) => control.checkVisibility())?.focus();
  }

  async function run(theirs: boolean, encoding?: string): Promise<void> {
    const importing = new AbortController();
    const text = element('span', {}, wording.importing(number(0), number(files.length)));
    const bar = element('progress');
    const stop = textButton(locale.window.cancel, () => importing.abort());
    show(buttonRow(element('label', {}, text, bar), stop));
    panel.ariaBusy = 'true';
    const summary = await importer.importGames(files, {
      source: sourceName(files.map(({ name }) => name.split('/')[0])),
      theirs,
      encoding,
      defaultEncoding,
      signal: importing.signal,
      onProgress(done, total) {
        setText(text, wording.importing(number(done), number(total)));
        bar.value = done / total;
      },
    });
    panel.ariaBusy = null;
    const report = div('import-report', ...names(summary, theirs, encoding), ...skips(summary));
    show(paragraph(outcomeText(summary, locale)), report, link('games', wording.seeReport));
    panel.dispatchEvent(new CustomEvent('imported', { detail: importer }));
  }

  async function mergeBackup(): Promise<void> {
    const { backup } = locale;
    show(element('progress', { 'aria-label': backup.import }));
    panel.ariaBusy = 'true';
    const text = await files[0]
      .open()
      .then(importer.importBackup)
      .then((outcome) => ('fault' in outcome ? backup.notImported(outcome) : backup.imported(outcome)))
      .catch(() => locale.files.unreadable);
    panel.ariaBusy = null;
    show(paragraph(text));
    panel.dispatchEvent(new CustomEvent('imported'));
  }

  /** Picking another code page reads the files again, which corrects the names. */
  function names(summary: ImportSummary, theirs: boolean, encoding = defaultEncoding): Node[] {
    if (summary.players.length === 0) return [];
    const read = paragraph(namesText(summary, locale));
    if (!summary.players.some(dependsOnCodePage)) return [read];
    const labels = CODE_PAGES.map((codePage) => codePageLabel(codePage, locale));
    const list = select(labels, CODE_PAGES.indexOf(encoding), (index) => run(theirs, CODE_PAGES[index]));
    return [read, labelled(wording.codePage, list)];
  }

  function skips(summary: ImportSummary): Node[] {
    const lines = skipLines(summary, locale).map((line) => element('li', {}, line));
    if (lines.length === 0) return [];
    const reasons = element('ul', { tabindex: 0 }, ...lines);
    return [details(wording.skipped(number(summary.skipped.length)), [reasons], { open: lines.length < 6 })];
  }

  // A backup says itself whose each game is.
  if (await isOneBackup(files)) return mergeBackup();
  const mine = textButton(wording.mine, () => run(false), { primary: true });
  const theirs = textButton(wording.theirs, () => run(true));
  show(paragraph(wording.whose), buttonRow(mine, theirs, textButton(locale.window.cancel, show)));
  mine.focus();
}

/** A code page's name means little to a player, so some of its languages stand beside it. */
function codePageLabel(codePage: string, { language }: Locale): string {
  const names = new Intl.DisplayNames(language, { type: 'language' });
  const examples = EXAMPLE_LANGUAGES.filter((tag) => codePageOf(tag) === codePage).map((tag) => names.of(tag));
  return examples.length > 0 ? `${examples.join(', ')} (${codePage})` : codePage;
}

const EXAMPLE_LANGUAGES = 'en de pl hu ru uk el tr he ar lt vi th zh-Hans zh-Hant ja ko'.split(' ');
