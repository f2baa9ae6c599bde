import * as engine from 'littlejsengine';
import { angleOf, FRAME_TICKS, FRAMES, frameOf, mapTints, phaseOf, scaleOf } from '../../reference/looks.ts';
import { HEIGHT, type Scene, WIDTH } from '../../reference/scene.ts';
import { cameraAt, createCells, MAP } from '../../reference/tile-map.ts';
import type { Contestant, Entrant } from '../entrant.ts';
import { createFlock } from '../flock.ts';
import { PICTURES, SIDE } from '../sheet.ts';

// The release build. Its y axis points up, so a place on screen is at minus y.
const { drawTile, glDraw, tile, vec2 } = engine;

export async function start(
  scene: Partial<Scene>,
  sheet: HTMLImageElement,
  update: () => void,
  render?: () => void,
): Promise<Entrant> {
  const isCanvas = scene.renderer === 'canvas';
  engine.setEngineManualStep(true);
  engine.setGLEnable(!isCanvas);
  engine.glSetAntialias(false);
  engine.setCanvasFixedSize(vec2(WIDTH, HEIGHT));
  engine.setCameraScale(1);
  engine.setCameraPos(vec2(WIDTH / 2, -HEIGHT / 2));
  await engine.engineInit(undefined, update, undefined, render, undefined, [sheet.src]);
  return { canvas: isCanvas ? engine.mainCanvas : engine.glCanvas, frame: () => engine.engineStep() };
}

/** `glDraw`, the lowest level that it exports, with no game objects. Moving in the drawing loop is no faster for it. */
export const critters: Contestant = async (scene, sheet) => {
  const { count } = scene;
  const flock = createFlock(scene);
  const { x, y, kind } = flock;
  const tints = Int32Array.from(mapTints((red, green, blue) => (255 << 24) | (blue << 16) | (green << 8) | red));
  const drawPlain = (): void => {
    for (let slot = 0; slot < count; slot++) {
      const left = kind[slot] * (FRAMES / PICTURES);
      glDraw(x[slot], -y[slot], SIDE, SIDE, 0, left, 0, left + 1 / PICTURES, 1, -1, 0);
    }
  };
  const drawLooks = (): void => {
    const { tick } = flock;
    const step = Math.floor(tick / FRAME_TICKS);
    for (let slot = 0; slot < count; slot++) {
      const phase = phaseOf(slot, tick);
      const side = SIDE * scaleOf(phase);
      const left = (kind[slot] * FRAMES + frameOf(slot, step)) / PICTURES;
      glDraw(x[slot], -y[slot], side, side, angleOf(phase), left, 0, left + 1 / PICTURES, 1, tints[phase], 0);
    }
  };
  const drawOnCanvas = (): void => {
    const [place, size] = [vec2(), vec2(SIDE)];
    const kinds = [tile(0, SIDE), tile(FRAMES, SIDE)];
    for (let slot = 0; slot < count; slot++) {
      drawTile(place.set(Math.round(x[slot]), -Math.round(y[slot])), size, kinds[kind[slot]]);
    }
  };
  const draw = scene.renderer === 'canvas' ? drawOnCanvas : scene.looks ? drawLooks : drawPlain;
  return { ...(await start(scene, sheet, flock.advance, draw)), locate: flock.locate };
};

/** A `TileLayer`, which draws the whole map to one texture beforehand. */
export const tiles: Contestant = async (scene, sheet) => {
  let tick = 0;
  const entrant = await start(scene, sheet, () => {
    const { x, y } = cameraAt(++tick);
    engine.setCameraPos(vec2(x / SIDE, MAP.rows - y / SIDE));
  });
  engine.setCameraScale(SIDE);
  const layer = new engine.TileLayer(vec2(), vec2(MAP.columns, MAP.rows), tile(0, SIDE));
  for (const [at, cell] of createCells().entries()) {
    layer.setData(vec2(at % MAP.columns, MAP.rows - 1 - Math.floor(at / MAP.columns)), new engine.TileLayerData(cell));
  }
  layer.redraw();
  return entrant;
};
