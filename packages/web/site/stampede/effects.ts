import type { Point } from '@skitter/engine';
import { type Hit, Piece, type Stampede } from '@skitter/game/stampede';
import { type Burst, glow, paint, particles, prefersLessMotion } from '@skitter/web';
import { confetti, markArt, particleArt, still } from '../shell/particles.ts';
import { BERRY, BUG_COLORS, INK, PAPER, SUN } from './art.ts';

/** Of one turn's beaten bugs, this many get a puff and a mark. More would only hide each other. */
const MOST_SHOWN = 10;
const BOLT_SECONDS = 0.22;
/** The radius of the picture of a ring. */
const RING_RADIUS = 28;

export const beatenOf = (hits: readonly Hit[]): Hit[] => hits.filter(({ isBeaten }) => isBeaten);

function someBeaten(hits: readonly Hit[]): Hit[] {
  const beaten = beatenOf(hits);
  const every = Math.ceil(beaten.length / MOST_SHOWN);
  return beaten.filter(({ kind }, at) => at % every === 0 || kind === Piece.queen);
}

export const marks = particles<'splat', Stampede>(
  { splat: { src: markArt.splat, width: 24 } },
  {
    bugsHit: ({ hits }) =>
      someBeaten(hits).map(({ x, y, kind }) => {
        const size = kind === Piece.queen ? 5 : 1;
        const color = BUG_COLORS[kind];
        return { ...still, art: 'splat', x, y, color, scale: [size, size], seconds: 0.05, markSeconds: 12 };
      }),
  },
  { maxMarks: 120 },
);

const ring = ({ x, y }: Point, radius: number, color: number) =>
  ({ ...still, art: 'ring', x, y, color, seconds: 0.3, scale: [0.5, radius / RING_RADIUS] }) as const;

export const bursts = particles<keyof typeof particleArt, Stampede>(particleArt, {
  bugsHit: ({ hits }) =>
    someBeaten(hits).flatMap<Burst<keyof typeof particleArt>>(({ x, y, kind }) =>
      kind === Piece.queen
        ? confetti({ x, y, count: 16, speed: 520, seconds: 1.2 })
        : [{ art: 'puff', x, y, count: 1, speed: 50, seconds: 0.3, scale: [0.65, 0.2] }],
    ),
  bombBurst: ({ x, y, radius }) => [ring({ x, y }, radius, SUN), { art: 'puff', x, y, count: 7, speed: radius * 4 }],
  gusted: ({ x, y, radius }) => [ring({ x, y }, radius, PAPER), { art: 'leaf', x, y, count: 7, speed: radius * 4 }],
  burrowOpened: ({ x, y }) => ({ art: 'puff', x, y, color: 0xc9925e, count: 6, scale: [0.6, 0.2] }),
  butterflyCaught: ({ x, y }) => ({ art: 'star', x, y, count: 1, seconds: 0.4, scale: [0.6, 0.2] }),
  gardenerBitten: ({ x, y }) => ({ art: 'star', x, y, count: 5, color: BERRY, speed: 280 }),
  gardenerFell: (place) => ring(place, 160, BERRY),
  runEnded: ({ isWon }, { camera: { x, y } }) =>
    isWon ? [-220, 0, 220].flatMap((dx) => confetti({ x: x + dx, y, count: 12, speed: 560, seconds: 1.8 })) : [],
  gardenerRevived: ({ x, y }) => confetti({ x, y, count: 6, speed: 320 }),
});

export const glows = particles<'light', Stampede>(
  { light: glow({ radius: 20 }) },
  {
    sparked: ({ path }) => path.map(({ x, y }) => ({ ...still, art: 'light', x, y, color: 0xffd060, seconds: 0.35 })),
    bombBurst: ({ x, y, radius }) => [
      { ...still, art: 'light', x, y, color: 0xffa040, seconds: 0.3, scale: [radius / 16, 1] },
      { art: 'light', x, y, color: 0xffa040, count: 8, speed: radius * 5, scale: [0.6, 0.1], trailSeconds: 0.08 },
    ],
  },
  { blend: 'add' },
);

/** Makes the plane that shows each chain of sparks for a moment. */
export function createBolts() {
  let bolts: { readonly path: readonly Point[]; readonly endSeconds: number }[] = [];
  return paint<never, Stampede>({}, (brush, { events, seconds, jumped }) => {
    bolts = bolts.filter(({ endSeconds }) => !jumped && seconds < endSeconds);
    for (const event of events) {
      if (event.type === 'sparked') bolts.push({ path: event.path, endSeconds: seconds + BOLT_SECONDS });
    }
    for (const { path } of bolts) {
      brush.line(path, { color: SUN, width: 7 });
      brush.line(path, { color: PAPER, width: 3 });
    }
  });
}

interface Tally extends Point {
  readonly damage: number;
  readonly hitSeconds: number;
}

const NUMBER_SECONDS = 0.45;
/** Hits in one square of this size add up to one number, since hundreds of them could not be read. */
const TALLY_PIXELS = 44;
const NUMBER = { size: 14, weight: 800, color: PAPER, outline: INK, outlineWidth: 2 };
const BIG_NUMBER = { ...NUMBER, size: 18, color: SUN };

/** Makes the plane that shows the damage of each hit. Unlike `floatText`, it can lie under the gardeners. */
export function createNumbers() {
  const tallies = new Map<string, Tally>();
  return paint<never, Stampede>({}, (brush, { events, seconds, jumped }) => {
    if (jumped) tallies.clear();
    for (const { x, y, damage } of events.flatMap((event) => (event.type === 'bugsHit' ? event.hits : []))) {
      const square = `${Math.round(x / TALLY_PIXELS)} ${Math.round(y / TALLY_PIXELS)}`;
      const tally = tallies.get(square) ?? { x, y, damage: 0, hitSeconds: seconds };
      tallies.set(square, { ...tally, damage: tally.damage + damage });
    }
    const risePixels = prefersLessMotion() ? 0 : 22;
    for (const [square, { x, y, damage, hitSeconds }] of tallies) {
      const age = (seconds - hitSeconds) / NUMBER_SECONDS;
      if (age >= 1) tallies.delete(square);
      else brush.text(damage, x, y - 14 - risePixels * age, damage >= 100 ? BIG_NUMBER : NUMBER);
    }
  });
}
