import { entitiesAt, Kind, type Point } from '@skitter/engine';
import { Critter } from '@skitter/game';
import { type App, flash, glow, type Plane, particles, sprites } from '@skitter/web';
import { confetti, markArt, particleArt, still, UPRIGHT } from '../shell/particles.ts';
import type { Streak } from '../shell/streak.ts';
import { cast, critterArt, scenery } from './art.ts';
import type { Critters } from './panels.tsx';

const [SUN, BERRY, PLUM, BLUSH] = [0xffc53d, 0xd94f4f, 0x7c58b8, 0xff9d9d];
/** About as long as an early round lasts. */
const MARK_SECONDS = 20;

/** A sprayed bug leaves a splat, and a caught butterfly some petals. */
const marks = particles<keyof typeof markArt, Critters>(
  markArt,
  {
    critterRemoved: ({ kind, x, y }) => {
      const mark = { x, y, markSeconds: MARK_SECONDS };
      return kind === Critter.good
        ? { ...mark, art: 'petal', count: 6, speed: 190, gravity: 70, color: BLUSH }
        : { ...mark, art: 'splat', count: 1, speed: 0, spin: 30, seconds: 0.1, scale: [0.4, 1.5], color: PLUM };
    },
  },
  { maxMarks: 200 },
);

const effectArt = { ...particleArt, good: cast[Critter.good].portrait, bad: cast[Critter.bad].portrait };

/** The duel has the same events as Critters, apart from the one for a wrong hit. */
type MistakeEvent = 'gameLost' | 'stunned';

const effects = (streak: Streak, mistake: MistakeEvent): Plane<Critters> =>
  particles<keyof typeof effectArt, Critters>(
    effectArt,
    {
      toolUsed: ({ tool, x, y }) =>
        tool === Critter.good
          ? { art: 'ring', x, y, ...still, seconds: 0.35, scale: [0.5, 1.6] }
          : { art: 'puff', x, y, count: 7, speed: 130, seconds: 0.45, scale: [0.4, 1], color: 0xcfeef2 },
      critterRemoved: ({ kind, x, y }) => [
        kind === Critter.good
          ? { art: 'good', x, y, ...still, gravity: -900, seconds: 0.55, scale: [1.4, 0.3] }
          : { art: 'bad', x, y, count: 1, speed: 80, spin: 16, gravity: 1800, seconds: 0.7, scale: [1.3, 0.5] },
        kind === Critter.good
          ? { art: 'star', x, y, count: 9, speed: 380, gravity: 500 }
          : { art: 'puff', x, y, count: 9, speed: 260, color: 0xab8be0 },
        { art: 'spark', x, y, count: Math.min(3 + streak.count, 16), speed: 760, trailSeconds: 0.12, trailWidth: 7 },
      ],
      roundWon: () =>
        [240, 640, 1040].flatMap((x) =>
          confetti({ x, y: 360, count: 14, speed: 620, seconds: 1.8, scale: [1.4, 0.8] }),
        ),
      [mistake]: ({ x, y }: Point) => ({ art: 'ring', x, y, ...still, seconds: 1.2, scale: [0.6, 4], color: BERRY }),
    },
    UPRIGHT,
  );

const lights = particles<'light', Critters>(
  { light: glow({ radius: 90 }) },
  {
    critterRemoved: ({ kind, x, y }) => {
      const color = kind === Critter.good ? SUN : PLUM;
      return { art: 'light', x, y, ...still, seconds: 0.3, scale: [0.8, 1.6], color };
    },
  },
  { blend: 'add' },
);

/** Marks the critter that ended the game. */
export function flashMistake(app: App<Critters>, { x, y }: Point): void {
  const { world } = app.simulation;
  // It has flown on a little since it was hit.
  for (const critter of entitiesAt(world, { x, y, radius: 16 })) {
    if (world.get(critter, Kind).value !== world.state.tool) flash(app, critter, { color: BERRY, seconds: 0.6 });
  }
}

/** All that the stage draws, from the back. */
export const meadow = (streak: Streak, mistake: MistakeEvent): Plane[] => [
  ...scenery,
  marks,
  sprites(critterArt, UPRIGHT),
  lights,
  effects(streak, mistake),
];
