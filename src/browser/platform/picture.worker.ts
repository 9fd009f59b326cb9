import { type PictureOptions, readPicture } from '../../features/picture/readPicture.ts';

addEventListener('message', ({ data }: MessageEvent<{ bitmap: ImageBitmap; options: PictureOptions }>) => {
  const { width, height } = data.bitmap;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(data.bitmap, 0, 0);
  postMessage({ reading: readPicture(context.getImageData(0, 0, width, height), data.options) });
});
