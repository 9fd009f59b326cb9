/** The sandbox's one script. In the page it runs in a frame that has no origin, and for `npm run lesson` in jsdom. */
import type { News, Order } from '../job.ts';
import { runChecks } from './runChecks.ts';
import { runProgram } from './runProgram.ts';

const tell = (news: News): void => parent.postMessage(news, '*');

async function obey({ data: order }: MessageEvent<Order>): Promise<void> {
  if ('run' in order) runProgram(order.run, tell);
  else tell({ report: await runChecks(order.check) });
}

addEventListener('message', obey, { once: true });
