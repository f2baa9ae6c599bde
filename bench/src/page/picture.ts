import { angleOf, FRAME_TICKS, FRAMES, frameOf, mapTints, phaseOf, scaleOf } from '../reference/looks.ts';
import { expectedCritters } from '../reference/positions.ts';
import { HEIGHT, type Scene, WIDTH } from '../reference/scene.ts';
import { cameraAt, createCells, MAP } from '../reference/tile-map.ts';
import type { Entrant } from './entrant.ts';
import { SIDE } from './sheet.ts';

/** Engines round places and filter edges differently, so a pixel may match any neighbour, and miss by this much. */
const TOLERANCE = 40;
/** Fewer than one missing critter makes. */
const MAX_WRONG_PIXELS = 300;

function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  return context as OffscreenCanvasRenderingContext2D;
}

type Paint = (context: OffscreenCanvasRenderingContext2D) => void;

function pixelsOf(paint: Paint): Uint8ClampedArray {
  const context = createContext(WIDTH, HEIGHT);
  context.fillRect(0, 0, WIDTH, HEIGHT);
  paint(context);
  return context.getImageData(0, 0, WIDTH, HEIGHT).data;
}

function tint(sheet: HTMLImageElement, factors: number[]): OffscreenCanvas {
  const context = createContext(sheet.width, sheet.height);
  context.drawImage(sheet, 0, 0);
  const image = context.getImageData(0, 0, sheet.width, sheet.height);
  image.data.set(image.data.map((value, at) => (value * factors[at % 4]) / 255));
  context.putImageData(image, 0, 0);
  return context.canvas;
}

export function checkPicture(scene: Scene, sheet: HTMLImageElement, tick: number, entrant: Entrant): void {
  comparePicture(entrant.canvas, (context) => {
    if (scene.tiles) {
      context.translate(WIDTH / 2 - cameraAt(tick).x, HEIGHT / 2 - cameraAt(tick).y);
      for (const [at, tile] of createCells().entries()) {
        const [left, top] = [(at % MAP.columns) * SIDE, Math.floor(at / MAP.columns) * SIDE];
        context.drawImage(sheet, tile * SIDE, 0, SIDE, SIDE, left, top, SIDE, SIDE);
      }
      return;
    }
    const { lagTicks = 0, depth = (slot) => slot } = entrant;
    const { x, y, kind } = expectedCritters(scene, Math.max(0, tick - lagTicks));
    const tinted = scene.looks && mapTints((...rgb) => tint(sheet, [...rgb, 255]));
    for (const slot of [...kind.keys()].sort((a, b) => depth(a) - depth(b))) {
      const phase = phaseOf(slot, tick);
      const frame = tinted ? frameOf(slot, Math.floor((tick - lagTicks) / FRAME_TICKS)) : 0;
      context.setTransform(1, 0, 0, 1, x[slot], y[slot]);
      const scale = scaleOf(phase) + (scaleOf(phaseOf(slot, tick - 1)) - scaleOf(phase)) * lagTicks;
      if (tinted) context.rotate(angleOf(phase - lagTicks));
      if (tinted) context.scale(scale, scale);
      const left = (kind[slot] * FRAMES + frame) * SIDE;
      context.drawImage(tinted ? tinted[phase] : sheet, left, 0, SIDE, SIDE, -SIDE / 2, -SIDE / 2, SIDE, SIDE);
    }
  });
}

function isNear(value: number, expected: Uint8ClampedArray, at: number): boolean {
  if (Math.abs(value - expected[at]) <= TOLERANCE) return true;
  const around = [-WIDTH, 0, WIDTH].flatMap((row) => [-1, 0, 1].map((step) => expected[at + 4 * (row + step)] ?? 0));
  return value >= Math.min(...around) - TOLERANCE && value <= Math.max(...around) + TOLERANCE;
}

/** Call it in the task that drew the frame, while a WebGL canvas still holds its picture. */
export function comparePicture(canvas: HTMLCanvasElement, paintExpected: Paint): void {
  const drawn = pixelsOf((context) => context.drawImage(canvas, 0, 0));
  const expected = pixelsOf(paintExpected);
  let wrong = 0;
  for (let at = 0; at < drawn.length; at += 4) {
    const isRight =
      isNear(drawn[at], expected, at) &&
      isNear(drawn[at + 1], expected, at + 1) &&
      isNear(drawn[at + 2], expected, at + 2);
    if (!isRight) wrong++;
  }
  if (wrong > MAX_WRONG_PIXELS) throw new Error(`The picture differs from the reference in ${wrong} pixels.`);
}
