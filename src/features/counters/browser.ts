import type { GameWindow } from '../../browser/GameWindow.ts';
import { figureList } from '../../browser/widgets/markup.ts';
import { toSeconds } from '../../history/Stopwatch.ts';
import type { Session } from '../../session/Session.ts';
import { setText } from '../../view/dom.ts';
import './counters.css';

/** The counters beside the board, if they are on. While the clock runs they are drawn for every frame. */
export function showCounters(ui: GameWindow, session: Pick<Session, 'counters' | 'getState'>): void {
  const { counters: wording, figures, numbers } = ui.locale;
  const captions = [
    figures.seconds,
    wording.clicks,
    wording.clicksPerSecond,
    figures.bbbv,
    figures.speed,
    wording.onCourse,
  ];
  const list = figureList(captions.map((caption) => [caption, '']));
  const values = list.querySelectorAll('dd');
  const decimal = (value: number | undefined): string => (value === undefined ? '–' : numbers.number(value, 2));
  let frame = 0;

  function draw(): void {
    const { status, paused } = session.getState();
    const { time, left, right, chord, clicksPerSecond, bbbv, solvedBbbv, speed, onCourse } = session.counters();
    const solved = bbbv === undefined ? '–' : `${solvedBbbv}/${bbbv}`;
    const texts = [
      decimal(toSeconds(time)),
      `${left}/${right}/${chord}`,
      decimal(clicksPerSecond),
      solved,
      decimal(speed),
      decimal(onCourse),
    ];
    for (const [index, text] of texts.entries()) setText(values[index], text);
    if (status === 'playing' && !paused) frame = requestAnimationFrame(draw);
  }

  function update(): void {
    cancelAnimationFrame(frame);
    list.hidden = !session.getState().options.counters;
    if (!list.hidden) frame = requestAnimationFrame(draw);
  }

  list.classList.add('counters');
  ui.footer.before(list);
  for (const field of ['options', 'revision', 'paused'] as const) ui.watch(field, update);
  ui.signal.addEventListener('abort', () => cancelAnimationFrame(frame));
}
