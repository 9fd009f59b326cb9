import { loadContestTables } from '../../features/daily/sentences.ts';
import { challengeTo } from '../../formats/link.ts';
import { element } from '../../view/dom.ts';
import type { GameWindow } from '../widgets/GameWindow.ts';

/** A link to this page with that fragment. A page that is a file has no address to share, so the fragment is a code. */
export function addressOf(fragment: string): string {
  return location.protocol.startsWith('http') ? new URL(fragment, location.href).href : fragment.slice(1);
}

/** Resolves to whether it did. There is no clipboard on plain http, and the player may have refused it. */
export async function copyText(text: string): Promise<boolean> {
  return (
    (await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    )) ?? false
  );
}

/** Through the system's share sheet, or else the clipboard. Unless the sheet took it, the text is shown too. */
export async function shareLines(ui: GameWindow, lines: readonly string[]): Promise<void> {
  const text = lines.join('\n');
  const isTaken = await navigator.share?.({ text }).then(
    () => true,
    (error) => error.name === 'AbortError',
  );
  if (isTaken) return;
  const [isCopied, wording] = await Promise.all([copyText(text), loadContestTables(ui.language)]);
  ui.notices.show('link', {
    text: [isCopied ? wording.copied : wording.copyByHand, element('span', { class: 'shared' }, text)],
  });
}

export async function shareChallenge(ui: GameWindow): Promise<void> {
  const game = ui.session.shareGame();
  const wording = await loadContestTables(ui.language);
  const address = addressOf(challengeTo(game));
  await shareLines(ui, [
    wording.invitation(wording.seconds(game.elapsed)),
    ...(URL.canParse(address) ? [] : [wording.howToOpen]),
    address,
  ]);
}
