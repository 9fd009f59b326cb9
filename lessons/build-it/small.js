// What the checks of these steps share.

export const ROWS = ['*...', '....', '...*'];

const signOf = ({ state, mined, counter }) => ({ closed: '#', flagged: 'F' })[state] ?? (mined ? '*' : counter || '.');
export const pictureOf = (model) => model.cells.map((cells) => cells.map(signOf).join('')).join(' ');
