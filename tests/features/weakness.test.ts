import { expect, test } from 'vitest';
import { diagnose } from '../../src/features/progress/weakness.ts';

const partsOf = (extraClicks, travel) => ({ parts: { clicking: 6, extraClicks, travel, reading: 0, pauses: 0 } });

test.each([
  [0.9, 'travel'],
  [0.4, 'efficiency'],
])('when extra clicks save 1.2 s and the longer travel saves %f s, the weakness is %s', (travelSaving, topic) => {
  const quarter = { rest: partsOf(4, 5), fastest: partsOf(4 - 1.2, 5 - travelSaving), margin: 1 };
  const spent = { budget: { seconds: 15, ...partsOf(4, 5) }, quarter };
  expect(diagnose([], { games: 100, avoidable: 0, kinds: [] }, spent).topic).toBe(topic);
});
