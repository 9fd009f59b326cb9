// The child process that course.js starts. Each step gets a new jsdom page, which runs the browser's sandbox script.
import { JSDOM, VirtualConsole } from 'jsdom';

// Matches src/course/sandbox/faults.ts, for errors that are made outside the jsdom window.
Error.stackTraceLimit = 30;

// By default, a rejected promise in a student's code would end the process.
process.on('unhandledRejection', () => {});

process.on('message', ({ sandboxScript, compiled }) => {
  const { window } = new JSDOM('', { runScripts: 'outside-only', virtualConsole: new VirtualConsole() });
  Object.assign(window, { TextEncoder, TextDecoder, XMLHttpRequest: undefined, WebSocket: undefined });
  window.postMessage = ({ report }) => {
    process.send(JSON.parse(JSON.stringify(report)));
    setImmediate(() => window.close());
  };
  window.eval(sandboxScript);
  window.dispatchEvent(new window.MessageEvent('message', { data: { check: compiled } }));
});
