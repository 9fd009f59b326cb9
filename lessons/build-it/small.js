// What the checks of these steps share.

export const ROWS = ['*...', '....', '...*'];

const signOf = ({ state, mined, counter }) => {
  if (state === 'opened') return mined ? '*' : counter || '.';
  return { closed: '#', flagged: 'F' }[state] ?? '?';
};
export const pictureOf = (model) => model.cells.map((cells) => cells.map(signOf).join('')).join(' ');

/** The model's commands, as moves of a seeded game. Opens come most often, so that games end. */
export const commandsAt = (row, column) => [
  ...Array(5).fill(['openCell', row, column]),
  ...Array(3).fill(['toggleFlag', row, column]),
  ['restart'],
];

/** The methods that make those moves. */
export const commandsOf = (model) => ({
  openCell: (row, column) => model.openCell(row, column),
  toggleFlag: (row, column) => model.toggleFlag(row, column),
  restart: () => model.restart(),
});
