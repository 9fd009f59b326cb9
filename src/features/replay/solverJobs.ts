import type { Hint } from '../../coach/advice.ts';
import { findHint } from '../../coach/hint.ts';
import { judgeGame } from '../../coach/review.ts';
import { Replay } from '../../history/Replay.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import { positionOf } from '../../solver/position.ts';
import { type Timeline, timelineOf } from './timeline.ts';

export const replayJobs = { judgeGame, accountFor };

/** The game's timeline, and for each of its pauses the simplest move that there was. */
function accountFor(game: SavedGame): Timeline & { hints: (Hint | undefined)[] } {
  const timeline = timelineOf(game);
  const replay = new Replay(game);
  const hints = timeline.pauses.map(({ played }) => {
    replay.seek(played);
    return findHint(positionOf(replay.model), { minesAreLaid: true });
  });
  return { ...timeline, hints };
}
