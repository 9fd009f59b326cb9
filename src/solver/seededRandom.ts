import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from '../model/options.ts';

/** The same 32-bit seed gives the same numbers, on every machine. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without a jump, neighbouring seeds begin with nearly the same numbers.
  generator.jump();
  return () => uniformFloat64(generator);
}
