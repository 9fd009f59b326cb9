import type { Coordinate, MineLayout } from '../../model/layout.ts';
import type { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import { dailyRequest } from '../../solver/coach/daily.ts';
import type { App } from '../game/App.ts';
import { panelWording } from '../panels/dialog.ts';
import { markOverlay } from './overlays.ts';
import { workers } from './SolverWorker.ts';

interface Daily {
  readonly date: number;
  readonly start: Coordinate;
  readonly layout: MineLayout;
}

let daily: Daily | undefined;

/** Where to begin, if this is the daily board and nothing is open yet. */
export function dailyStartOf({ status, layout }: MinesweeperModel): Coordinate | undefined {
  return status === 'ready' && daily && JSON.stringify(layout?.mines) === JSON.stringify(daily.layout.mines)
    ? daily.start
    : undefined;
}

export async function dealDaily(app: App): Promise<void> {
  const today = await fetchDaily(app);
  if (!today) return;
  app.model.loadLayout(today.layout);
  app.recorder.restore({ ...app.recorder.game, kind: 'no-guess' });
}

/** Marks the start cell until the first open, if the board on show is today's. */
export async function markDailyStart(app: App): Promise<void> {
  const { model, notices } = app;
  const [today, { coach }] = await Promise.all([fetchDaily(app), panelWording(app)]);
  if (!today || !dailyStartOf(model)) return;
  const showMarks = markOverlay(app.grid);
  const unsubscribe = model.subscribe(({ kind }) => kind !== 'mark' && notices.hide('daily'));
  const date = new Intl.DateTimeFormat(app.language, { dateStyle: 'long', timeZone: 'UTC' }).format(today.date);
  notices.hide('daily');
  notices.show('daily', {
    text: coach.daily(date, app.board.place(today.start)),
    stays: true,
    onHide() {
      unsubscribe();
      showMarks([]);
    },
  });
  showMarks([{ ...today.start, mark: 'start' }]);
  app.grid.buttonAt(today.start).focus({ preventScroll: true });
}

async function fetchDaily(app: App): Promise<Daily | undefined> {
  const date = Date.now();
  const request = dailyRequest(date);
  const layout = await workers.advice.ask((solver) => solver.generateNoGuess(request)).catch(() => undefined);
  daily = layout && { date, start: request.start, layout };
  if (!daily) app.notices.show('thinking', { text: (await panelWording(app)).coach.died });
  return daily;
}
