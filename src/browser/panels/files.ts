import type { Content } from '../../formats/Content.ts';
import { FormatError } from '../../formats/FormatError.ts';
import { checkFileSize, readContent } from '../../formats/readContent.ts';
import { practiceFrom } from '../../history/savedGame.ts';
import { formatTranslations } from '../../i18n/formats/index.ts';
import { loadWording } from '../../i18n/language.ts';
import { type App, onDemand } from '../game/App.ts';
import { closeDialogs, panelWording } from './dialog.ts';
import { playLink } from './links.ts';
import { askForFile } from './transfer.ts';

export function chooseFile(app: App): void {
  askForFile((file) => openFile(app, file));
}

/** Opens a chosen or dropped file, or pasted text. A game in progress is paused behind it, or set aside. */
export async function openFile(app: App, source: File | string): Promise<void> {
  const [{ files }, { explain }] = await Promise.all([
    panelWording(app),
    loadWording(formatTranslations, app.language),
  ]);
  const isPasted = typeof source === 'string';
  const file = isPasted ? new File([source], '') : source;
  await closeDialogs();
  app.notices.hide('file');
  try {
    checkFileSize(file.size);
    await show(app, readContent(new Uint8Array(await file.arrayBuffer()), file.name));
  } catch (error) {
    if (!(error instanceof FormatError || error instanceof DOMException)) throw error;
    const cause = error instanceof FormatError ? explain(error) : files.unreadable;
    app.notices.show('file', { text: files.refused(isPasted ? files.pasted : file.name, cause) });
  }
}

async function show(app: App, content: Content): Promise<void> {
  if (content.kind === 'layout') playLink(app, content);
  else if (content.kind === 'position')
    await onDemand(app, import('../coach/position.ts'), (part) => part.openPosition(app, content));
  else if (content.game.moves.every(({ kind }) => kind === 'mark'))
    app.recorder.restore(practiceFrom(content.game, Infinity));
  else await onDemand(app, import('./replay.ts'), (part) => part.openReplay(app, content.game));
}
