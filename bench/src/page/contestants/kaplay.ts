import kaplay, { type DrawUVQuadOpt, type KAPLAYOpt, type SpriteData } from 'kaplay';
import { angleOf, FRAME_TICKS, FRAMES, frameOf, mapTints, phaseOf, scaleOf } from '../../reference/looks.ts';
import { HEIGHT, TICK_SECONDS, WIDTH } from '../../reference/scene.ts';
import type { Contestant } from '../entrant.ts';
import { createFlock } from '../flock.ts';
import { PICTURES, SIDE } from '../sheet.ts';

export async function start(sheet: HTMLImageElement, options: Pick<KAPLAYOpt, 'hashGridSize'> = {}) {
  // It cannot be stepped by hand, so take the callback that it gives to the browser.
  const request = requestAnimationFrame;
  let loop: FrameRequestCallback;
  let frames = 0;
  const withHeldClock = <Result>(work: () => Result): Result => {
    globalThis.requestAnimationFrame = (callback) => {
      loop = callback;
      return 0;
    };
    const result = work();
    globalThis.requestAnimationFrame = request;
    return result;
  };
  const step = (): void => withHeldClock(() => loop(++frames * TICK_SECONDS * 1000));
  const engine = withHeldClock(() =>
    kaplay({ width: WIDTH, height: HEIGHT, background: [0, 0, 0], global: false, debug: false, ...options }),
  );
  const sprite = await new Promise<SpriteData>((resolve) => {
    engine.loadSprite('sheet', sheet, { sliceX: PICTURES }).onLoad(resolve);
  });
  while (engine.loadProgress() < 1) await new Promise((resolve) => setTimeout(resolve));
  step();
  return { engine, step, sprite };
}

/** `drawUVQuad` with one reused set of options, and no game objects. */
export const critters: Contestant = async (scene, sheet) => {
  const flock = createFlock(scene);
  const { x, y, kind } = flock;
  const { engine, step, sprite } = await start(sheet);
  const { tex, frames: quads } = sprite;
  const tints = mapTints((red, green, blue) => engine.rgb(red, green, blue));
  const pos = engine.vec2();
  const options: DrawUVQuadOpt = { tex, quad: quads[0], pos, width: SIDE, height: SIDE, anchor: 'center' };
  engine.onDraw(() => {
    const { tick } = flock;
    for (let slot = 0; slot < scene.count; slot++) {
      pos.x = x[slot];
      pos.y = y[slot];
      options.quad = quads[kind[slot] * FRAMES + (scene.looks ? frameOf(slot, Math.floor(tick / FRAME_TICKS)) : 0)];
      if (scene.looks) {
        const phase = phaseOf(slot, tick);
        options.width = options.height = SIDE * scaleOf(phase);
        options.angle = engine.rad2deg(angleOf(phase));
        options.color = tints[phase];
      }
      engine.drawUVQuad(options);
    }
  });
  return {
    canvas: engine.canvas,
    locate: flock.locate,
    frame() {
      flock.advance();
      step();
    },
  };
};
