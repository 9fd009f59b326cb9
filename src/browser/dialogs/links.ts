import { FormatError } from '../../formats/FormatError.ts';
import { linkTo, readLink } from '../../formats/link.ts';
import { formatTranslations } from '../../i18n/formats/index.ts';
import { loadWording } from '../../i18n/language.ts';
import type { GameWindow } from '../window/GameWindow.ts';
import { dialogWording } from './dialog.ts';

/** Starts the game that the page's address names, if it names one. */
export async function followLink(ui: GameWindow): Promise<void> {
  try {
    const link = readLink(location.hash);
    if (!link) return;
    ui.session.playLayout(link.layout, link.start);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const [{ links }, { explain }] = await Promise.all([
      dialogWording(ui),
      loadWording(formatTranslations, ui.language),
    ]);
    ui.notices.show('link', { text: links.broken(explain(error)) });
  }
  // Left in the address, the link would start the game over at every reload.
  history.replaceState(null, '', location.pathname + location.search);
}

export async function copyLink(ui: GameWindow): Promise<void> {
  const { getState, shareGame } = ui.session;
  const wasRanked = getState().ranked;
  const link = new URL(linkTo(shareGame()), location.href).href;
  const becomesPractice = wasRanked && !getState().ranked;
  // There is no clipboard on plain http, and the player may have refused it.
  const copied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  const { links } = await dialogWording(ui);
  const text = [copied ? links.copied : links.copyByHand(link), ...(becomesPractice ? [links.nowPractice] : [])];
  ui.notices.show('link', { text });
}
