import { judgeGame } from '../../coach/review.ts';
import { accountFor } from './account.ts';

export const replayJobs = { judgeGame, accountFor };
