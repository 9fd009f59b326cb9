import { download } from '../../browser/platform/transfer.ts';
import { textButton } from '../../browser/widgets/controls.ts';
import { div } from '../../browser/widgets/markup.ts';
import { element, setText } from '../../view/dom.ts';
import { compile } from '../compile.ts';
import { gameFolder, zipFolder } from '../gameFolder.ts';
import type { Fault, SandboxReply } from '../messages.ts';
import { type OwnGame, ownGame } from '../ownGame.ts';
import { type CourseStep, codeStep } from '../steps.ts';
import { check } from './check.ts';
import { article, nextLink, pane } from './parts.ts';
import { Sandbox } from './Sandbox.ts';
import type { WorkStore } from './WorkStore.ts';

const FOLDER = 'my-minesweeper';

/** The open assignment, beside the student's own game and the button that downloads it. */
export function takeHomeView(step: CourseStep, store: WorkStore): { element: HTMLElement; syncWithStore(): void } {
  const program = new Sandbox();
  const status = element('p', { role: 'status' }, 'Putting your game together…');
  let shownSteps = '';
  let assembled: Promise<OwnGame>;

  async function syncWithStore(): Promise<void> {
    const { work } = store;
    const steps = JSON.stringify(work.steps);
    if (steps === shownSteps) return;
    shownSteps = steps;
    assembled = ownGame(work, check);
    const { game, unfinished } = await assembled;
    if (steps !== shownSteps) return;
    const numbers = unfinished.map((id) => id.slice(1)).join(', ');
    const warning = `It has the course’s code for the steps that do not pass yet: ${numbers}. A download counts as seeing their answers.`;
    setText(status, numbers ? warning : 'This is your code.');
    const compiled = compile({ ...codeStep('b8'), given: game }, game);
    if ('modules' in compiled) program.start({ run: compiled }, onReply);
    else showFault(compiled);
  }

  function onReply(reply: SandboxReply): void {
    if ('fault' in reply) showFault(reply.fault);
    if ('report' in reply && reply.report.fault) showFault(reply.report.fault);
  }

  function showFault({ problem, place }: Fault): void {
    setText(status, `${problem}${place ? ` (${place.file}, line ${place.line})` : ''}`);
  }

  async function downloadGame(): Promise<void> {
    const own = await assembled;
    for (const id of own.unfinished) store.set(`saw-answer/${id}`, 'yes');
    download(`${FOLDER}.zip`, await zipFolder(FOLDER, gameFolder(own)));
  }

  const downloadButton = textButton('Download my game', downloadGame, { primary: true });
  const game = pane('running', 'Your game', [downloadButton], status, program.element);
  return { element: div('home-step', article(step, element('p', {}, nextLink(step))), game), syncWithStore };
}
