import type { Session } from '../Session.ts';
import { ScreenControls } from './ScreenControls.ts';
import { ScreenView } from './ScreenView.ts';
import { Terminal } from './Terminal.ts';

export async function playFullScreen(session: Session, input: NodeJS.ReadStream): Promise<void> {
  const { model, recorder, wording } = session;
  const firstNotices = await session.takeNotices();
  const terminal = new Terminal(input, () => controls.pause());
  const view = new ScreenView(model, recorder, terminal, wording);
  const controls = new ScreenControls(session, view);

  // The clock is redrawn as each second turns, and nothing wakes the program while it stands still.
  let timer: NodeJS.Timeout | undefined;
  const tick = (): void => {
    clearTimeout(timer);
    view.syncWithModel();
    if (recorder.isRunning) timer = setTimeout(tick, 1000 - (recorder.elapsed % 1000)).unref();
  };
  recorder.subscribe(tick);
  tick();
  view.say(...firstNotices);

  try {
    // The board is drawn before the coach and its solver are loaded.
    await new Promise(setImmediate);
    const coach = await (await import('../coach/ScreenCoach.ts')).ScreenCoach.join(session, view);
    while (await coach.handle(await terminal.nextInput(), controls)) {
      const notices = await session.takeNotices();
      if (notices.length > 0) view.say(...notices);
    }
  } finally {
    terminal.close();
  }
}
