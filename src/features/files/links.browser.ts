import type { GameWindow } from '../../browser/GameWindow.ts';
import { addressOf, copyText } from '../../browser/platform/transfer.ts';
import type { LayoutContent, PositionContent } from '../../formats/Content.ts';
import { FormatError } from '../../formats/FormatError.ts';
import { readLink, readPositionLink } from '../../formats/link.ts';
import type { Session } from '../../session/Session.ts';

type LinkSession = Pick<Session, 'open' | 'playGame'>;

/** For the page's start: plays the board that the address holds, if any, so that it is the first on show. */
export async function playLinkedBoard(session: LinkSession): Promise<void> {
  try {
    await play(readAddress(), session);
  } catch {
    // The window must open all the same. It reads the address again, and reports what is wrong.
  }
}

/** Opens what the address holds, now and whenever it changes. */
export function followLinks(
  ui: GameWindow,
  session: LinkSession,
  links: { editPosition(content?: PositionContent, options?: { replace: boolean }): void },
): void {
  const { locale, notices, signal } = ui;
  async function follow(): Promise<void> {
    try {
      const content = readAddress();
      if (!content && location.hash !== '#edit') return;
      if (!(await play(content, session)))
        links.editPosition(content?.kind === 'position' ? content : undefined, { replace: true });
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      notices.show('link', { text: locale.links.broken(locale.formats.explain(error)) });
      clearAddress();
    }
  }
  window.addEventListener('hashchange', follow, { signal });
  void follow();
}

function readAddress(): LayoutContent | PositionContent | undefined {
  return readPositionLink(location.hash) ?? readLink(location.hash);
}

/** Resolves to false if the content is no board to play. */
async function play(content: ReturnType<typeof readAddress>, session: LinkSession): Promise<boolean> {
  if (content?.kind === 'layout') await session.open(content);
  else if (content?.game) session.playGame(content.game);
  else return false;
  clearAddress();
  return true;
}

/** Left in the address, a link would start its game over at every reload. */
function clearAddress(): void {
  history.replaceState(null, '', location.pathname + location.search);
}

export async function copyLink(
  { locale, notices }: GameWindow,
  session: Pick<Session, 'getState' | 'commands'>,
): Promise<void> {
  const wording = locale.links;
  const wasRanked = session.getState().ranked;
  const link = addressOf(session.commands.copyLink.run() ?? '');
  const practice = wasRanked && !session.getState().ranked ? [wording.nowPractice] : [];
  const copied = URL.canParse(link) ? wording.copied : wording.codeCopied;
  notices.show('link', { text: [(await copyText(link)) ? copied : wording.copyByHand(link), ...practice] });
}
