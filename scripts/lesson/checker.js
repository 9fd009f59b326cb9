// The process that checkInProcess.js starts. Each job gets a page of its own, with the same script as in the browser.
import { JSDOM, VirtualConsole } from 'jsdom';

// As many as the sandbox asks of its own errors.
Error.stackTraceLimit = 30;

// A promise of the student's that fails is no reason to stop.
process.on('unhandledRejection', () => {});

process.on('message', ({ sandbox, job }) => {
  const { window } = new JSDOM('', { runScripts: 'outside-only', virtualConsole: new VirtualConsole() });
  Object.assign(window, { TextEncoder, TextDecoder, XMLHttpRequest: undefined, WebSocket: undefined });
  window.postMessage = ({ report }) => {
    process.send(JSON.parse(JSON.stringify(report)));
    setImmediate(() => window.close());
  };
  window.eval(sandbox);
  window.dispatchEvent(new window.MessageEvent('message', { data: { check: job } }));
});
