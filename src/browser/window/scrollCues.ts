import { element } from '../../view/dom.ts';

const SIDES = ['top', 'bottom', 'left', 'right'] as const;

/** Shades each side of a scrolling frame beyond which the board goes on. Returns the function that stops it. */
export function addScrollCues(frame: HTMLElement): () => void {
  const cues = SIDES.map((side) => element('i', { class: side, hidden: true }));
  const overlay = element('div', { class: 'scroll-cues' }, ...cues);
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
      cues[index].hidden = beyond[side] < 2;
    });
  }

  const observer = new ResizeObserver(update);
  for (const watched of [frame, ...frame.children]) observer.observe(watched);
  frame.addEventListener('scroll', update, { passive: true });
  return () => observer.disconnect();
}
