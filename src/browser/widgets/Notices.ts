import { iconButton, textButton } from './controls.ts';
import { div, paragraph } from './markup.ts';
import { sayChanges } from './say.ts';

export type Choice = { readonly label: string; run(): void };

interface Notice {
  /** A paragraph, or several. A `div` brings its own, or all its text would be spoken at each change. */
  readonly text: string | readonly (string | Node)[];
  readonly choices?: readonly Choice[];
  /** If so, it is still shown after the next move: only in Play, or on every page. */
  readonly stays?: 'inPlay' | 'everywhere';
  /** Called when the player closes it. */
  onDismiss?(): void;
}

/** Messages, beside the board or floating. None blocks the game, and each topic has at most one at a time. */
export class Notices {
  readonly element = div('notices');
  dismissLabel = '';
  /** Takes the focus when the notice that held it goes. */
  onFocusLost = (): void => {};
  readonly #shown = new Map<string, Notice & { element: HTMLElement }>();
  readonly #shownCauses = new WeakSet<object>();

  constructor() {
    sayChanges(this.element);
  }

  /** Once the player has closed it, the same cause does not bring it back. */
  showOnce(topic: string, notice: Notice, cause: object): void {
    if (!this.#shownCauses.has(cause)) this.show(topic, notice);
    this.#shownCauses.add(cause);
  }

  show(topic: string, notice: Notice): void {
    const paragraphs = [notice.text].flat().map((part) => (part instanceof HTMLDivElement ? part : paragraph(part)));
    const buttons = (notice.choices ?? []).map(({ label, run }) => textButton(label, run));
    buttons.push(iconButton('close', this.dismissLabel, notice.onDismiss ?? (() => this.hide(topic))));
    const made = div('notice', div('text', ...paragraphs), div('choices', ...buttons));
    Object.assign(made.dataset, { topic, stays: notice.stays ?? '' });

    const old = this.#shown.get(topic)?.element;
    const focused = [...(old?.querySelectorAll('button') ?? [])].findIndex((button) => button.matches(':focus'));
    this.#shown.set(topic, { ...notice, element: made });
    if (old) old.replaceWith(made);
    else this.element.prepend(made);
    if (focused < 0) return;
    // The focus stays on a choice, and never lands on the close button, which is the last.
    if (notice.choices?.length) buttons[Math.min(focused, buttons.length - 2)].focus({ preventScroll: true });
    else this.onFocusLost();
  }

  hide(topic: string): void {
    const notice = this.#shown.get(topic);
    if (!notice) return;
    if (notice.element.contains(document.activeElement)) this.onFocusLost();
    notice.element.remove();
    this.#shown.delete(topic);
  }

  hideTransient(): void {
    for (const [topic, { stays }] of this.#shown) if (!stays) this.hide(topic);
  }
}
