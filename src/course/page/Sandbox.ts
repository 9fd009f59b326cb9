import script from 'virtual:sandbox-script';
import { element } from '../../view/dom.ts';
import {
  type CompiledStep,
  type Fault,
  type Report,
  type SandboxReply,
  type SandboxRequest,
  TIMEOUT_REPORT,
} from '../messages.ts';

const CHECK_TIMEOUT_MS = 6000;
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:";
const PAGE = `<!doctype html><html lang="en"><meta http-equiv="Content-Security-Policy" content="${POLICY}"><title>Your program</title><body><script>${script.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`;

/**
 * A frame for a student's code. It has no origin, so it reaches neither this page nor anything that the site has stored,
 * and its policy lets it fetch nothing. Each request gets a new frame, so nothing is left over from the last.
 */
export class Sandbox {
  readonly element = element('div', { class: 'sandbox' });
  #frame: HTMLIFrameElement | undefined;

  constructor(onReply: (reply: SandboxReply) => void) {
    addEventListener('message', ({ source, data }) => {
      // A student's code can post anything, even null.
      if (source && source === this.#frame?.contentWindow) onReply(Object(data));
    });
  }

  start(request: SandboxRequest): void {
    const frame = element('iframe', { sandbox: 'allow-scripts allow-forms', title: 'Your program', srcdoc: PAGE });
    frame.addEventListener('load', () => frame.contentWindow?.postMessage(request, '*'), { once: true });
    this.#frame = frame;
    this.element.replaceChildren(frame);
  }

  stop(): void {
    this.#frame = undefined;
    this.element.replaceChildren();
  }
}

/** Runs a step's checks in a hidden sandbox, one step at a time. */
export class Checker {
  readonly #sandbox = new Sandbox((reply) => {
    if ('report' in reply) this.#finish(reply.report);
  });
  readonly element = Object.assign(this.#sandbox.element, { hidden: true });
  #resolve: (report: Report) => void = () => {};
  #timeout = 0;

  /** If it is called again before the report comes, the earlier promise never settles. */
  check(compiled: CompiledStep | Fault): Promise<Report> {
    return new Promise((resolve) => {
      this.#resolve = resolve;
      if (!('modules' in compiled)) return this.#finish({ checks: [], fault: compiled });
      this.#sandbox.start({ check: compiled });
      clearTimeout(this.#timeout);
      this.#timeout = window.setTimeout(() => this.#finish(TIMEOUT_REPORT), CHECK_TIMEOUT_MS);
    });
  }

  #finish(report: Report): void {
    clearTimeout(this.#timeout);
    this.#sandbox.stop();
    this.#resolve(report);
  }
}
