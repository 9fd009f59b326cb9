import type { CoachWording } from '../../i18n/coach/compose.ts';
import { coachTranslations } from '../../i18n/coach/index.ts';
import { loadWording } from '../../i18n/language.ts';
import type { PanelWording } from '../../i18n/panels/en.ts';
import type { App } from '../game/App.ts';
import { panelWording } from '../panels/dialog.ts';

/** The coach's own sentences, and those of the panels that show them. */
export interface Words {
  readonly advice: CoachWording;
  readonly panels: PanelWording;
  describeOdds(chance: number, exact: boolean): string;
}

export async function coachWording(app: App): Promise<Words> {
  const [advice, panels] = await Promise.all([loadWording(coachTranslations, app.language), panelWording(app)]);
  return { advice, panels, describeOdds: (chance, exact) => panels.coach.risk(advice.odds(chance, exact)) };
}
