import type { PlayerActions, ReadonlyModel } from 'minesweeper-mvc';
import type { Highlight } from 'minesweeper-mvc/coach';

const SIGNS = { closed: '', opened: '', flagged: '⚑', questioned: '?', mine: '✹', exploded: '✹', wrongFlag: '✕' };

interface Props {
  model: ReadonlyModel;
  actions: PlayerActions;
  lit: Highlight[];
  concealed: boolean;
}

export function Board({ model, actions, lit, concealed }: Props) {
  const cells = model.getRows().flat();
  return (
    <div className="board" inert={concealed}>
      {cells.map(({ row, column, counter }) => {
        const look = concealed ? 'closed' : model.getCellLook(row, column);
        const digit = look === 'opened' && counter > 0 ? counter : undefined;
        return (
          <button
            key={`${row} ${column}`}
            type="button"
            className={look}
            style={{ gridRow: row + 1, gridColumn: column + 1 }}
            aria-label={`Row ${row + 1}, column ${column + 1}: ${digit ?? look}`}
            data-digit={digit}
            data-lit={lit.find((cell) => cell.row === row && cell.column === column)?.role}
            onClick={() => actions.onLeftClick(row, column)}
            onContextMenu={(event) => {
              event.preventDefault();
              actions.onRightClick(row, column);
            }}
          >
            {digit ?? SIGNS[look]}
          </button>
        );
      })}
    </div>
  );
}
