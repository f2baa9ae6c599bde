import type { Types } from '@skitter/engine';
import type { App, Frame, View } from '@skitter/web';

/** A stage goes on sharpening its art for a few frames after a change of size. */
const SETTLE_FRAMES = 10;

/** All that a picture of a stopped game depends on. */
const lookOf = ({ size, camera }: App, { world, alpha }: Frame): string =>
  JSON.stringify([world.tick, world.placements, alpha, size, camera, devicePixelRatio]);

/** Wraps a stage so that, while the game is paused or waiting, it draws only when its picture would change. */
export const resting =
  <T extends Types>(stage: View<T>): View<T> =>
  async (app) => {
    const parts = await stage(app);
    let shownLook = '';
    let stillFrames = 0;
    for (const type of ['webglcontextrestored', 'contextrestored']) {
      app.field.addEventListener(type, () => (stillFrames = 0), { signal: app.signal, capture: true });
    }
    return {
      ...parts,
      draw(frame) {
        const look = app.running ? '' : lookOf(app, frame);
        stillFrames = look && look === shownLook && !frame.jumped ? stillFrames + 1 : 0;
        shownLook = look;
        if (stillFrames <= SETTLE_FRAMES) parts.draw?.(frame);
      },
    };
  };
