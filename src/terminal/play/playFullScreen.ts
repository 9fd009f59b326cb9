import type { Session } from '../../session/Session.ts';
import { print } from '../platform/stdio.ts';
import { ScreenView } from '../screen/ScreenView.ts';
import { Terminal } from '../screen/Terminal.ts';
import { followNews } from '../text/news.ts';
import type { PlayTables } from '../text/playTables.ts';
import { ScreenControls } from './ScreenControls.ts';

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

  let shared: readonly string[] = [];
  try {
    // The board is drawn before the rest of the code and wording is loaded.
    await new Promise(setImmediate);
    const [{ CoachControls }, { loadCoachTables }, { ContestControls }, { loadContestTables }] = await Promise.all([
      import('../../features/hints/terminal.ts'),
      import('../text/coachTables.ts'),
      import('../../features/daily/terminal.ts'),
      import('../../features/daily/sentences.ts'),
    ]);
    const coach = new CoachControls(session, view, await loadCoachTables(wording.language));
    const contest = new ContestControls(session, view, await loadContestTables(wording.language), wording);
    for (let goesOn = true; goesOn; shared = contest.shared) {
      const next = await terminal.nextInput();
      goesOn = (await contest.handle(next, controls)) || (await coach.handle(next, controls));
    }
  } finally {
    terminal.close();
  }
  for (const line of shared) print(line);
}
