import type { Coordinate } from './layout.ts';

/** A copy of plain data, such as a hint, with each cell in it moved. */
export function moveCells<Data>(data: Data, move: (cell: Coordinate) => Coordinate): Data {
  return JSON.parse(JSON.stringify(data), (_, value) =>
    value?.row === undefined ? value : { ...value, ...move(value) },
  );
}
