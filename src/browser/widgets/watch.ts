import type { Published } from '../../session/parts/Publisher.ts';

/** Shows one field of a state now, and whenever that field changes. Returns the function that stops it. */
export function watch<State, Field extends keyof State>(
  { subscribe, getState }: Omit<Published<State>, 'model'>,
  field: Field,
  show: (value: State[Field]) => unknown,
): () => void {
  let shown = getState()[field];
  const unsubscribe = subscribe(() => {
    const before = shown;
    shown = getState()[field];
    if (shown !== before) show(shown);
  });
  show(shown);
  return unsubscribe;
}
