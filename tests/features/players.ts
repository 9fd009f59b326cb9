// Scripted players who play as people do: they take the nearest deduction, flag only some mines, and slip at random.
import { Adviser } from '../../src/coach/Adviser.ts';
import { cluesOf } from '../../src/coach/advice.ts';
import { distanceBetween, nearestTo } from '../../src/coach/distance.ts';
import { isEasy, isMedium } from '../../src/coach/patterns.ts';
import { LEVELS } from '../../src/model/settings.ts';
import { Field, SAFE, UNKNOWN } from '../../src/solver/Field.ts';
import { coordinateOf, positionOf } from '../../src/solver/position.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';

export const DENSE = { rowCount: 12, columnCount: 12, mineCount: 28 };
/** The chances, at each move, of flagging the mines beside the cell, and of hitting a neighbour instead. */
const CHANCE = { flags: 0.25, slip: 0.002 };

/** One time in five, opens a cell of the pattern that it does not clear, though no mine that a single number shows. */
const misplays = (pattern) => (turn) => {
  const { proof, adviser, closedAround, random, anyOf } = turn;
  if (proof?.pattern !== pattern || random() > 1 / 5) return undefined;
  const field = Field.of(adviser.position);
  const isTempting = (cell) => adviser.riskAt(cell) > 0 && field.states[field.cellAt(cell)] === UNKNOWN;
  return anyOf(
    cluesOf(proof.steps.findLast(({ rule }) => rule === 'chain'))
      .flatMap(closedAround)
      .filter(isTempting),
  );
};

const pausesIf = (isSlow) => (turn) => {
  if (isSlow(turn)) turn.think(1500);
};

/** Each has one weakness. It may return a cell to open in place of the right one, or make moves of its own first. */
export const PLAYERS = {
  sound() {},
  missesOneOne: misplays('1-1'),
  missesOneTwo: misplays('1-2'),
  slowAtOneTwo: pausesIf(({ proof }) => proof?.pattern === '1-2'),
  slowAtReduced: pausesIf(({ proof }) => proof?.reduced && isMedium(proof)),
  guessesBadly({ proof, adviser, inDoubt }) {
    return proof ? undefined : inDoubt().sort((a, b) => adviser.riskAt(b) - adviser.riskAt(a))[0];
  },
  chordsOnWrongFlags({ model, actions, adviser, closedAround, cell, random }) {
    if (random() > 1 / 10) return;
    for (const number of model.getCellNeighbours(cell.row, cell.column)) {
      const mines = closedAround(number).filter((other) => adviser.riskAt(other) === 1);
      const [hunch] = closedAround(number).filter((other) => adviser.riskAt(other) % 1 > 0);
      if (number.state !== 'opened' || !hunch || number.counter !== mines.length + 1) continue;
      for (const flag of [...mines, hunch]) if (flag.state === 'closed') actions.onRightClick(flag.row, flag.column);
      actions.onChord(number.row, number.column);
      return;
    }
  },
};

/** The nearest cell that is provably safe, with what proves it, or else the best guess. */
function nextCell(last, adviser) {
  const { position, safeCells } = adviser;
  const [cell] = nearestTo(
    last,
    safeCells.map((index) => coordinateOf(position, index)),
  );
  if (!cell) return { cell: adviser.guess().cell };
  const field = Field.of(position);
  return { cell, proof: field.states[field.cellAt(cell)] === SAFE ? { pattern: 'all-safe' } : adviser.proofOf(cell) };
}

function playOneGame({ model, actions }, player, think, random) {
  const anyOf = (items) => items[Math.floor(random() * items.length)];
  const closedAround = ({ row, column }) =>
    model.getCellNeighbours(row, column).filter(({ state }) => state !== 'opened');
  let last = { row: 3, column: 3 };
  function click(action, cell) {
    think(150 + 50 * distanceBetween(last, cell) + Math.floor(random() * 100));
    actions[action](cell.row, cell.column);
    last = cell;
  }

  click('onOpen', last);
  // A guess in the first two seconds would be taken for an opening click.
  think(2000);
  while (!model.hasEnded()) {
    const adviser = new Adviser(positionOf(model));
    const { cell, proof } = nextCell(last, adviser);
    const inDoubt = () =>
      model
        .getRows()
        .flat()
        .filter((other) => adviser.riskAt(other) % 1 > 0);
    if (!proof || !isEasy(proof)) think(200);
    const instead = player({ model, actions, adviser, cell, proof, closedAround, inDoubt, think, random, anyOf });
    const slip = random() < CHANCE.slip ? anyOf(closedAround(cell)) : undefined;
    const played = instead ?? slip ?? cell;
    while (!model.hasEnded() && ['flagged', 'questioned'].includes(model.getCell(played.row, played.column).state))
      click('onRightClick', played);
    click('onOpen', played);
    const mines = closedAround(played).filter((other) => other.state === 'closed' && adviser.riskAt(other) === 1);
    if (random() < CHANCE.flags) for (const mine of mines) click('onRightClick', mine);
  }
}

/** `clock.time` is the session's clock. */
export async function playGames(session, clock, player, count, settings = LEVELS.intermediate) {
  const random = seededRandom(clock.time + 1);
  const think = (milliseconds) => {
    clock.time += milliseconds;
  };
  for (let game = 0; game < count; game++) {
    session.actions.startNewGame(settings);
    playOneGame(session, player, think, random);
    await session.settled();
  }
}
