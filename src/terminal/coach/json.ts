import type { Coordinate } from '../../model/layout.ts';
import type { Hint } from '../../solver/coach/advice.ts';
import { withoutStripes } from './drawings.ts';
import type { Wording } from './wording.ts';

interface AdviceJson {
  kind: Hint['kind'];
  cells: readonly Coordinate[];
  clues: readonly Coordinate[];
  risk: number;
  reason: string;
}

/** A hint as `--json` gives it. Programs will rely on this, so it is far less than a Hint, which is free to change. */
export function adviceJson(hint: Hint | undefined, wording: Wording): AdviceJson | null {
  if (!hint) return null;
  const { kind } = hint;
  const reason = wording.explain(withoutStripes(hint)).join('\n');
  if (kind === 'guess') return { kind, cells: [hint.cell], clues: [], risk: hint.risk, reason };
  const clues = hint.clues.map(({ row, column }) => ({ row, column }));
  return { kind, cells: hint.targets, clues, risk: kind === 'mine' ? 1 : 0, reason };
}
