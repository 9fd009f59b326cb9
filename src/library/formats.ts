/** `minesweeper-mvc/formats` */
export type { Content, Legend, Note } from '../formats/Content.ts';
export { FormatError } from '../formats/FormatError.ts';
export {
  checkFileSize,
  ENDINGS,
  type Ending,
  readContent,
  readContents,
  writeContent,
} from '../formats/files.ts';
export { challengeTo, linkTo, linkToPosition, readLink, readPositionLink } from '../formats/link.ts';
export { writeTyped } from '../formats/typed/readTyped.ts';
export type { SavedGame } from '../history/savedGame.ts';
