import { FRAMES } from '../reference/looks.ts';

/** The side of a picture. */
export const SIDE = 32;
/** The sheet is one row: the frames of the first kind, then those of the second. They also serve as tiles. */
export const PICTURES = 2 * FRAMES;

/** Pictures that differ from each other and from their own mirror images, so that the check can tell them apart. */
export async function drawSheet(): Promise<HTMLImageElement> {
  const canvas = Object.assign(document.createElement('canvas'), { width: PICTURES * SIDE, height: SIDE });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  for (let picture = 0; picture < PICTURES; picture++) {
    context.fillStyle = picture < FRAMES ? '#ffc53d' : '#6cc5dd';
    context.beginPath();
    context.arc(SIDE / 2, SIDE / 2, SIDE / 2 - 1, 0, 2 * Math.PI);
    context.fill();
    context.fillStyle = '#3b2a3a';
    context.fillRect(6 + 4 * (picture % FRAMES), 6, 8, 9);
    context.fillRect(7, 19, 8, 6);
    context.translate(SIDE, 0);
  }
  const image = Object.assign(new Image(), { src: canvas.toDataURL() });
  await image.decode();
  return image;
}
