/** `minesweeper-mvc/picture` */
export type { Box, Pixels } from '../features/picture/pixels.ts';
export { confirmReading, correctReading, positionOfReading, type Reading } from '../features/picture/Reading.ts';
export { type PictureOptions, readPicture } from '../features/picture/readPicture.ts';
