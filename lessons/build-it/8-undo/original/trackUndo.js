// Undo, as a listener. Returns the function that takes the last move back.
export function trackUndo(model) {
  let moves = [];
  /* STARTER b8
  // TODO 1: listen to the model, and keep the moves of the present game.
  SOLUTION */
  model.subscribe((change) => {
    if (change.kind === 'start') moves = [];
    else moves.push(change);
  });
  // END

  return function undo() {
    /* STARTER b8
    // TODO 2: restart, and make every move but the last again.
    SOLUTION */
    const kept = moves.slice(0, -1);
    model.restart();
    for (const { kind, row, column } of kept) {
      if (kind === 'open') model.openCell(row, column);
      else model.toggleFlag(row, column);
    }
    // END
  };
}
