import { div } from '../widgets/markup.ts';

/** Fewer pixels than this cut off are not worth a cue. */
const MIN_HIDDEN_PIXELS = 8;

/** Shades each side of a scrolling frame beyond which the board goes on. The shade takes no touch, and hides no cell. */
export function addScrollCues(frame: HTMLElement, signal: AbortSignal): void {
  const cues = div('scroll-cues');
  frame.after(cues);

  function update(): void {
    const beyond = {
      top: frame.scrollTop,
      bottom: frame.scrollHeight - frame.clientHeight - frame.scrollTop,
      left: frame.scrollLeft,
      right: frame.scrollWidth - frame.clientWidth - frame.scrollLeft,
    };
    cues.style.width = `${frame.offsetWidth}px`;
    for (const [side, pixels] of Object.entries(beyond)) cues.classList.toggle(side, pixels >= MIN_HIDDEN_PIXELS);
  }

  const observer = new ResizeObserver(update);
  for (const watched of [frame, ...frame.children]) observer.observe(watched);
  frame.addEventListener('scroll', update, { passive: true });
  signal.addEventListener('abort', () => observer.disconnect());
}
