import type { Published } from '../../app/Publisher.ts';

/** Shows one part of a state now, and whenever that part changes. Returns the function that stops it. */
export function watch<State, Part>(
  { subscribe, getState }: Published<State>,
  select: (state: State) => Part,
  show: (part: Part) => unknown,
): () => void {
  let shown = select(getState());
  const unsubscribe = subscribe(() => {
    const [before, part] = [shown, select(getState())];
    shown = part;
    if (part !== before) show(part);
  });
  show(shown);
  return unsubscribe;
}
