import {
  Color,
  Engine,
  type ExcaliburGraphicsContext,
  Flags,
  ImageSource,
  type PhysicsConfig,
  type Sprite,
  SpriteSheet,
  TileMap,
  vec,
} from 'excalibur';
import { angleOf, FRAME_TICKS, FRAMES, frameOf, mapTints, phaseOf, scaleOf } from '../../reference/looks.ts';
import { HEIGHT, type Scene, TICK_SECONDS, WIDTH } from '../../reference/scene.ts';
import { cameraAt, createCells, MAP } from '../../reference/tile-map.ts';
import type { Contestant, Entrant } from '../entrant.ts';
import { createFlock } from '../flock.ts';
import { PICTURES, SIDE } from '../sheet.ts';

export async function start(
  scene: Partial<Scene>,
  update: () => void,
  physics: PhysicsConfig | false = false,
): Promise<[Engine, Entrant]> {
  if (scene.renderer === 'canvas') Flags.useCanvasGraphicsContext();
  const engine = new Engine({
    width: WIDTH,
    height: HEIGHT,
    backgroundColor: Color.Black,
    antialiasing: false,
    useDrawSorting: false,
    physics,
    suppressConsoleBootMessage: true,
  });
  const clock = engine.debug.useTestClock();
  await engine.start();
  const frame = (): void => {
    update();
    clock.step(TICK_SECONDS * 1000);
  };
  return [engine, { canvas: engine.canvas, frame }];
}

/** The graphics context's `drawImage`, with no actors and no sorting. */
export const critters: Contestant = async (scene, sheet) => {
  const { count } = scene;
  const flock = createFlock(scene);
  const { x, y, kind } = flock;
  const [engine, entrant] = await start(scene, flock.advance);
  const tints = mapTints((red, green, blue) => new Color(red, green, blue));
  const isCanvas = scene.renderer === 'canvas';
  const drawPlain = (context: ExcaliburGraphicsContext): void => {
    for (let slot = 0; slot < count; slot++) {
      const left = (isCanvas ? Math.round(x[slot]) : x[slot]) - SIDE / 2;
      const top = (isCanvas ? Math.round(y[slot]) : y[slot]) - SIDE / 2;
      context.drawImage(sheet, kind[slot] * FRAMES * SIDE, 0, SIDE, SIDE, left, top, SIDE, SIDE);
    }
  };
  const drawLooks = (context: ExcaliburGraphicsContext): void => {
    const { tick } = flock;
    const step = Math.floor(tick / FRAME_TICKS);
    for (let slot = 0; slot < count; slot++) {
      const phase = phaseOf(slot, tick);
      const side = SIDE * scaleOf(phase);
      const left = (kind[slot] * FRAMES + frameOf(slot, step)) * SIDE;
      context.resetTransform();
      context.translate(x[slot], y[slot]);
      context.rotate(angleOf(phase));
      context.tint = tints[phase];
      context.drawImage(sheet, left, 0, SIDE, SIDE, -side / 2, -side / 2, side, side);
    }
  };
  engine.currentScene.onPostDraw = scene.looks ? drawLooks : drawPlain;
  return { ...entrant, locate: flock.locate };
};

export const spritesOf = (sheet: HTMLImageElement): Sprite[] =>
  SpriteSheet.fromImageSource({
    image: ImageSource.fromHtmlImageElement(sheet),
    grid: { rows: 1, columns: PICTURES, spriteWidth: SIDE, spriteHeight: SIDE },
  }).sprites;

/** A `TileMap`. */
export const tiles: Contestant = async (scene, sheet) => {
  let tick = 0;
  const [engine, entrant] = await start(scene, () => {
    const { x, y } = cameraAt(++tick);
    engine.currentScene.camera.pos = vec(x, y);
  });
  const sprites = spritesOf(sheet);
  const map = new TileMap({ columns: MAP.columns, rows: MAP.rows, tileWidth: SIDE, tileHeight: SIDE });
  for (const [at, cell] of createCells().entries()) map.tiles[at].addGraphic(sprites[cell]);
  engine.add(map);
  return entrant;
};
