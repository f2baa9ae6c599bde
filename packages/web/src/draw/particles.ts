import { type AnyTypes, createRandom, type Point, type Random, type Types } from '@skitter/engine';
import type { Frame } from '../app/app.ts';
import { type Reactions, react } from '../app/reactions.ts';
import { prefersLessMotion } from '../dom/motion.ts';
import type { Art } from './art.ts';
import type { Plane, PlaneOptions } from './batch.ts';
import { type Brush, paint } from './paint.ts';

/** Particles that fly out from a place, and fade or stay as marks. */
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
  /** The longest flight. Default 0.6. */
  readonly seconds?: number;
  /** Pixels per second squared, down the world; or in an `upright` plane, down the screen. Default 0. */
  readonly gravity?: number;
  /** The scale at the start and the end of the flight. Default 1 and 0.3; or 1 and 1 for marks. */
  readonly scale?: readonly [number, number];
  /** The greatest spin in radians per second. Default 4. */
  readonly spin?: number;
  /** 0xRRGGBB. */
  readonly color?: number;
  /** Draws a streak in `color` along the path of this much of the flight, such as 0.1. */
  readonly trailSeconds?: number;
  /** The streak's width at the particle, before `scale`. Default 3. */
  readonly trailWidth?: number;
  /** Each particle stays where it lands for this long, as a mark. `Infinity` keeps it until newer marks need its room. */
  readonly markSeconds?: number;
}

export interface ParticleOptions extends PlaneOptions {
  /** Beyond this many marks, the oldest fade away. Default 500. */
  readonly maxMarks?: number;
}

interface Particle {
  readonly burst: Burst;
  readonly bornSeconds: number;
  readonly flightSeconds: number;
  readonly vx: number;
  readonly vy: number;
  readonly spin: number;
  /** Gravity's pull. */
  readonly ax: number;
  readonly ay: number;
}

/** One plane's particles, oldest first. */
interface Emitter {
  readonly random: Random;
  flying: Particle[];
  marks: Particle[];
}

/** Beyond this, the oldest particles make way. */
const MAX_PARTICLES = 2000;
/** A trail is this many lines, each thinner and fainter than the last. */
const TRAIL_SEGMENTS = 3;
/** The share of its flight over which a particle fades. */
const FADE_SHARE = 0.4;
const MARK_FADE_SECONDS = 1;
const SHRINKING = [1, 0.3] as const;
const STEADY = [1, 1] as const;

const createEmitter = (): Emitter => ({ random: createRandom(1), flying: [], marks: [] });

function checkBurst(burst: Burst): void {
  for (const [name, value] of Object.entries({ ...burst, x: burst.x ?? Number.NaN, y: burst.y ?? Number.NaN })) {
    if (typeof value === 'number' && !Number.isFinite(value) && !(name === 'markSeconds' && value > 0))
      throw new RangeError(`The ${name} of a burst of "${burst.art}" must be a finite number.`);
  }
}

/** What holds for every burst of one frame. */
interface Conditions {
  readonly bornSeconds: number;
  /** The player prefers less motion, so a burst is one particle that keeps still. */
  readonly isCalm: boolean;
  /** How far gravity is turned from the world's own down. */
  readonly gravityRadians: number;
}

/** Adds up to `room` of a burst's particles. */
function launch({ random, flying }: Emitter, burst: Burst, room: number, conditions: Conditions): void {
  const { bornSeconds, isCalm, gravityRadians } = conditions;
  checkBurst(burst);
  const { seconds = 0.6, radians, spreadRadians = 0.6 } = burst;
  const count = Math.min(burst.count ?? 8, isCalm ? 1 : room);
  const motion = isCalm ? 0 : 1;
  const gravity = (burst.gravity ?? 0) * motion;
  const [ax, ay] = [-Math.sin(gravityRadians) * gravity, Math.cos(gravityRadians) * gravity];
  for (let i = 0; i < count; i++) {
    // One particle in each slice of the fan looks more even than pure chance.
    const share = (i + random.next()) / count;
    const heading = radians === undefined ? share * 2 * Math.PI : radians + (share - 0.5) * spreadRadians;
    const speed = (burst.speed ?? 200) * random.range(0.4, 1) * motion;
    const spin = (burst.spin ?? 4) * random.range(-1, 1) * motion;
    const flightSeconds = Math.max(1e-6, seconds * random.range(0.7, 1));
    const [vx, vy] = [Math.cos(heading) * speed, Math.sin(heading) * speed];
    flying.push({ burst, bornSeconds, flightSeconds, vx, vy, spin, ax, ay });
  }
}

/** Where a particle is at an age. It slows evenly to a stop, and flies the same at any frame rate. */
function placeAt({ burst, flightSeconds, vx, vy, ax, ay }: Particle, age: number): Point {
  const travelSeconds = age * (1 - age / flightSeconds / 2);
  const fall = (age * age) / 2;
  return { x: burst.x + vx * travelSeconds + ax * fall, y: burst.y + vy * travelSeconds + ay * fall };
}

function drawTrail(brush: Brush, particle: Particle, age: number, scale: number, alpha: number): void {
  const { trailSeconds = 0, trailWidth = 3, color } = particle.burst;
  let head = placeAt(particle, age);
  for (let segment = 1; segment <= TRAIL_SEGMENTS; segment++) {
    const tail = placeAt(particle, age - (Math.min(age, trailSeconds) * segment) / TRAIL_SEGMENTS);
    const strength = 1 - (segment - 1) / TRAIL_SEGMENTS;
    const width = Math.abs(trailWidth * scale * strength);
    brush.line(head.x, head.y, tail.x, tail.y, { color, width, alpha: alpha * strength });
    head = tail;
  }
}

function drawParticle(brush: Brush, particle: Particle, age: number, alpha: number): void {
  const {
    art,
    color,
    trailSeconds,
    markSeconds,
    scale: [from, to] = markSeconds ? STEADY : SHRINKING,
  } = particle.burst;
  const progress = age / particle.flightSeconds;
  const scale = from + (to - from) * progress * (2 - progress);
  if (trailSeconds && progress < 1) drawTrail(brush, particle, age, scale, alpha);
  const { x, y } = placeAt(particle, age);
  brush(art, x, y, { radians: particle.spin * age, scale, alpha, color });
}

const markSecondsLeft = ({ bornSeconds, flightSeconds, burst }: Particle, seconds: number): number =>
  bornSeconds + flightSeconds + (burst.markSeconds ?? 0) - seconds;

/** Turns particles that have landed into marks, and drops what has expired or has no room. */
function removeExpired(emitter: Emitter, seconds: number, maxMarks: number): void {
  const flying: Particle[] = [];
  for (const particle of emitter.flying) {
    if (seconds < particle.bornSeconds + particle.flightSeconds) flying.push(particle);
    else if (particle.burst.markSeconds) emitter.marks.push(particle);
  }
  emitter.flying = flying.slice(-MAX_PARTICLES);
  const marks = emitter.marks.filter((mark) => markSecondsLeft(mark, seconds) > 0);
  emitter.marks = marks.slice(Math.max(0, marks.length - maxMarks));
}

function drawEmitter(brush: Brush, { marks, flying }: Emitter, seconds: number, maxMarks: number): void {
  for (const [index, mark] of marks.entries()) {
    // A mark fades as its time runs out, and as it nears the last tenth of the room.
    const roomLeft = maxMarks - marks.length + index + 1;
    const alpha = Math.min(1, markSecondsLeft(mark, seconds) / MARK_FADE_SECONDS, (10 * roomLeft) / maxMarks);
    drawParticle(brush, mark, mark.flightSeconds, alpha);
  }
  for (const particle of flying) {
    const age = Math.max(0, seconds - particle.bornSeconds);
    const alpha = particle.burst.markSeconds ? 1 : Math.min(1, (1 - age / particle.flightSeconds) / FADE_SHARE);
    drawParticle(brush, particle, age, alpha);
  }
}

/**
 * The plane that answers events with bursts. Particles are no part of the game, and have a random stream of their own.
 * For marks on the ground, list a plane of their own before the sprites.
 *
 * @example
 * particles({ spark: glow({ radius: 10 }) }, { hit: ({ x, y }) => ({ art: 'spark', x, y, trailSeconds: 0.1 }) }, { blend: 'add' });
 */
export function particles<Name extends string, T extends Types = AnyTypes>(
  art: Readonly<Record<Name, Art>>,
  bursts: NoInfer<Reactions<T, Burst<Name> | readonly Burst<Name>[] | undefined>>,
  options?: ParticleOptions,
): Plane<T>;
export function particles(
  art: Readonly<Record<string, Art>>,
  bursts: Reactions<AnyTypes, Burst | readonly Burst[] | undefined>,
  { maxMarks = 500, ...planeOptions }: ParticleOptions = {},
): Plane {
  if (!(maxMarks >= 0 && maxMarks < Infinity)) throw new RangeError(`maxMarks must be a count, not ${maxMarks}.`);
  return (app) => {
    let emitter = createEmitter();
    const draw = (brush: Brush, frame: Frame): void => {
      if (frame.jumped) emitter = createEmitter();
      const launched = react(bursts, frame, app).flat();
      const conditions = {
        bornSeconds: frame.seconds,
        isCalm: launched.some(Boolean) && prefersLessMotion(),
        gravityRadians: planeOptions.upright ? app.camera.radians : 0,
      };
      // However many events there are, one frame launches no more than can be shown.
      const limit = emitter.flying.length + MAX_PARTICLES;
      for (const burst of launched) {
        const room = limit - emitter.flying.length;
        if (burst && room > 0) launch(emitter, burst, room, conditions);
      }
      removeExpired(emitter, frame.seconds, maxMarks);
      drawEmitter(brush, emitter, frame.seconds, maxMarks);
    };
    return paint(art, draw, planeOptions)(app);
  };
}
