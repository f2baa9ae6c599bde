import { Application, Container, type IParticle, ParticleContainer, Rectangle, Sprite, Texture } from 'pixi.js';
import { angleOf, FRAME_TICKS, FRAMES, frameOf, mapTints, phaseOf, scaleOf } from '../../reference/looks.ts';
import { HEIGHT, type Scene, WIDTH } from '../../reference/scene.ts';
import { cameraAt, createCells, MAP } from '../../reference/tile-map.ts';
import type { Contestant } from '../entrant.ts';
import { createFlock } from '../flock.ts';
import { PICTURES, SIDE } from '../sheet.ts';

export async function start({ renderer }: Partial<Scene>, sheet: HTMLImageElement): Promise<[Application, Texture[]]> {
  const app = new Application();
  const preference = renderer === 'default' ? undefined : (renderer ?? 'webgl');
  await app.init({ width: WIDTH, height: HEIGHT, autoStart: false, antialias: false, preference });
  document.body.append(app.canvas);
  const { source } = Texture.from(sheet);
  source.scaleMode = 'nearest';
  const frames = Array.from({ length: PICTURES }, (_, at) => new Rectangle(at * SIDE, 0, SIDE, SIDE));
  return [app, frames.map((frame) => new Texture({ source, frame }))];
}

/** A `ParticleContainer` of plain objects, in which only what the scene changes is dynamic. */
export const critters: Contestant = async (scene, sheet) => {
  const { count, looks = false, churn } = scene;
  const [app, textures] = await start(scene, sheet);
  const flock = createFlock(scene, (slot) => {
    particles[slot].texture = textures[kind[slot] * FRAMES];
  });
  const { x, y, kind, move } = flock;
  const particles = Array.from(kind, (value, slot): IParticle => {
    const texture = textures[value * FRAMES];
    return {
      x: x[slot],
      y: y[slot],
      scaleX: 1,
      scaleY: 1,
      anchorX: 0.5,
      anchorY: 0.5,
      rotation: 0,
      color: -1,
      texture,
    };
  });
  const dynamicProperties = { position: true, vertex: looks, rotation: looks, color: looks, uvs: looks || !!churn };
  app.stage.addChild(new ParticleContainer({ texture: textures[0], particles, dynamicProperties })).update();

  const tints = Int32Array.from(mapTints((red, green, blue) => (255 << 24) | (blue << 16) | (green << 8) | red));
  const placePlain = (): void => {
    for (let slot = 0; slot < count; slot++) {
      move(slot);
      const particle = particles[slot];
      particle.x = x[slot];
      particle.y = y[slot];
    }
  };
  const placeOnPixels = (): void => {
    for (let slot = 0; slot < count; slot++) {
      move(slot);
      particles[slot].x = Math.round(x[slot]);
      particles[slot].y = Math.round(y[slot]);
    }
  };
  const placeLooks = (): void => {
    const { tick } = flock;
    const step = Math.floor(tick / FRAME_TICKS);
    for (let slot = 0; slot < count; slot++) {
      move(slot);
      const particle = particles[slot];
      const phase = phaseOf(slot, tick);
      particle.x = x[slot];
      particle.y = y[slot];
      particle.rotation = angleOf(phase);
      particle.scaleX = particle.scaleY = scaleOf(phase);
      particle.color = tints[phase];
      particle.texture = textures[kind[slot] * FRAMES + frameOf(slot, step)];
    }
  };
  const place = scene.renderer === 'canvas' ? placeOnPixels : looks ? placeLooks : placePlain;
  return {
    canvas: app.canvas,
    locate: flock.locate,
    frame() {
      flock.begin();
      if (scene.ticks !== 0) place();
      app.render();
    },
  };
};

/** Sprites in a render group, which stay on the GPU while the group moves. */
export const tiles: Contestant = async (scene, sheet) => {
  const [app, textures] = await start(scene, sheet);
  const map = app.stage.addChild(new Container({ isRenderGroup: true }));
  for (const [at, cell] of createCells().entries()) {
    map
      .addChild(new Sprite(textures[cell]))
      .position.set((at % MAP.columns) * SIDE, Math.floor(at / MAP.columns) * SIDE);
  }
  let tick = 0;
  return {
    canvas: app.canvas,
    frame() {
      const { x, y } = cameraAt(++tick);
      map.position.set(WIDTH / 2 - x, HEIGHT / 2 - y);
      app.render();
    },
  };
};
