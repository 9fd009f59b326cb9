import type { View } from 'minesweeper-mvc';
import { clockText, type Session } from 'minesweeper-mvc/session';

const CELL = 36;
const CAPTIONS = { ready: 'Open any cell', playing: 'Playing', won: 'You won', lost: 'You lost' };
const DIGIT_INKS = ['#2456c9', '#17753a', '#b81f2d', '#6b2fa0'];
const LOOKS = {
  closed: { tile: '#9cc5a1', ink: '#26332b', sign: '' },
  opened: { tile: '#e9e4d4', ink: '#26332b', sign: '' },
  flagged: { tile: '#9cc5a1', ink: '#b81f2d', sign: '⚑' },
  questioned: { tile: '#9cc5a1', ink: '#26332b', sign: '?' },
  mine: { tile: '#e9e4d4', ink: '#26332b', sign: '✹' },
  exploded: { tile: '#b81f2d', ink: '#ffffff', sign: '✹' },
  wrongFlag: { tile: '#9cc5a1', ink: '#b81f2d', sign: '✕' },
};

export function canvasView({ model, actions, getState, subscribe }: Session, parent: HTMLElement): View {
  const caption = parent.appendChild(document.createElement('p'));
  const canvas = parent.appendChild(document.createElement('canvas'));

  function syncWithModel(): void {
    caption.textContent = `${CAPTIONS[model.status]} · ⚑ ${model.minesLeft} · ${clockText(getState().elapsed)}`;

    // Everything is measured in whole pixels of the device, so no edge is blurred at any zoom.
    const size = Math.round(CELL * devicePixelRatio);
    const margin = Math.ceil(devicePixelRatio);
    canvas.width = model.columnCount * size;
    canvas.height = model.rowCount * size;
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;

    const pen = canvas.getContext('2d');
    if (!pen) throw new Error('This browser cannot draw on a canvas.');
    pen.font = `bold ${size * 0.55}px system-ui, sans-serif`;
    pen.textAlign = 'center';
    for (const { row, column, counter } of model.getRows().flat()) {
      const look = model.getCellLook(row, column);
      const { tile, ink, sign } = LOOKS[look];
      const hasDigit = look === 'opened' && counter > 0;
      pen.fillStyle = tile;
      pen.fillRect(column * size + margin, row * size + margin, size - 2 * margin, size - 2 * margin);
      pen.fillStyle = (hasDigit && DIGIT_INKS[counter - 1]) || ink;
      pen.fillText(hasDigit ? String(counter) : sign, (column + 0.5) * size, (row + 0.7) * size);
    }
  }

  const cellAt = ({ offsetX, offsetY }: MouseEvent): [number, number] => [
    Math.floor((offsetY / canvas.clientHeight) * model.rowCount),
    Math.floor((offsetX / canvas.clientWidth) * model.columnCount),
  ];
  canvas.onclick = (event) => actions.onLeftClick(...cellAt(event));
  canvas.oncontextmenu = (event) => {
    event.preventDefault();
    actions.onRightClick(...cellAt(event));
  };

  const unsubscribe = subscribe(syncWithModel);
  // Zooming changes devicePixelRatio.
  window.addEventListener('resize', syncWithModel);
  syncWithModel();
  function dispose(): void {
    unsubscribe();
    window.removeEventListener('resize', syncWithModel);
    caption.remove();
    canvas.remove();
  }
  return { syncWithModel, dispose };
}
