import { Adviser } from '../../src/coach/Adviser.ts';
import { isMedium } from '../../src/coach/patterns.ts';
import { followHint } from '../../src/features/hints/hintMoves.ts';
import { LEVELS } from '../../src/model/settings.ts';
import { positionOf } from '../../src/solver/position.ts';
import { realCells } from '../session/rig.ts';

const closedIn = (model) =>
  model
    .getRows()
    .flat()
    .filter(({ state }) => state === 'closed');
const inDoubt = (model, adviser) =>
  closedIn(model)
    .filter((cell) => adviser.riskAt(cell) % 1 > 0)
    .sort((a, b) => adviser.riskAt(a) - adviser.riskAt(b));
const open = (cell, { onOpen }) => cell && (onOpen(cell.row, cell.column) ?? true);

/** Each plays as the coach would, but for one weakness. Returning true says that it has made its own move. */
export const PLAYERS = {
  sound: () => false,
  missesOneTwo: ({ hint, model, adviser, actions }) =>
    hint.pattern === '1-2' && open(inDoubt(model, adviser)[0], actions),
  slowAtReduced: ({ hint, think }) => hint.reduced && isMedium(hint) && think(5000),
  guessesBadly: ({ hint, model, adviser, actions }) =>
    hint.kind === 'guess' && open(inDoubt(model, adviser).at(-1), actions),
  chordsOnWrongFlags({ model, actions }) {
    if (model.moveCount < 12) return false;
    const cells = realCells(model);
    for (const { row, column, state, counter } of cells) {
      const around = model
        .getCellNeighbours(row, column)
        .map((cell) => cells[cell.row * model.columnCount + cell.column]);
      const [safe, mined] = [false, true].map((is) =>
        around.filter((cell) => cell.state === 'closed' && cell.mined === is),
      );
      if (state !== 'opened' || counter === 0 || safe.length === 0 || mined.length !== 1) continue;
      actions.onRightClick(safe[0].row, safe[0].column);
      actions.onChord(row, column);
      return true;
    }
    return false;
  },
};

/** `clock.time` is the session's clock. */
export async function playGames({ model, actions, settled }, clock, player, count, settings = LEVELS.intermediate) {
  const think = (milliseconds) => {
    clock.time += milliseconds;
  };
  for (let game = 0; game < count; game++) {
    actions.startNewGame(settings);
    actions.onOpen(3, 3);
    while (!model.hasEnded()) {
      const adviser = new Adviser(positionOf(model));
      const hint = adviser.safeMove() ?? adviser.guess();
      think(600 + ((model.moveCount * 137) % 600));
      if (!player({ hint, model, adviser, actions, think })) followHint(hint, model, actions);
    }
    await settled();
  }
}
