/** The script of the frame that a student's code runs in. It answers one request, on a port which that code cannot reach. */
import { element } from '../../view/dom.ts';
import type { SandboxReply, SandboxRequest } from '../messages.ts';
import { setEditableFiles } from './faults.ts';
import { defineModules } from './modules.ts';
import { runChecks } from './runChecks.ts';
import { runProgram } from './runProgram.ts';

/**
 * No content policy covers WebRTC. Without `status`, a student who leaves out `this.` gets an error, and not the empty
 * text of the window's status bar.
 */
const REMOVED_GLOBALS = ['RTCPeerConnection', 'webkitRTCPeerConnection', 'status'];

async function onRequest({ source, data: request, ports: [port] }: MessageEvent<SandboxRequest>): Promise<void> {
  if (source !== parent) return;
  removeEventListener('message', onRequest);
  const reply: (message: SandboxReply) => void = port.postMessage.bind(port);
  const step = 'run' in request ? request.run : request.check;
  setEditableFiles(step.editable);
  const project = defineModules(step);
  // From here on no script can be added, not even in a new frame, which would have the removed globals again.
  document.head.append(element('meta', { 'http-equiv': 'Content-Security-Policy', content: "script-src 'none'" }));
  for (const name of REMOVED_GLOBALS) Reflect.deleteProperty(window, name);

  if (!('modules' in project)) reply({ report: { checks: [], fault: project } });
  else if ('run' in request) runProgram(project, reply);
  else reply({ report: await runChecks(request.check, project) });
}
addEventListener('message', onRequest);
