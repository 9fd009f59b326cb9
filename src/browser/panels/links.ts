import { FormatError } from '../../formats/FormatError.ts';
import { type Link, readLink, writeLink } from '../../formats/link.ts';
import { formatTranslations } from '../../i18n/formats/index.ts';
import { loadWording } from '../../i18n/language.ts';
import type { App } from '../game/App.ts';
import { panelWording } from './dialog.ts';

/** Starts the game that the page's address names, if it names one. */
export async function followLink(app: App): Promise<void> {
  try {
    const link = readLink(location.hash);
    if (!link) return;
    playLink(app, link);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const [{ links }, { explain }] = await Promise.all([
      panelWording(app),
      loadWording(formatTranslations, app.language),
    ]);
    app.notices.show('link', { text: links.broken(explain(error)) });
  }
  // Left in the address, the link would start the game over at every reload.
  history.replaceState(null, '', location.pathname + location.search);
}

export function playLink({ model, actions }: App, { layout, start }: Link): void {
  model.loadLayout(layout);
  if (start) actions.onOpen(start.row, start.column);
}

export async function copyLink(app: App): Promise<void> {
  const { model, recorder } = app;
  if (!model.layout) return;
  const start = recorder.game.moves.find((move) => move.kind === 'open');
  const link = new URL(writeLink(model.layout, start), location.href).href;
  const becomesPractice = recorder.ranked && !model.hasEnded();
  recorder.markPractice();
  // There is no clipboard on plain http, and the player may have refused it.
  const copied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  const { links } = await panelWording(app);
  const text = [copied ? links.copied : links.copyByHand(link), ...(becomesPractice ? [links.nowPractice] : [])];
  app.notices.show('link', { text });
}
