import { closeDialogs, dialogWording } from '../../browser/widgets/dialog.ts';
import { type GameWindow, onDemand } from '../../browser/widgets/GameWindow.ts';
import { addressOf, copyText } from '../../browser/window/share.ts';
import { FormatError } from '../../formats/FormatError.ts';
import { linkTo, readLink, readPositionLink } from '../../formats/link.ts';
import { formatTranslations } from '../../i18n/formats/index.ts';
import { loadWording } from '../../i18n/language.ts';

/** Starts the game that the page's address names, if it names one. */
export async function followLink(ui: GameWindow): Promise<void> {
  try {
    const content = readPositionLink(location.hash) ?? readLink(location.hash);
    if (!content && location.hash !== '#edit') return;
    await closeDialogs();
    if (content?.kind === 'layout') await ui.session.open(content);
    else if (content?.game) ui.session.playGame(content.game);
    else await onDemand(ui, import('../editor/browser.ts'), (part) => part.openEditor(ui, content?.position));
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
  const link = addressOf(linkTo(shareGame()));
  const becomesPractice = wasRanked && !getState().ranked;
  const copied = await copyText(link);
  const { links } = await dialogWording(ui);
  const text = [
    copied ? (URL.canParse(link) ? links.copied : links.codeCopied) : links.copyByHand(link),
    ...(becomesPractice ? [links.nowPractice] : []),
  ];
  ui.notices.show('link', { text });
}
