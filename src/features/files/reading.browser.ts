/** Reads a file that the player has given, and tells them how that went. */

import { textButton } from '../../browser/widgets/controls.ts';
import type { Content, Note } from '../../formats/Content.ts';
import { codePageOf } from '../../formats/encodings.ts';
import { checkFileSize, FormatError } from '../../formats/FormatError.ts';
import { readContent } from '../../formats/files.ts';
import type { Locale } from '../../i18n/locale.ts';
import { element } from '../../view/dom.ts';
import { checkPictureHeader } from '../picture/header.ts';

/** A picture, of which only the header has been read. */
export interface PictureContent {
  readonly kind: 'picture';
  readonly file: File;
}

export async function readFile(file: File): Promise<Content | PictureContent> {
  checkFileSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  // A copy, since the file on the disk may be gone when the picture is next shown.
  if (checkPictureHeader(bytes)) return { kind: 'picture', file: new File([bytes], file.name) };
  return readContent(bytes, file.name, { encoding: codePageOf(navigator.language) });
}

/** Why a file was not opened. Throws an error that is no fault of the file. */
export function refusalOf(error: unknown, file: File, { files, formats, picture }: Locale): string {
  if (!(error instanceof FormatError || error instanceof DOMException)) throw error;
  const cause = error instanceof FormatError ? formats.explain(error) : files.unreadable;
  const isPicture = error instanceof FormatError && error.code.toLowerCase().includes('picture');
  return files.refused(file.name || (isPicture ? picture.name : files.pasted), cause);
}

/** A paragraph for each note. One that tells of another reading has a button that chooses it. */
export function describeNotes(
  { formats }: Locale,
  { notes = [], otherReadings = [] }: { notes?: readonly Note[]; otherReadings?: readonly Content[] },
  choose: (reading: Content) => void,
): (string | Node)[] {
  const alternatives = notes.filter(({ code }) => code === 'otherReading');
  return notes.map((note) => {
    if (note.code !== 'otherReading') return formats.note(note);
    const button = textButton(formats.chooseReading, () => choose(otherReadings[alternatives.indexOf(note)]));
    return element('span', { class: 'other-reading' }, formats.couldBe(note.legend), button);
  });
}
