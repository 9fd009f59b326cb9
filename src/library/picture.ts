/** `minesweeper-mvc/picture` */
export { checkPictureHeader, type PictureHeader } from '../features/picture/header.ts';
export type { Box, Pixels } from '../features/picture/pixels.ts';
export { confirmReading, correctReading, positionOfReading, type Reading } from '../features/picture/Reading.ts';
export { type PictureOptions, readPicture } from '../features/picture/readPicture.ts';
