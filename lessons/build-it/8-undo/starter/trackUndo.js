// Undo, as a listener. Returns the function that takes the last move back.
export function trackUndo(model) {
  let moves = [];
  // TODO 1: listen to the model, and keep the moves of the present game.

  return function undo() {
    // TODO 2: restart, and make every move but the last again.
  };
}
