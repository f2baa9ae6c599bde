import type { AnyTypes, Types } from '@skitter/engine';
import type { View } from '../app/app.ts';
import { type Reactions, react } from '../app/reactions.ts';
import { prefersLessMotion } from '../dom/motion.ts';

export interface Shake {
  /** The furthest that the picture moves, in world pixels. Default 8. */
  readonly pixels?: number;
  /** Default 0.35. */
  readonly seconds?: number;
}

/** A shake that is under way. */
interface Tremor extends Required<Shake> {
  readonly startSeconds: number;
}

/** How far a tremor moves the picture at a moment. It dies away smoothly. */
function reach({ pixels, seconds, startSeconds }: Tremor, nowSeconds: number): number {
  const left = 1 - (nowSeconds - startSeconds) / seconds;
  return left > 0 ? pixels * Math.min(1, left) ** 2 : 0;
}

/** A smooth wobble from -1 to 1. Two waves that never line up look random, and are the same at any frame rate. */
const wobble = (seconds: number, radiansPerSecond: number): number =>
  0.6 * Math.cos(seconds * radiansPerSecond) + 0.4 * Math.sin(seconds * radiansPerSecond * 1.73);

/**
 * Wraps a stage so that events shake its picture. The camera is moved only while the stage draws, so aiming, clicks and
 * labels are steady. Of overlapping shakes the strongest shows, and a player who prefers less motion gets none.
 *
 * @example
 * withShake(stage([sprites(art)]), { ballLost: () => ({ pixels: 12 }) });
 */
export function withShake<T extends Types = AnyTypes>(
  view: NoInfer<View<T>>,
  shakes: NoInfer<Reactions<T, Shake | undefined>>,
): View<T>;
export function withShake(view: View, shakes: Reactions<AnyTypes, Shake | undefined>): View {
  return async (app) => {
    const parts = await view(app);
    const { camera } = app;
    const still: Tremor = { pixels: 0, seconds: 1, startSeconds: 0 };
    let tremor = still;
    return {
      ...parts,
      draw(frame) {
        // Unlike `frame.seconds`, this runs on in a paused mode, where a last blow's shake must still die away.
        const now = (frame.world.tick + frame.alpha) * frame.world.tickSeconds;
        if (frame.jumped) tremor = still;
        for (const shake of react(shakes, frame, app)) {
          if (!shake) continue;
          const { pixels = 8, seconds = 0.35 } = shake;
          if (!Number.isFinite(pixels + seconds))
            throw new RangeError(`A shake needs finite pixels and seconds, not ${pixels} and ${seconds}.`);
          if (pixels > reach(tremor, now) && !prefersLessMotion()) tremor = { pixels, seconds, startSeconds: now };
        }
        const { x, y } = camera;
        const pixels = reach(tremor, now);
        camera.x += pixels * wobble(now - tremor.startSeconds, 61);
        camera.y += pixels * wobble(now - tremor.startSeconds + 1, 47);
        try {
          parts.draw?.(frame);
        } finally {
          camera.x = x;
          camera.y = y;
        }
      },
    };
  };
}
