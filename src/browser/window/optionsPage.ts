import { pointerKeyControls } from '../../features/aids/browser.ts';
import { appearanceControls, touchControls } from '../../features/appearance/browser.ts';
import { rangeControls } from '../../features/bbbvRange/browser.ts';
import { exampleBoard } from '../../features/help/browser.ts';
import { gradeControl } from '../../features/noGuess/browser.ts';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import type { Session } from '../../session/Session.ts';
import type { GameWindow, Page } from '../GameWindow.ts';
import { labelled, select } from '../widgets/controls.ts';
import { card, div } from '../widgets/markup.ts';
import { optionSwitch } from '../widgets/options.ts';

/** Every option. Each takes effect at once. */
export function showOptions(
  { locale }: GameWindow,
  session: Pick<Session, 'getState' | 'setOptions'>,
  page: Page,
): void {
  const { commands, options: wording } = locale;
  const common = (name: 'questionMarks' | 'safeNeighbours' | 'easyChording' | 'noGuess') =>
    optionSwitch(session, name, commands[name], wording.notes[name]);
  const own = (name: keyof typeof wording.labels) =>
    optionSwitch(session, name, wording.labels[name], wording.notes[name]);
  const languages = Object.keys(LANGUAGES) as Language[];
  const languageList = select(Object.values(LANGUAGES), languages.indexOf(locale.language), (index) =>
    session.setOptions({ language: languages[index] }),
  );
  page.actions.append(labelled(wording.language, languageList));
  page.show(
    div(
      'columns',
      card(
        wording.look,
        div('preview', div('stack', ...appearanceControls(session, locale)), exampleBoard(locale, 'flags')),
      ),
      card(wording.input, common('easyChording'), common('questionMarks'), ...touchControls(session, locale)),
      card(
        wording.boards,
        common('safeNeighbours'),
        common('noGuess'),
        gradeControl(session, locale),
        own('smallBeginner'),
        ...rangeControls(session, locale),
      ),
      card(
        wording.speed,
        own('counters'),
        own('flagByNumber'),
        own('dimsFinished'),
        own('racesRetries'),
        ...pointerKeyControls(session, locale),
      ),
    ),
  );
}
