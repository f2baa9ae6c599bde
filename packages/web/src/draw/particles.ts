import { type AnyTypes, createRandom, type Point, type Types } from '@skitter/engine';
import { type Reactions, react } from '../app/reactions.ts';
import { prefersLessMotion } from '../dom/motion.ts';
import type { Art } from './art.ts';
import type { Plane } from './batch.ts';
import { paint } from './paint.ts';

/** Particles that fly out from a place and fade. */
export interface Burst<Name extends string = string> extends Point {
  readonly art: Name;
  /** Default 8. */
  readonly count?: number;
  /** The greatest speed in pixels per second. Default 200. */
  readonly speed?: number;
  /** Aims the burst: 0 is right, and more is clockwise. Without it, particles fly every way. */
  readonly radians?: number;
  /** The whole width of an aimed burst's fan. Default 0.6. */
  readonly spreadRadians?: number;
  /** The longest life. Default 0.6. */
  readonly seconds?: number;
  /** Pixels per second squared, downward. Default 0. */
  readonly gravity?: number;
  /** The scale at birth and at death. Default 1 and 0.3. */
  readonly scale?: readonly [number, number];
  /** The greatest spin in radians per second. Default 4. */
  readonly spin?: number;
  /** 0xRRGGBB. */
  readonly color?: number;
}

interface Particle {
  readonly burst: Burst;
  readonly bornSeconds: number;
  readonly lifeSeconds: number;
  readonly vx: number;
  readonly vy: number;
  readonly spin: number;
}

/** Beyond this, the oldest particles make way. */
const MAX_PARTICLES = 2000;

/** The plane that answers events with bursts. Particles are no part of the game, and have a random stream of their own. */
export function particles<Name extends string, T extends Types = AnyTypes>(
  art: Readonly<Record<Name, Art>>,
  bursts: NoInfer<Reactions<T, Burst<Name> | readonly Burst<Name>[] | undefined>>,
): Plane<T>;
export function particles(
  art: Readonly<Record<string, Art>>,
  bursts: Reactions<AnyTypes, Burst | readonly Burst[] | undefined>,
): Plane {
  return (app) => {
    let random = createRandom(1);
    let flying: Particle[] = [];
    const launch = (burst: Burst, bornSeconds: number): void => {
      const { count = 8, seconds = 0.6, radians, spreadRadians = 0.6 } = burst;
      const calm = prefersLessMotion() ? 0 : 1;
      for (let i = 0; i < Math.min(count, calm ? MAX_PARTICLES : 1); i++) {
        const share = (i + random.next()) / count;
        const way = radians === undefined ? share * 2 * Math.PI : radians + (share - 0.5) * spreadRadians;
        const speed = (burst.speed ?? 200) * random.range(0.4, 1) * calm;
        const spin = (burst.spin ?? 4) * random.range(-1, 1) * calm;
        const lifeSeconds = seconds * random.range(0.7, 1);
        flying.push({ burst, bornSeconds, lifeSeconds, vx: Math.cos(way) * speed, vy: Math.sin(way) * speed, spin });
      }
    };

    return paint(art, (brush, frame) => {
      const { seconds } = frame;
      if (frame.jumped) [flying, random] = [[], createRandom(1)];
      for (const burst of react(bursts, frame, app).flat()) if (burst) launch(burst, seconds);
      if (!flying.length) return;
      flying = flying
        .filter(({ bornSeconds, lifeSeconds }) => seconds < bornSeconds + lifeSeconds)
        .slice(-MAX_PARTICLES);
      // A particle's place is a function of its age, so it flies the same at any frame rate.
      for (const { burst, bornSeconds, lifeSeconds, vx, vy, spin } of flying) {
        const { x, y, gravity = 0, scale: [from, to] = [1, 0.3], color } = burst;
        const age = seconds - bornSeconds;
        const spent = age / lifeSeconds;
        const travel = age * (1 - spent / 2);
        brush(burst.art, x + vx * travel, y + vy * travel + (gravity * age * age) / 2, {
          radians: spin * age,
          scale: from + (to - from) * spent * (2 - spent),
          opacity: 2.5 * (1 - spent),
          color,
        });
      }
    })(app);
  };
}
