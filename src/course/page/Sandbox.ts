import script from 'virtual:sandbox-script';
import { element } from '../../view/dom.ts';
import type { News, Order } from '../job.ts';

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:";
const PAGE = `<!doctype html><html lang="en"><meta http-equiv="Content-Security-Policy" content="${POLICY}"><title>Your program</title><body><script>${script.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`;

/**
 * A frame for a student's code. It has no origin, so it reaches neither this page nor anything that the site has stored,
 * and its policy lets it fetch nothing. Each order gets a new frame, so nothing is left over from the last.
 */
export class Sandbox {
  readonly element = element('div', { class: 'sandbox' });
  #frame: HTMLIFrameElement | undefined;

  /** The news comes from the student's side, and so is only ever to be shown as text. */
  constructor(onNews: (news: News) => void) {
    addEventListener(
      'message',
      ({ source, data }) => source && source === this.#frame?.contentWindow && onNews(Object(data)),
    );
  }

  obey(order: Order): void {
    const frame = element('iframe', { sandbox: 'allow-scripts allow-forms', title: 'Your program', srcdoc: PAGE });
    frame.addEventListener('load', () => frame.contentWindow?.postMessage(order, '*'), { once: true });
    this.#frame = frame;
    this.element.replaceChildren(frame);
  }

  stop(): void {
    this.#frame = undefined;
    this.element.replaceChildren();
  }
}
