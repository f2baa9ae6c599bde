export const MEADOW = { width: 3200, height: 2200 };
export const RUN_SECONDS = 300;
export const WAVE_SECONDS = 15;
export const BURROW_SECONDS = 1.2;
export const BOMB_FLIGHT_SECONDS = 0.6;
export const MOST_BUGS = 20_000;
/** Everything moves on every tick. The costly work on the crowd takes turns, each part once in this many ticks. */
export const TICKS_PER_TURN = 3;

/** The values of `Kind`. The bugs come first, in the order of `SPECIES`. */
export const Piece = { ant: 0, hopper: 1, beetle: 2, wasp: 3, queen: 4, rock: 5, stump: 6, butterfly: 7 };

/** `speed` is in pixels per second, and `bite` is the health that a touch costs. From `firstWave` on, `share` of the newcomers are of that kind. */
export const SPECIES = [
  { radius: 11, speed: 66, baseHealth: 8, bite: 8, firstWave: 0, share: 1 },
  { radius: 12, speed: 250, baseHealth: 12, bite: 10, firstWave: 1, share: 0.1 },
  { radius: 18, speed: 46, baseHealth: 45, bite: 16, firstWave: 4, share: 0.04 },
  { radius: 11, speed: 128, baseHealth: 7, bite: 8, firstWave: 2, share: 0.07 },
  { radius: 52, speed: 84, baseHealth: 1500, bite: 30, firstWave: 0, share: 0 },
];

export const UPGRADES = ['nozzle', 'pump', 'hose', 'soap', 'net', 'sparks', 'bomb', 'gust', 'magnet', 'boots'] as const;
export type Upgrade = (typeof UPGRADES)[number];
export const PICKS = ['pick1', 'pick2', 'pick3'] as const;
export const MAX_RANK = 5;
export const FULL_HEALTH = 100;
export const REVIVE = { reach: 80, ticks: 120 };

/** How many bugs a wave brings the crowd up to: 60 at first, and 5,000 at four and a half minutes. */
export function crowdOf(wave: number, isEndless: boolean): number {
  const progress = wave / 18;
  return Math.min(isEndless ? MOST_BUGS : 5000, Math.round(60 + 4940 * progress * progress * Math.sqrt(progress)));
}

/** How many butterflies fill the bar at a level. */
export const butterfliesFor = (level: number): number => 3 + 3 * level;

/** From how many pixels away a butterfly sets off for a gardener. */
export const lureReach = (magnets: number): number => 120 + 55 * magnets;
