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
  await markDailyStart(app);
}

/** Marks the start cell until the first open, if the board on show is today's. */
export async function markDailyStart(app: App): Promise<void> {
  const { model, recorder, notices } = app;
  const [today, { coach }] = await Promise.all([fetchDaily(app), panelWording(app)]);
  if (!today || model.status !== 'ready' || !model.layout) return;
  const isDaily = dailyStartOf(model) !== undefined;
  // Yesterday's board has no marked start, so nothing can be promised of it.
  if (isDaily !== (recorder.kind === 'no-guess')) recorder.setKind(isDaily ? 'no-guess' : 'ordinary');
  if (!isDaily) return;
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
