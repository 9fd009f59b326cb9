import type { SavedGame } from '../../history/savedGame.ts';
import { lessonOf, marksOf } from '../../solver/coach/advice.ts';
import type { Review } from '../../solver/coach/review.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import { element } from '../../view/dom.ts';
import { textButton } from '../controls.ts';
import type { App } from '../game/App.ts';
import type { Observable } from '../Observable.ts';
import { coachWording } from './coachWording.ts';
import { markOverlay } from './overlays.ts';
import { workers } from './SolverWorker.ts';

/** The parts of the replay viewer that the review adds to. */
interface Viewer {
  readonly dialog: HTMLDialogElement;
  readonly grid: ButtonGrid;
  readonly timeline: HTMLElement;
  readonly buttons: HTMLElement;
  readonly verdicts: HTMLElement;
  readonly position: Observable<number>;
  seek(position: number): void;
}

/** Signs as in chess notes, so that the timeline reads without colour. */
const SIGNS = { forced: '◇', needless: '?', mine: '✕' };

/** Judges the move that is about to be made, since its reasons are on the board as it stands. The end has the summary. */
export async function addReview(app: App, game: SavedGame, viewer: Viewer): Promise<void> {
  const { advice, panels } = await coachWording(app);
  const say = (paragraphs: string[]): void =>
    viewer.verdicts.replaceChildren(...paragraphs.map((text) => element('p', {}, text)));
  const showMarks = markOverlay(viewer.grid);

  function show({ entries, summary }: Review, position: number): void {
    const entry = entries[position];
    const lesson = entry && lessonOf(entry);
    const hint = lesson ?? (entry && 'better' in entry ? entry.better : undefined);
    showMarks([...(hint ? marksOf(hint, 'second') : []), ...(entry ? [{ ...entry, mark: 'move' as const }] : [])]);
    if (!entry) say(advice.summary(summary));
    else
      say([
        panels.replay.next(entry.kind, app.board.place(entry)),
        advice.entry(entry),
        // It is too late for the last paragraph, which says what to do.
        ...(lesson ? advice.explain(lesson).slice(0, -1) : []),
      ]);
  }

  function addMoments({ entries }: Review): void {
    const moments = entries.flatMap((entry, position) =>
      'risk' in entry ? [{ position, verdict: entry.verdict }] : [],
    );
    for (const { position, verdict } of moments) {
      const sign = element(
        'i',
        { class: verdict, title: advice.verdicts[verdict], 'aria-hidden': 'true' },
        SIGNS[verdict],
      );
      sign.style.setProperty('--at', String(position / entries.length));
      sign.addEventListener('click', () => viewer.seek(position));
      viewer.timeline.append(sign);
    }
    const seekNext = (): void =>
      viewer.seek((moments.find(({ position }) => position > viewer.position.value) ?? moments[0]).position);
    if (moments.length > 0) viewer.buttons.prepend(textButton(panels.replay.nextMoment, seekNext, { primary: true }));
  }

  if (!viewer.dialog.open) return;
  const abandon = (): void => workers.review.stop();
  say([panels.replay.reviewing]);
  viewer.dialog.addEventListener('close', abandon);
  const review = await workers.review.ask((solver) => solver.reviewGame(game)).catch(() => undefined);
  viewer.dialog.removeEventListener('close', abandon);
  if (!review) {
    say([panels.coach.died]);
    return;
  }
  addMoments(review);
  viewer.position.watch((position) => show(review, position));
}
