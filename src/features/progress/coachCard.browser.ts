/** The coach's card beside the board. It shows what Train last found, since reading every game again would hold up Play. */

import type { GameWindow } from '../../browser/GameWindow.ts';
import { link } from '../../browser/widgets/controls.ts';
import { buttonRow, card, div, note, paragraph } from '../../browser/widgets/markup.ts';
import { TOPICS, type Topic } from '../../coach/patterns.ts';
import { drillOf } from '../drills/browser.ts';
import { topicName } from '../drills/sentences.ts';

const KEY = 'minesweeper-weakness';

export function rememberWeakness(topic: Topic | null): void {
  try {
    localStorage.setItem(KEY, topic ?? '');
  } catch {
    // Where storage is refused, the card only invites.
  }
}

function lastWeakness(): Topic | undefined {
  try {
    return TOPICS.find((topic) => topic === localStorage.getItem(KEY));
  } catch {
    return undefined;
  }
}

export function inviteToTrain({ footer, locale, signal }: GameWindow): void {
  const wording = locale.progress.invitation;
  const body = div('stack');
  const invitation = card(wording.title, body);
  let shown: Topic | undefined;

  function show(topic: Topic | undefined): void {
    const train = link('train', wording.open, 'button');
    shown = topic;
    if (!topic) body.replaceChildren(note(wording.text), train);
    else {
      const drill = link(drillOf(topic), locale.progress.practise, 'button');
      body.replaceChildren(paragraph(wording.finding(topicName(topic, locale))), buttonRow(drill, train));
    }
  }

  // Train is another page, so it is enough to look as the player comes back.
  const sight = new IntersectionObserver(() => {
    if (lastWeakness() !== shown) show(lastWeakness());
  });
  sight.observe(invitation);
  signal.addEventListener('abort', () => sight.disconnect());
  show(lastWeakness());
  invitation.classList.add('extra');
  footer.append(invitation);
}
