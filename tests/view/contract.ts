import { describe, it } from 'vitest';
import { viewContract as checksOf } from '../../src/library/testing.ts';

/** Runs the package's view contract. `attach(model, actions, session)` returns `{ view, picture(), text() }`. */
export function viewContract(name, attach) {
  const checks = checksOf((session) => {
    const { view, picture, text } = attach(session.model, session.actions, session);
    return { picture, text, dispose: () => view.dispose(), syncWithModel: () => view.syncWithModel() };
  });
  describe(`${name} keeps the view contract`, () => {
    for (const check of checks) it(check.name, check.run);
  });
}
