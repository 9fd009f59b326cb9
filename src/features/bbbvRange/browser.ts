import type { GameWindow } from '../../browser/GameWindow.ts';
import { checkbox, input, labelled } from '../../browser/widgets/controls.ts';
import { div } from '../../browser/widgets/markup.ts';
import type { OptionsSession } from '../../browser/widgets/options.ts';
import type { Locale } from '../../i18n/locale.ts';
import { SIDE } from '../../model/settings.ts';
import type { Session } from '../../session/Session.ts';

const USUAL_RANGE = { least: 100, most: 130 };

export function showOutOfReach(
  { locale, notices, watch }: GameWindow,
  { setOptions }: Pick<Session, 'setOptions'>,
): void {
  const wording = locale.options.range;
  const choices = [{ label: wording.drop, run: () => setOptions({ bbbvRange: undefined }) }];
  watch('outOfReach', (missed) => {
    if (!missed) return;
    notices.show('range', {
      text: wording.outOfReach(`${missed.least}–${missed.most}`, String(missed.nearest)),
      choices,
    });
  });
}

/** A switch, and the two ends of the range. Ends that are the wrong way round are taken as they are meant. */
export function rangeControls({ getState, setOptions }: OptionsSession, locale: Locale): HTMLElement[] {
  const wording = locale.options.range;
  const { bbbvRange } = getState().options;
  const ends = Object.values(bbbvRange ?? USUAL_RANGE).map((value) =>
    input({ type: 'number', min: 1, max: SIDE.max ** 2, required: true, value }, () => choose(true)),
  );
  const row = div('fields', labelled(wording.least, ends[0]), labelled(wording.most, ends[1]));
  row.hidden = !bbbvRange;

  function choose(isOn: boolean): void {
    row.hidden = !isOn;
    if (isOn && !ends.every((end) => end.reportValidity())) return;
    const values = ends.map((end) => end.valueAsNumber);
    setOptions({ bbbvRange: isOn ? { least: Math.min(...values), most: Math.max(...values) } : undefined });
  }
  return [checkbox(wording.label, Boolean(bbbvRange), choose, wording.note), row];
}
