import type { Locale } from '../../i18n/locale.ts';
import type { Commands } from '../../session/commands.ts';
import type { SessionState } from '../../session/Session.ts';
import type { ScreenControls } from '../../terminal/screen/ScreenControls.ts';
import { failureText } from '../../terminal/text/wording.ts';
import type { DealerState } from './NoGuessDealer.ts';

export function toggleNoGuess({ view, locale }: ScreenControls, option: Commands['noGuess']): void {
  option.run();
  view.say(locale.terminal.noGuess[option.isChecked() ? 'on' : 'off']);
}

/** For the full screen: what the dealer is doing, or the player's choices when it has given up. */
export function dealingText({ dealing, coach, grade }: SessionState, locale: Locale): string[] | undefined {
  const wording = locale.terminal.noGuess;
  if (dealing.kind === 'waiting')
    return [locale.noGuess.dealing, wording.progress(locale.numbers.percent(dealing.progress))];
  const problem = dealingProblem(dealing, grade, locale);
  return problem && !coach.stage ? [problem, wording.choice.screen] : undefined;
}

/** For line mode: says once that the dealer has given up. */
export function dealingNews({ dealing, grade }: SessionState, before: Partial<SessionState>, locale: Locale): string[] {
  const problem = dealingProblem(dealing, grade, locale);
  return problem && dealing !== before.dealing ? [problem, locale.terminal.noGuess.choice.line] : [];
}

function dealingProblem(dealing: DealerState, grade: SessionState['grade'], locale: Locale): string | undefined {
  if (dealing.kind === 'failed') return failureText(dealing.cause, locale);
  if (dealing.kind !== 'gaveUp') return undefined;
  return grade ? locale.noGuess.gaveUpGrade(locale.noGuess.grades[grade]) : locale.terminal.noGuess.gaveUp;
}
