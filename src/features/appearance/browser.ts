import type { GameWindow } from '../../browser/GameWindow.ts';
import { type OptionsSession, optionChoice, optionSwitch } from '../../browser/widgets/options.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { ModelChange, ReadonlyModel } from '../../model/ReadonlyModel.ts';
import { LONG_PRESS } from '../../session/parts/options.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import './appearance.css';

export function appearanceControls(
  { getState, setOptions }: OptionsSession,
  { appearance: wording }: Locale,
): HTMLElement[] {
  const { options } = getState();
  return [
    optionChoice(wording.skin, wording.skins, options.skin, (skin) => setOptions({ skin })),
    optionChoice(wording.theme, wording.themes, options.theme, (theme) => setOptions({ theme })),
  ];
}

/** Sound, vibration where the browser has it, and the long press. */
export function touchControls(session: OptionsSession, locale: Locale): HTMLElement[] {
  const wording = locale.appearance;
  const slider = element('input', {
    type: 'range',
    ...LONG_PRESS,
    step: 50,
    value: session.getState().options.longPress,
  });
  const length = element('b', { 'aria-hidden': 'true' });
  function showLength(): void {
    slider.ariaValueText = `${locale.numbers.number(slider.valueAsNumber / 1000, 2)} ${locale.figures.secondsUnit}`;
    setText(length, slider.ariaValueText);
  }
  slider.addEventListener('input', showLength);
  slider.addEventListener('change', () => session.setOptions({ longPress: slider.valueAsNumber }));
  showLength();
  return [
    optionSwitch(session, 'sound', wording.sound),
    ...('vibrate' in navigator ? [optionSwitch(session, 'vibration', wording.vibration)] : []),
    element('label', { class: 'field' }, element('span', {}, `${wording.longPress} `, length), slider),
  ];
}

interface Effect {
  /** In hertz, one after another. */
  readonly notes: readonly number[];
  readonly seconds: number;
  readonly wave: OscillatorType;
  /** Milliseconds of vibration and of rest, in turn. */
  readonly vibration: number[];
}

const EFFECTS = {
  open: { notes: [660], seconds: 0.04, wave: 'sine', vibration: [] },
  flood: { notes: [520, 660, 780], seconds: 0.035, wave: 'sine', vibration: [] },
  mark: { notes: [330, 440], seconds: 0.035, wave: 'triangle', vibration: [20] },
  won: { notes: [523, 659, 784, 1047], seconds: 0.11, wave: 'triangle', vibration: [30, 60, 30] },
  lost: { notes: [120, 85, 60, 42], seconds: 0.1, wave: 'sawtooth', vibration: [200] },
} satisfies Record<string, Effect>;
const VOLUME = 0.15;

let audio: AudioContext | undefined;

/** Sounds and vibration: one more listener on the model. */
export function playSounds({ board }: GameWindow, { getState }: Pick<Session, 'getState'>): void {
  board.onChange((change) => {
    // A browser refuses both until the page has been touched.
    if (change.kind === 'start' || !navigator.userActivation?.hasBeenActive) return;
    const effect = effectOf(change, board.model);
    const { sound, vibration } = getState().options;
    // Starting the audio can be slow, so it waits until the move is done.
    if (sound) setTimeout(synthesise, 0, effect);
    if (vibration && effect.vibration.length > 0) navigator.vibrate?.(effect.vibration);
  });
}

function effectOf({ kind, cells }: Exclude<ModelChange, { kind: 'start' }>, { status }: ReadonlyModel): Effect {
  if (status === 'won' || status === 'lost') return EFFECTS[status];
  if (kind === 'mark') return EFFECTS.mark;
  return cells.length > 1 ? EFFECTS.flood : EFFECTS.open;
}

function synthesise({ notes, seconds, wave }: Effect): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * seconds;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.004);
    fade.gain.exponentialRampToValueAtTime(0.001, start + 2 * seconds);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * seconds);
  }
}
