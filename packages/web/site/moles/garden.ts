import { clamp, Position } from '@skitter/engine';
import { layOutHoles, Mole } from '@skitter/game';
import {
  circle,
  fit,
  glow,
  type Look,
  type Picture,
  type Plane,
  paint,
  particles,
  prefersLessMotion,
  type View,
} from '@skitter/web';
import { confetti, particleArt, still } from '../shell/particles.ts';
import type { Streak } from '../shell/streak.ts';
import dent from './art/dent.svg';
import garden from './art/garden.svg';
import hammer from './art/hammer.svg';
import holeBack from './art/hole-back.svg';
import holeFront from './art/hole-front.svg';
import mole from './art/mole.svg';
import moleBlink from './art/mole-blink.svg';
import moleWhacked from './art/mole-whacked.svg';
import type { Moles } from './scores.ts';

/** The side of the art of a hole or a mole, and how far below its middle a mole's foot is. */
const ART_SIZE = 200;
const FOOT = 70;
const RISE_SECONDS = 0.16;
const SINK_SECONDS = 0.1;

/** Where the hammer's picture strikes. */
export const HAMMER_FACE = { x: 56 / 192, y: 72 / 192 };

/** Shows the garden's full height, and every hole. On an upright phone, the holes fill the width. */
export const camera: View<Moles> = fit<Moles>(({ options, game }) => {
  const { size, places } = layOutHoles(options.holes);
  const { width, height } = game.size;
  return { x: width / 2, y: height / 2, width: width - 2 * places[0].x + size * 1.1, height };
});

/** The garden grows from its fence until it covers the field. */
export const scenery: Plane<Moles> = paint<'garden', Moles>(
  { garden: { src: garden, anchor: { x: 0.5, y: 0 } } },
  (brush, _, app) => brush('garden', app.camera.x, app.toWorld({ x: 0, y: 0 }).y),
  {
    scale: ({ game }, { size, scale }) =>
      Math.max(size.width / game.size.width, size.height / game.size.height) / scale() || 1,
  },
);

/** A mole springs up past its height, sways, and ducks. A whacked one is squashed flat and wobbles back. */
function pose(upSeconds: number, leftSeconds: number, isWhacked: boolean): Look {
  const spring = prefersLessMotion() ? 0 : 1;
  const rising = clamp(upSeconds / RISE_SECONDS, 0, 1) - 1;
  const shown = clamp(leftSeconds / SINK_SECONDS, 0, 1);
  const stretch = isWhacked
    ? 0.85 - spring * leftSeconds * Math.cos((0.3 - leftSeconds) * 26)
    : 1 + rising ** 3 + spring * 2.2 * rising ** 2 * (rising + 1) * 0.8;
  return {
    scaleX: Math.min(1.15, 1 + (1 - stretch) * (isWhacked ? 0.5 : -0.3)) * (0.7 + 0.3 * shown),
    scaleY: stretch * shown,
    // A whacked mole has 0.3 s left, and is white for the first third of that.
    flash: isWhacked ? spring * clamp((leftSeconds - 0.2) * 12, 0, 1) : 0,
    radians: isWhacked ? 0 : spring * 0.035 * Math.sin(upSeconds * 9),
  };
}

const footed = (src: string): Picture => ({ src, anchor: { x: 0.5, y: 0.5 + FOOT / ART_SIZE } });

export const holesAndMoles: Plane<Moles> = paint<'back' | 'front' | 'mole' | 'blink' | 'whacked', Moles>(
  { back: holeBack, front: holeFront, mole: footed(mole), blink: footed(moleBlink), whacked: footed(moleWhacked) },
  (brush, { world, alpha }) => {
    const { size, places } = layOutHoles(world.options.holes);
    for (const { x, y } of places) brush('back', x, y);
    for (const entity of world.query(Mole)) {
      const { x, y } = world.get(entity, Position);
      const { upTick, goneTick, isWhacked } = world.get(entity, Mole);
      const upSeconds = (world.tick + alpha - upTick) * world.tickSeconds;
      const leftSeconds = (goneTick - world.tick - alpha) * world.tickSeconds;
      const face = isWhacked ? 'whacked' : upSeconds > 0.45 && upSeconds < 0.56 ? 'blink' : 'mole';
      brush(face, x, y + (FOOT * size) / ART_SIZE, pose(upSeconds, leftSeconds, !!isWhacked));
    }
    for (const { x, y } of places) brush('front', x, y);
  },
  { scale: ({ options }) => layOutHoles(options.holes).size / ART_SIZE },
);

const effectArt = { ...particleArt, hammer: { src: hammer, anchor: HAMMER_FACE } };
const soil = 0xc9925e;

/** A miss dents the lawn, and a whack scatters soil. Both stay until the game is over. */
export const marks: Plane<Moles> = particles<'dent' | 'clod', Moles>(
  { dent, clod: circle({ radius: 4, color: 0xa06a45, alpha: 0.6 }) },
  {
    missed: ({ x, y }) => ({ art: 'dent', x, y, ...still, seconds: 0.1, scale: [0.5, 1], markSeconds: Infinity }),
    moleWhacked: ({ x, y }, { simulation }) => {
      const { size } = layOutHoles(simulation.world.options.holes);
      return { art: 'clod', x, y, count: 4, speed: size * 2.4, gravity: size * 3, markSeconds: Infinity };
    },
  },
  { maxMarks: 300 },
);

export const lights: Plane<Moles> = particles<'light', Moles>(
  { light: glow({ radius: 190, color: 0xffc53d }) },
  { moleWhacked: ({ x, y }) => ({ art: 'light', x, y, ...still, seconds: 0.25, scale: [0.7, 1.3] }) },
  { blend: 'add' },
);

export const effects = (streak: Streak): Plane<Moles> =>
  particles<keyof typeof effectArt, Moles>(effectArt, {
    molePopped: ({ x, y }, { simulation }) => {
      const { size } = layOutHoles(simulation.world.options.holes);
      const scale = [size / 400, 0.1] as const;
      return { art: 'puff', x, y: y + size * 0.2, count: 6, speed: size * 1.6, seconds: 0.4, scale, color: soil };
    },
    moleWhacked: ({ x, y }) => [
      { art: 'ring', x, y, ...still, seconds: 0.3, scale: [1, 3.2] },
      { art: 'star', x, y: y - 55, count: 7, speed: 680, gravity: 700, scale: [1.5, 0.5] },
      { art: 'spark', x, y, count: Math.min(2 + streak.count, 16), speed: 1100, trailSeconds: 0.1, trailWidth: 8 },
    ],
    missed: ({ x, y }) => [
      { art: 'puff', x, y, count: 6, speed: 170, seconds: 0.4, color: soil },
      { art: 'leaf', x, y, count: 5, speed: 300, gravity: 900 },
    ],
    padSwung: ({ x, y }) => ({ art: 'hammer', x, y: y - 50, ...still, seconds: 0.25, scale: [1.15, 0.9] }),
    timeRanOut: () => confetti({ x: 640, y: 280, count: 30, speed: 1000, seconds: 2, scale: [1.6, 0.8] }),
  });
