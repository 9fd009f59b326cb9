// Undo, as a listener. Returns the function that takes the last move back.
export function trackUndo(model) {
  let moves = [];
  model.subscribe((change) => {
    if (change.kind === 'start') moves = [];
    else moves.push(change);
  });

  return function undo() {
    const kept = moves.slice(0, -1);
    model.restart();
    for (const { kind, row, column } of kept) {
      if (kind === 'open') model.openCell(row, column);
      else model.toggleFlag(row, column);
    }
  };
}
