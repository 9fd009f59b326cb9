import type { Hint } from '../../coach/advice.ts';
import type { PositionContent } from '../../formats/Content.ts';
import { practiceFrom } from '../../history/savedGame.ts';
import type { Analysis } from '../../solver/analyse.ts';
import { type BoardState, type Published, Publisher } from '../Publisher.ts';
import type { SolverFailure } from '../solver/answers.ts';
import { stillModel } from './stillModel.ts';
import type { ViewerTools } from './ViewerTools.ts';

/** Empty until the solver has answered. A failure named `ImpossiblePositionError` says that no layout fits. */
export interface PositionState extends BoardState {
  readonly odds?: Analysis;
  readonly hint?: Hint;
  readonly failure?: SolverFailure;
}

export interface PositionViewer extends Published<PositionState> {
  readonly kind: 'position';
  /** Present if the file gives the mines too. */
  readonly playOn?: () => void;
  close(): void;
}

/** A position from a file, with its probabilities and its hint. */
export function viewPosition({ position, game }: PositionContent, tools: ViewerTools): PositionViewer {
  let state: PositionState = { revision: 0 };
  const publisher = new Publisher(stillModel(position), () => state);
  const asked = tools.background.ask('study', [position], ({ answer, failure }) => {
    state = { ...state, ...answer, failure };
    publisher.run(() => {});
  });
  const unpause = tools.pauseGame();
  return {
    ...publisher.published,
    kind: 'position',
    playOn: game && (() => tools.play(practiceFrom(game, Infinity, 'given'))),
    close() {
      asked.cancel();
      unpause();
    },
  };
}
