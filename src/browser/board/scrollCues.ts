import { element } from '../../view/dom.ts';
import { div } from '../widgets/markup.ts';

const SIDES = ['top', 'bottom', 'left', 'right'] as const;
/** The share of the frame that an arrow scrolls by. */
const STEP = 0.6;
/** An arrow covers cells, so it is not shown while fewer pixels than this are cut off. */
const MIN_HIDDEN_PIXELS = 8;
/** An arrow that has reached the end stays for a moment, so that one more tap does not open the cell under it. */
const LINGER_MS = 1200;

/** Puts an arrow on each side of a scrolling frame beyond which the board goes on. */
export function addScrollCues(frame: HTMLElement, signal: AbortSignal): void {
  const cues = SIDES.map((side) => {
    const cue = element('i', { class: side, hidden: true });
    const step = side === 'top' || side === 'left' ? -STEP : STEP;
    let timer: number | undefined;
    cue.addEventListener('click', () => {
      const isVertical = side === 'top' || side === 'bottom';
      frame.scrollBy(isVertical ? { top: step * frame.clientHeight } : { left: step * frame.clientWidth });
      cue.classList.add('lingers');
      clearTimeout(timer);
      timer = window.setTimeout(() => cue.classList.remove('lingers'), LINGER_MS);
    });
    return cue;
  });
  const overlay = div('scroll-cues', ...cues);
  frame.after(overlay);

  function update(): void {
    const beyond = {
      top: frame.scrollTop,
      bottom: frame.scrollHeight - frame.clientHeight - frame.scrollTop,
      left: frame.scrollLeft,
      right: frame.scrollWidth - frame.clientWidth - frame.scrollLeft,
    };
    overlay.style.setProperty('--width', `${frame.offsetWidth - 2 * frame.clientLeft}px`);
    SIDES.forEach((side, index) => {
      cues[index].hidden = beyond[side] < MIN_HIDDEN_PIXELS;
    });
  }

  const observer = new ResizeObserver(update);
  for (const watched of [frame, ...frame.children]) observer.observe(watched);
  frame.addEventListener('scroll', update, { passive: true });
  signal.addEventListener('abort', () => observer.disconnect());
}
