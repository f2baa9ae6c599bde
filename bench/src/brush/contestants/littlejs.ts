import * as engine from 'littlejsengine';
import { createFlock, type Flock } from '../../page/flock.ts';
import { PICTURES, SIDE } from '../../page/sheet.ts';
import { FRAMES } from '../../reference/looks.ts';
import { HEIGHT, WIDTH } from '../../reference/scene.ts';
import {
  adornedIn,
  BAR,
  type BrushContestant,
  type BrushScene,
  colorOf,
  EVERY,
  FONT,
  GLOW,
  type Images,
  isCircle,
  NUMBER_ABOVE,
  numberOf,
  radiusOf,
  shareOf,
  slotsOf,
} from '../scene.ts';

// Its y axis points up, so a place on screen is at minus y.
const { drawCircle, drawRect, drawText, glDraw, tile, vec2 } = engine;

/** Gives the drawing of one frame. */
type Build = (scene: BrushScene, flock: Flock, drawNumber: DrawNumber) => () => void;
type DrawNumber = (value: number, place: engine.Vector2) => void;

const colorFrom = (rgb: number): engine.Color =>
  engine.rgb((rgb >> 16) / 255, ((rgb >> 8) & 255) / 255, (rgb & 255) / 255);
const [place, size] = [vec2(), vec2()];

const shapes: Build = ({ count }, { x, y }) => {
  const colors = slotsOf(count).map((slot) => colorFrom(colorOf(slot)));
  return () => {
    for (let slot = 0; slot < count; slot++) {
      const radius = radiusOf(slot);
      place.set(x[slot], -y[slot]);
      if (isCircle(slot)) drawCircle(place, 2 * radius, colors[slot]);
      else drawRect(place, size.set(3 * radius, 2 * radius), colors[slot]);
    }
  };
};

const numbers: Build =
  ({ count }, flock, drawNumber) =>
  () => {
    for (let slot = 0; slot < count; slot++)
      drawNumber(numberOf(slot, flock.tick), place.set(flock.x[slot], -flock.y[slot]));
  };

/** `glDraw` with no game objects, in an order that is kept from frame to frame so that sorting it is quick. */
const mixed: Build = (scene, flock, drawNumber) => {
  const { x, y, kind } = flock;
  const { count } = scene;
  const adorned = adornedIn(scene);
  const order = slotsOf(count);
  const [glow, empty, full] = [GLOW.color, BAR.background, BAR.color].map(colorFrom);
  return () => {
    order.sort((a, b) => y[a] - y[b]);
    engine.glSetTexture(engine.textureInfos[0].glTexture as WebGLTexture);
    for (const slot of order) {
      const left = kind[slot] * (FRAMES / PICTURES);
      glDraw(x[slot], -y[slot], SIDE, SIDE, 0, left, 0, left + 1 / PICTURES, 1, -1, 0);
    }
    engine.setAdditiveBlendMode(true);
    for (let slot = 0; slot < adorned; slot += EVERY.glow)
      drawCircle(place.set(x[slot], -y[slot]), 2 * GLOW.radius, glow);
    engine.setAdditiveBlendMode(false);
    for (let slot = 0; slot < adorned; slot += EVERY.bar) {
      const width = BAR.width * shareOf(slot, flock.tick);
      drawRect(place.set(x[slot], BAR.above - y[slot]), size.set(BAR.width, BAR.height), empty);
      drawRect(place.set(x[slot] + (width - BAR.width) / 2, BAR.above - y[slot]), size.set(width, BAR.height), full);
    }
    for (let slot = 0; slot < adorned; slot += EVERY.number) {
      drawNumber(numberOf(slot, flock.tick), place.set(x[slot], NUMBER_ABOVE - y[slot]));
    }
  };
};

async function start(scene: BrushScene, { sheet, font }: Images, drawNumber: DrawNumber): ReturnType<BrushContestant> {
  const flock = createFlock(scene);
  const draw = { shapes, numbers, mixed, sorted: mixed }[scene.name](scene, flock, drawNumber);
  engine.setEngineManualStep(true);
  engine.glSetAntialias(false);
  engine.setCanvasFixedSize(vec2(WIDTH, HEIGHT));
  engine.setCameraScale(1);
  engine.setCameraPos(vec2(WIDTH / 2, -HEIGHT / 2));
  await engine.engineInit(undefined, flock.advance, undefined, draw, undefined, [sheet.src, font.src]);
  return { canvases: [engine.glCanvas, engine.mainCanvas], frame: () => engine.engineStep() };
}

/** Numbers in an `ImageFont`, which WebGL draws. */
export const painter: BrushContestant = (scene, images) => {
  const cell = vec2(FONT.width, FONT.height);
  let font: engine.ImageFont | undefined;
  return start(scene, images, (value, at) => {
    font ??= new engine.ImageFont(tile(0, cell, 1));
    font.drawText(value, at, cell, true);
  });
};

/** Numbers through `drawText`, which Canvas2D draws. */
export const withCanvasText: BrushContestant = (scene, images) =>
  start(scene, images, (value, at) =>
    drawText(value, at, FONT.size, engine.WHITE, 0, engine.BLACK, 'center', FONT.family),
  );
