import { SIDE } from '../page/sheet.ts';
import { FRAMES } from '../reference/looks.ts';
import { expectedCritters } from '../reference/positions.ts';
import { HEIGHT, WIDTH } from '../reference/scene.ts';
import {
  BAR,
  type BrushScene,
  colorOf,
  EVERY,
  FONT,
  GLOW,
  isCircle,
  NUMBER_ABOVE,
  numberOf,
  type Painter,
  radiusOf,
  shareOf,
} from './scene.ts';

type Context = CanvasRenderingContext2D;

/** Engines place glyphs and smooth edges differently, so pictures are compared by the mean colour of blocks of this side. */
const BLOCK = 8;
const TOLERANCE = 64;
/** Fewer than a handful of missing things make. */
const MAX_WRONG_BLOCKS = 8;

function createContext(width: number, height: number): Context {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as Context;
  return Object.assign(context, { font: `${FONT.size}px ${FONT.family}`, textAlign: 'center' });
}

function drawText(context: Context, text: string, x: number, y: number): void {
  context.fillStyle = '#fff';
  context.fillText(text, x, y + context.measureText('0').actualBoundingBoxAscent / 2);
}

function fill(context: Context, color: number, trace: () => void): void {
  context.fillStyle = `#${color.toString(16).padStart(6, '0')}`;
  context.beginPath();
  trace();
  context.fill();
}

export async function drawFont(): Promise<HTMLImageElement> {
  const context = createContext(FONT.width * FONT.characters, FONT.height);
  for (let at = 0; at < FONT.characters; at++) {
    drawText(context, String.fromCharCode(32 + at), (at + 0.5) * FONT.width, FONT.height / 2);
  }
  const image = Object.assign(new Image(), { src: context.canvas.toDataURL() });
  await image.decode();
  return image;
}

function drawExpected(
  context: Context,
  scene: BrushScene,
  sheet: HTMLImageElement,
  tick: number,
  { lagTicks = 0, isUnsorted }: Painter,
): void {
  const { x, y, kind } = expectedCritters(scene, tick - lagTicks);
  const every = (step: number): number[] => [...kind.keys()].filter((slot) => slot % step === 0);
  const disc = (slot: number, radius: number) => () => context.arc(x[slot], y[slot], radius, 0, 2 * Math.PI);
  if (scene.name === 'shapes') {
    for (const slot of every(1)) {
      const radius = radiusOf(slot);
      const box = (): void => context.rect(x[slot] - 1.5 * radius, y[slot] - radius, 3 * radius, 2 * radius);
      fill(context, colorOf(slot), isCircle(slot) ? disc(slot, radius) : box);
    }
  } else if (scene.name === 'numbers') {
    for (const slot of every(1)) drawText(context, `${numberOf(slot, tick)}`, x[slot], y[slot]);
  } else {
    for (const slot of every(1).sort((a, b) => (isUnsorted ? 0 : y[a] - y[b]))) {
      context.drawImage(
        sheet,
        kind[slot] * FRAMES * SIDE,
        0,
        SIDE,
        SIDE,
        x[slot] - SIDE / 2,
        y[slot] - SIDE / 2,
        SIDE,
        SIDE,
      );
    }
    if (scene.name === 'sorted') return;
    context.globalCompositeOperation = 'lighter';
    for (const slot of every(EVERY.glow)) fill(context, GLOW.color, disc(slot, GLOW.radius));
    context.globalCompositeOperation = 'source-over';
    for (const slot of every(EVERY.bar)) {
      const [left, top] = [x[slot] - BAR.width / 2, y[slot] - BAR.above - BAR.height / 2];
      fill(context, BAR.background, () => context.rect(left, top, BAR.width, BAR.height));
      fill(context, BAR.color, () => context.rect(left, top, BAR.width * shareOf(slot, tick), BAR.height));
    }
    for (const slot of every(EVERY.number))
      drawText(context, `${numberOf(slot, tick)}`, x[slot], y[slot] - NUMBER_ABOVE);
  }
}

function blocksOf(draw: (context: Context) => void): Float32Array {
  const context = createContext(WIDTH, HEIGHT);
  context.fillRect(0, 0, WIDTH, HEIGHT);
  draw(context);
  const { data } = context.getImageData(0, 0, WIDTH, HEIGHT);
  const means = new Float32Array(data.length / BLOCK ** 2);
  for (let at = 0; at < data.length; at++) {
    const [x, y] = [(at >> 2) % WIDTH, Math.floor((at >> 2) / WIDTH)];
    means[(Math.floor(y / BLOCK) * (WIDTH / BLOCK) + Math.floor(x / BLOCK)) * 4 + (at & 3)] += data[at] / BLOCK ** 2;
  }
  return means;
}

/** Call it in the task that drew the frame, while a WebGL canvas still holds its picture. */
export function checkPicture(scene: BrushScene, sheet: HTMLImageElement, tick: number, painter: Painter): void {
  const drawn = blocksOf((context) => {
    for (const canvas of painter.canvases) context.drawImage(canvas, 0, 0);
  });
  const expected = blocksOf((context) => drawExpected(context, scene, sheet, tick, painter));
  let wrong = 0;
  for (let at = 0; at < drawn.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(drawn[at + channel] - expected[at + channel]) > TOLERANCE)) wrong++;
  }
  if (wrong > MAX_WRONG_BLOCKS) throw new Error(`The picture differs from the reference in ${wrong} blocks.`);
}
