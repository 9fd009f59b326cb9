import type { Locale } from '../../i18n/locale.ts';
import type { Session } from '../../session/Session.ts';
import { printLines } from '../platform/stdio.ts';
import { ScreenControls } from '../screen/ScreenControls.ts';
import { ScreenView } from '../screen/ScreenView.ts';
import { Terminal } from '../screen/Terminal.ts';
import { addFeatures } from './keys.ts';
import { followNews } from './news.ts';

export async function playFullScreen(
  session: Session,
  input: NodeJS.ReadStream,
  locale: Locale,
  greeting: string[],
): Promise<void> {
  const terminal = new Terminal(input, () => screen.pause());
  const view = new ScreenView(session, terminal, locale);
  const screen = new ScreenControls(session, view, locale);
  if (session.getState().paused) screen.pause();
  view.say(...greeting);
  followNews(session, locale, (sentence) => view.say(...view.message, sentence));
  const game = addFeatures(screen, session);
  try {
    for await (const next of terminal.inputs) {
      const goesOn = await game.handle(next);
      if (!goesOn) break;
    }
  } finally {
    terminal.close();
  }
  printLines(game.lastLines());
}
