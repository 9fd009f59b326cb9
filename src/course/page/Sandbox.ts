import script from 'virtual:sandbox-script';
import { element } from '../../view/dom.ts';
import type { SandboxReply, SandboxRequest } from '../messages.ts';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; form-action 'none'";

/** A frame that runs one script. It has no origin, so it reaches neither this page nor anything that the site has stored. */
export function isolatedFrame(title: string, code: string): HTMLIFrameElement {
  const head = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><meta name="color-scheme" content="light dark"><title>${title}</title>`;
  const body = `<script>${code.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`;
  const srcdoc = `<!doctype html><html lang="en" translate="no">${head}<body>${body}`;
  return element('iframe', { sandbox: 'allow-scripts allow-forms', title, srcdoc });
}

/** Runs a student's code. Each request gets a new frame, so nothing is left over from the last. */
export class Sandbox {
  readonly element = element('div', { class: 'sandbox' });
  #port: MessagePort | undefined;

  start(request: SandboxRequest, onReply: (reply: SandboxReply) => void): void {
    this.stop();
    const { port1, port2 } = new MessageChannel();
    const frame = isolatedFrame('Your program', script);
    port1.onmessage = ({ data }) => onReply(data);
    frame.addEventListener('load', () => frame.contentWindow?.postMessage(request, '*', [port2]), { once: true });
    this.#port = port1;
    this.element.append(frame);
  }

  stop(): void {
    this.#port?.close();
    this.element.replaceChildren();
  }
}
