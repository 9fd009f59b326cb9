import type { Session } from '../../app/Session.ts';
import { followNews } from '../text/news.ts';
import type { PlayTables } from '../text/playTables.ts';
import { ScreenControls } from './ScreenControls.ts';
import { ScreenView } from './ScreenView.ts';
import { Terminal } from './Terminal.ts';

export async function playFullScreen(
  session: Session,
  input: NodeJS.ReadStream,
  wording: PlayTables,
  greeting: string[],
): Promise<void> {
  const terminal = new Terminal(input, () => controls.pause());
  const view = new ScreenView(session, terminal, wording);
  const controls = new ScreenControls(session, view, wording);
  if (session.getState().paused) controls.pause();
  view.say(...greeting);
  followNews(session, wording, (sentence) => view.say(...view.message, sentence));

  try {
    // The board is drawn before the coach's code and wording are loaded.
    await new Promise(setImmediate);
    const [{ CoachControls }, { loadCoachTables }] = await Promise.all([
      import('./CoachControls.ts'),
      import('../text/coachTables.ts'),
    ]);
    const coach = new CoachControls(session, view, await loadCoachTables(wording.language));
    while (await coach.handle(await terminal.nextInput(), controls));
  } finally {
    terminal.close();
  }
}
