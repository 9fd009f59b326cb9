const STEPS: Partial<Record<string, number>> = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

/**
 * Lets a presenter's clicker step the trace. A clicker is pressed just after a cell was clicked, so its keys are taken
 * from a board too, unless the board was reached with the keyboard.
 */
export function bindClicker(lab: HTMLElement, turn: (steps: number) => void): void {
  let usesKeyboard = false;
  function onKey(event: KeyboardEvent): void {
    const [steps, target] = [STEPS[event.key], event.target as Element];
    usesKeyboard ||= !steps;
    const isTyping = event.key.startsWith('Arrow') && target.matches?.('input:not(:placeholder-shown), textarea');
    const isElsewhere = target.closest?.('select, dialog') || (usesKeyboard && target.closest?.('.ms-grid'));
    if (!steps || isTyping || isElsewhere || event.altKey || event.metaKey || !lab.isConnected) return;
    event.preventDefault();
    event.stopPropagation();
    turn(steps);
  }
  document.addEventListener('keydown', onKey, { capture: true });
  document.addEventListener('pointerdown', () => (usesKeyboard = false));
}
