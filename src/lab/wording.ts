import type { BoardWording } from '../i18n/board/en.ts';
import { boardTranslations } from '../i18n/board/index.ts';
import type { CommandWording } from '../i18n/commands/en.ts';
import { commandTranslations } from '../i18n/commands/index.ts';
import type { FormatWording } from '../i18n/formats/en.ts';
import { formatTranslations } from '../i18n/formats/index.ts';
import type { LabWording } from '../i18n/lab/en.ts';
import { labTranslations } from '../i18n/lab/index.ts';
import { type Language, loadWording } from '../i18n/language.ts';

/** The topics that the lab's page speaks of. */
export interface LabTables {
  readonly lab: LabWording;
  readonly board: BoardWording;
  readonly commands: CommandWording;
  readonly formats: FormatWording;
}

export async function loadLabWording(language: Language): Promise<LabTables> {
  const [lab, board, commands, formats] = await Promise.all([
    loadWording(labTranslations, language),
    loadWording(boardTranslations, language),
    loadWording(commandTranslations, language),
    loadWording(formatTranslations, language),
  ]);
  return { lab, board, commands, formats };
}
