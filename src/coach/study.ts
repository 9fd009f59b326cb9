/** All that the coach can say of a position that someone has set up, which may be a fragment, or impossible. */
import type { Coordinate } from '../model/layout.ts';
import type { Analysis } from '../solver/analyse.ts';
import { CLOSED, type Fragment, ImpossiblePositionError, isWhole } from '../solver/position.ts';
import { surround } from '../solver/surround.ts';
import { Adviser } from './Adviser.ts';
import { type Hint, keyOf, moveCells } from './advice.ts';
import { adviseOn } from './hint.ts';
import { findImpossibility, type Impossibility } from './impossibility.ts';

export interface Study {
  /** Those of a fragment are never exact, though 0 and 1 are still proofs. */
  readonly odds?: Analysis;
  /** It may reason about cells beyond an open edge, but its targets are all inside the fragment. */
  readonly hint?: Hint;
  readonly impossibility?: Impossibility;
}

export function study(fragment: Fragment): Study {
  const { rowCount, columnCount } = fragment;
  const { position, corner } = surround(fragment);
  const toFragmentCoordinates = <Data>(data: Data): Data =>
    moveCells(data, ({ row, column }) => ({ row: row - corner.row, column: column - corner.column }));
  const places = Array.from(
    fragment.cells,
    (_, cell): Coordinate => ({
      row: Math.floor(cell / columnCount) + corner.row,
      column: (cell % columnCount) + corner.column,
    }),
  );
  let adviser: Adviser;
  try {
    if (position.mineCount > position.cells.length + (position.unseen ?? 0)) throw new ImpossiblePositionError();
    adviser = new Adviser(position, places);
  } catch (error) {
    if (!(error instanceof ImpossiblePositionError)) throw error;
    return { impossibility: toFragmentCoordinates(findImpossibility(position)) };
  }
  const odds = {
    exact: adviser.exact && isWhole(fragment),
    probabilities: places.map((place) => adviser.riskAt(place)),
  };
  const found = adviseOn(adviser, true);
  if (isWhole(fragment) || !found) return { odds, hint: found };

  // A fragment usually shows a pattern, and some patterns prove only mines, so a mine is a better hint than a guess.
  const flagged = new Set(position.flags?.map(keyOf));
  const unflagged = places.filter((place, cell) => fragment.cells[cell] === CLOSED && !flagged.has(keyOf(place)));
  const hint = toFragmentCoordinates(
    found.kind === 'guess' ? (adviser.mine(unflagged) ?? { ...found, exact: false, assumed: adviser.exact }) : found,
  );
  const isInside = ({ row, column }: Coordinate): boolean =>
    row >= 0 && row < rowCount && column >= 0 && column < columnCount;
  return { odds, hint: hint.kind === 'guess' ? hint : { ...hint, targets: hint.targets.filter(isInside) } };
}
