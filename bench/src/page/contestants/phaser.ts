import * as Phaser from 'phaser';
import { angleOf, FRAME_TICKS, FRAMES, frameOf, mapTints, phaseOf, scaleOf } from '../../reference/looks.ts';
import { HEIGHT, type Scene, TICK_SECONDS, WIDTH } from '../../reference/scene.ts';
import { cameraAt, createCells, MAP } from '../../reference/tile-map.ts';
import type { Contestant, Entrant } from '../entrant.ts';
import { createFlock, type Flock } from '../flock.ts';
import { SIDE } from '../sheet.ts';

/** Where a member's values lie among its 42 words, as `getMemberData` documents them. */
const [X, Y, ROTATION, SCALE_X, SCALE_Y, FRAME, TINTS, WORDS] = [0, 4, 8, 12, 16, 24, 32, 42];

/** `build` fills the stage, and gives the work of one frame. */
export async function start(
  scene: Partial<Scene>,
  sheet: HTMLImageElement,
  build: (stage: Phaser.Scene) => () => void,
  config: Phaser.Types.Core.GameConfig = {},
): Promise<Entrant> {
  const stage = await new Promise<Phaser.Scene>((resolve) => {
    new Phaser.Game({
      type: scene.renderer === 'canvas' ? Phaser.CANVAS : Phaser.WEBGL,
      width: WIDTH,
      height: HEIGHT,
      banner: false,
      ...config,
      audio: { noAudio: true },
      render: { antialias: false, antialiasGL: false },
      scene: {
        create(this: Phaser.Scene) {
          resolve(this);
        },
      },
    });
  });
  const { game } = stage;
  game.loop.stop();
  stage.textures.addSpriteSheet('sheet', sheet, { frameWidth: SIDE, frameHeight: SIDE });
  const update = build(stage);
  let frames = 0;
  return {
    canvas: game.canvas,
    frame() {
      update();
      game.step(++frames * TICK_SECONDS * 1000, TICK_SECONDS * 1000);
    },
  };
}

/** A `SpriteGPULayer`, written straight into its buffer, which is faster than `patchMember`. */
function buildLayer(stage: Phaser.Scene, scene: Scene, flock: Flock): () => void {
  const { count, churn } = scene;
  const { x, y, kind, move } = flock;
  const layer = stage.add.spriteGPULayer('sheet', count);
  for (let slot = 0; slot < count; slot++) layer.addMember({ x: x[slot], y: y[slot], frame: kind[slot] * FRAMES });
  const { viewF32, viewU32 } = layer.submitterNode.instanceBufferLayout.buffer;
  const [floats, words] = [viewF32 as Float32Array, viewU32 as Uint32Array];
  const firstFrame = floats[FRAME] - kind[0] * FRAMES;
  const tints = Int32Array.from(mapTints((red, green, blue) => (255 << 24) | (red << 16) | (green << 8) | blue));
  const placePlain = (): void => {
    for (let slot = 0, at = 0; slot < count; slot++, at += WORDS) {
      move(slot);
      floats[at + X] = x[slot];
      floats[at + Y] = y[slot];
      if (churn) floats[at + FRAME] = firstFrame + kind[slot] * FRAMES;
    }
  };
  const placeLooks = (): void => {
    const { tick } = flock;
    const step = Math.floor(tick / FRAME_TICKS);
    for (let slot = 0, at = 0; slot < count; slot++, at += WORDS) {
      move(slot);
      const phase = phaseOf(slot, tick);
      floats[at + X] = x[slot];
      floats[at + Y] = y[slot];
      floats[at + ROTATION] = angleOf(phase);
      floats[at + SCALE_X] = floats[at + SCALE_Y] = scaleOf(phase);
      floats[at + FRAME] = firstFrame + kind[slot] * FRAMES + frameOf(slot, step);
      words[at + TINTS] = words[at + TINTS + 1] = words[at + TINTS + 2] = words[at + TINTS + 3] = tints[phase];
    }
  };
  const place = scene.looks ? placeLooks : placePlain;
  return () => {
    if (scene.ticks === 0) return;
    flock.begin();
    place();
    layer.setAllSegmentsNeedUpdate();
  };
}

/** A `Blitter`, since the canvas renderer has no `SpriteGPULayer`. */
function buildBlitter(stage: Phaser.Scene, { count }: Scene, { x, y, kind, advance }: Flock): () => void {
  const blitter = stage.add.blitter(-SIDE / 2, -SIDE / 2, 'sheet');
  const bobs = Array.from(kind, (value) => blitter.create(0, 0, value * FRAMES));
  return () => {
    advance();
    for (let slot = 0; slot < count; slot++) bobs[slot].setPosition(Math.round(x[slot]), Math.round(y[slot]));
  };
}

export const critters: Contestant = async (scene, sheet) => {
  const flock = createFlock(scene);
  const build = scene.renderer === 'canvas' ? buildBlitter : buildLayer;
  return { ...(await start(scene, sheet, (stage) => build(stage, scene, flock))), locate: flock.locate };
};

/** A `TilemapGPULayer`, which is one quad. */
export const tiles: Contestant = (scene, sheet) =>
  start(scene, sheet, (stage) => {
    const cells = [...createCells()];
    const data = Array.from({ length: MAP.rows }, () => cells.splice(0, MAP.columns));
    const map = stage.make.tilemap({ data, tileWidth: SIDE, tileHeight: SIDE });
    map.createLayer(0, map.addTilesetImage('sheet') as Phaser.Tilemaps.Tileset, 0, 0, true);
    let tick = 0;
    return () => {
      const { x, y } = cameraAt(++tick);
      stage.cameras.main.centerOn(x, y);
    };
  });
