import { pageBoard } from '../../browser/board/BoardView.ts';
import { bindReadingKeys } from '../../browser/board/speech.ts';
import type { GameWindow, Page } from '../../browser/GameWindow.ts';
import { offeredFiles } from '../../browser/platform/transfer.ts';
import { icon } from '../../browser/widgets/art.ts';
import { iconButton, link, readout, textButton, watch } from '../../browser/widgets/controls.ts';
import { boardName } from '../../browser/widgets/games.ts';
import { buttonRow, card, div, emptyState } from '../../browser/widgets/markup.ts';
import { sayChanges } from '../../browser/widgets/say.ts';
import type { PositionContent } from '../../formats/Content.ts';
import { secondsOnCourse } from '../../history/figures.ts';
import { clockText, toSeconds } from '../../history/Stopwatch.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import type { Session } from '../../session/Session.ts';
import { positionOf } from '../../solver/position.ts';
import { hashOfMoves } from '../../storage/packedGame.ts';
import { element, setText } from '../../view/dom.ts';
import type { OfferedFile } from '../import/readFiles.ts';
import { layersCard, paceGraph } from './pointer.browser.ts';
import type { ReplayViewer } from './ReplayViewer.ts';
import { addReview } from './review.browser.ts';
import './replay.css';

const KEY_STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -1e9,
  End: 1e9,
};
const REMEMBER_MS = 250;
const SPEEDS = [0.5, 1, 2, 4, 8];

interface ReplayLinks {
  editPosition(content: PositionContent): void;
  importFiles(files: readonly OfferedFile[]): void;
  saveAs(viewer: ReplayViewer): void;
  splitsCard(viewer: ReplayViewer): HTMLElement | string;
}

/** The latest game from a file, whole. The browser's history, which has room for less, keeps it without its trace. */
let opened: { game: SavedGame; file: File } | undefined;

/** Goes to the review of a game that is not kept. */
export function reviewFile({ go }: GameWindow, game: SavedGame, file: File): void {
  opened = { game, file };
  go('games/review', { state: { ...game, trace: undefined } });
}

/** The address ends in a kept game's id. Without one, it is a file's game, or else the one that has just ended. */
export async function showReview(
  ui: GameWindow,
  session: Pick<Session, 'open' | 'openReplay' | 'race'>,
  page: Page,
  links: ReplayLinks,
): Promise<void> {
  const { locale } = ui;
  const remembered = page.state as SavedGame | undefined;
  const whole = remembered && opened && hashOfMoves(opened.game) === hashOfMoves(remembered) ? opened : undefined;
  const game = whole?.game ?? remembered;
  const found = await (game ? session.open({ kind: 'game', game }) : session.openReplay(page.path || undefined));
  if (found?.kind !== 'replay') {
    page.show(
      emptyState(
        'games',
        locale.records.noReplay,
        locale.replay.notFound,
        link('games', locale.places.games, 'button primary'),
      ),
    );
    return;
  }
  const viewer = await page.keep(found);
  if (page.query.has('move')) viewer.seek(Number(page.query.get('move')));
  const { replay: wording, figures } = locale;
  const { moves, player, elapsed: duration } = viewer.game;
  const clock = readout(locale.window.time, 'time');
  const progress = readout(wording.step, 'moves');
  const board = pageBoard(viewer.model, locale, page, [clock.element, progress.element]);
  bindReadingKeys(board);
  const stage = div('stage', board.element);
  const toggle = iconButton('run', wording.play, () => (viewer.getState().playing ? viewer.pause() : viewer.play()));
  const range = { min: 0, max: duration || 1, step: 'any' };
  const slider = element('input', { type: 'range', ...range, 'aria-label': wording.timeline });
  const timeline = div('timeline', slider);
  const { number } = locale.numbers;
  const speeds = SPEEDS.map((value) =>
    element('option', { value, selected: value === 1 }, `${number(value, value < 1 ? 1 : 0)}×`),
  );
  const speed = element('select', { 'aria-label': wording.speed }, ...speeds);
  function play(start: () => void): void {
    ui.go('play');
    start();
  }
  const buttons = buttonRow(
    textButton(wording.playOn, () => play(viewer.playOn)),
    textButton(locale.ghost.race, () => play(() => session.race(viewer.game))),
    textButton(wording.edit, () => links.editPosition({ kind: 'position', position: positionOf(viewer.model) })),
    textButton(locale.commands.saveAs, () => links.saveAs(viewer)),
  );
  if (whole) buttons.append(textButton(wording.keep, () => links.importFiles(offeredFiles([whole.file]))));
  const verdicts = element('div', { class: 'stack verdicts', tabindex: -1 });
  // At speed, a sentence for each move would only be noise, and so would word that the review is on its way.
  sayChanges(verdicts, () => viewer.getState().playing || verdicts.querySelector('progress') !== null);
  const running = element('p', { class: 'running' });
  const step = (by: number): void => viewer.seek(viewer.getState().played + by);

  let remembering: number | undefined;

  function update(): void {
    const { played, elapsed, playing, account } = viewer.getState();
    const label = playing ? wording.pause : wording.play;
    if (toggle.title !== label) toggle.replaceChildren(icon(playing ? 'pause' : 'run'));
    Object.assign(toggle, { ariaLabel: label, title: label });
    slider.valueAsNumber = played === moves.length ? duration || 1 : elapsed;
    slider.ariaValueText = wording.position(played, moves.length);
    setText(clock.value, clockText(elapsed));
    setText(progress.value, `${played}/${moves.length}`);
    const { solvedBbbv = 0, clicks = 0 } = account?.running[played] ?? {};
    const pace = elapsed > 0 ? number((solvedBbbv * 1000) / elapsed, 2) : '–';
    const solved = `${figures.bbbv} ${solvedBbbv}/${account?.bbbv}`;
    const onCourse = account && secondsOnCourse({ bbbv: account.bbbv, solvedBbbv, time: elapsed });
    const estimate = `${locale.counters.onCourse} ${onCourse === undefined ? '–' : number(onCourse, 1)}`;
    if (account) setText(running, `${solved} · ${figures.speed} ${pace} · ${figures.clicks} ${clicks} · ${estimate}`);
    // A browser limits how often the address may change.
    clearTimeout(remembering);
    remembering = window.setTimeout(() => page.remember({ move: played }), REMEMBER_MS);
  }

  slider.addEventListener('input', () => viewer.seekTime(slider.valueAsNumber));
  // The slider is the game's clock, but its keys go move by move.
  slider.addEventListener('keydown', (event) => {
    const by = KEY_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  });
  speed.addEventListener('change', () => viewer.setSpeed(Number(speed.value)));
  const back = iconButton('back', wording.back, () => step(-1));
  const forward = iconButton('forward', wording.forward, () => step(1));
  const controls = div('transport', back, toggle, forward, timeline, speed);
  const name = boardName(viewer.game, locale);
  page.setTitle(
    `${wording.title}: ${[name, `${number(toSeconds(duration), 2)} ${figures.secondsUnit}`, player].filter(Boolean).join(' · ')}`,
  );
  const verdictCard = div('card', verdicts);
  const seconds = card(locale.seconds.title);
  const main = div('card', stage, element('div', {}, controls, running));
  const side = div('side', verdictCard, links.splitsCard(viewer), seconds, layersCard(viewer, board));
  // Beside the title where there is room, and else after all the rest.
  (matchMedia('(width >= 1100px)').matches ? page.actions : side).append(buttons);
  page.show(div('workspace', main, side));
  viewer.subscribe(update);
  update();
  toggle.focus({ preventScroll: true });
  watch(viewer, 'account', (account) => {
    if (account) timeline.prepend(paceGraph(viewer, account));
  });
  addReview(viewer, { board, timeline, verdicts, seconds, part: page.query.get('part') });
  // The address has the move, so a board that has to turn is simply opened again.
  window.addEventListener(
    'resize',
    () => board.grid.shouldTurn(viewer.model) === board.grid.isTurned || page.reload(),
    { signal: page.signal },
  );
}
