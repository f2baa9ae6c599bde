import {
  Animation,
  defineComponent,
  defineGame,
  Flash,
  Kind,
  Lifetime,
  type Point,
  Position,
  Radius,
  type TypesOf,
  Velocity,
} from '@skitter/engine';
import { MOST_BUGS, PICKS, UPGRADES, type Upgrade } from './tables.ts';

export const Gardener = defineComponent('Gardener', { player: 'u8', health: 'f32', safeTick: 'u32', aim: 'f32' });
/** A gardener with no health left, and for how long a friend has been helping. */
export const Fallen = defineComponent('Fallen', { helpedTicks: 'u16' });
export const Bug = defineComponent('Bug', { health: 'f32' });
export const Queen = defineComponent('Queen', { fullHealth: 'f32' });
/** Where a beetle is about to come up. */
export const Burrow = defineComponent('Burrow', { openTick: 'u32' });
export const Obstacle = defineComponent('Obstacle');
export const Butterfly = defineComponent('Butterfly');
/** A drop of spray. */
export const Drop = defineComponent('Drop', { hitsLeft: 'u8' });
export const Bomb = defineComponent('Bomb', { burstTick: 'u32' });

export type Hit = Point & { kind: number; damage: number; isBeaten: boolean };

export const declaration = defineGame({
  id: 'stampede',
  size: { width: 1120, height: 700 },
  capacity: MOST_BUGS + 4000,
  players: { min: 1, max: 4 },
  components: [
    ...[Position, Velocity, Radius, Kind, Animation, Flash, Lifetime],
    ...[Gardener, Fallen, Bug, Queen, Obstacle, Butterfly, Drop, Bomb, Burrow],
  ],
  modes: ['title', 'playing', 'choosing', 'won', 'lost'],
  pausedModes: ['choosing'],
  actions: ['start', 'switchLength', 'leave', 'up', 'down', 'left', 'right', ...PICKS],
  axes: ['x', 'y'],
  options: {
    /** The run goes on past five minutes, until all have fallen. */
    endless: false,
    /** Play stops while an upgrade is on offer. A room turns this off. */
    waitsForChoice: true,
    /** Begins this far into a run, with that moment's crowd and upgrades to match. At 270 there are 5,000 bugs. */
    startSeconds: 0,
    /** Playing again keeps the seed, as a challenge needs. */
    keepsSeed: false,
  },
  state: () => ({
    /** How far the run has got. Weapons and waves keep time by it. */
    ticks: 0,
    beaten: 0,
    level: 1,
    butterflies: 0,
    ranks: Object.fromEntries(UPGRADES.map((upgrade) => [upgrade, 0])) as Record<Upgrade, number>,
    choicesOwed: 0,
    offer: [] as Upgrade[],
    /** The deadline before which a pick is ignored, since it was meant for the offer before. */
    pickTick: 0,
    waveRadians: 0,
  }),
  events: {
    waveBegan: { wave: 0, hasQueen: false },
    burrowOpened: { x: 0, y: 0 },
    sprayed: { x: 0, y: 0 },
    /** All of a tick's hits, in one event. */
    bugsHit: { hits: [] as Hit[] },
    sparked: { path: [] as Point[] },
    bombBurst: { x: 0, y: 0, radius: 0 },
    gusted: { x: 0, y: 0, radius: 0 },
    butterflyCaught: { x: 0, y: 0 },
    levelReached: { level: 0 },
    upgradeChosen: { upgrade: 'nozzle' as Upgrade },
    gardenerBitten: { x: 0, y: 0, player: 0 },
    gardenerFell: { x: 0, y: 0, player: 0 },
    gardenerRevived: { x: 0, y: 0 },
    runEnded: { isWon: false, beaten: 0 },
  },
  sounds: [
    ...(['spray', 'hit', 'pop', 'zap', 'boom', 'gust', 'catch', 'level', 'chosen', 'wave', 'queen'] as const),
    ...(['bitten', 'fell', 'revived', 'dig', 'won', 'lost', 'theme'] as const),
  ],
});

export type Stampede = TypesOf<typeof declaration>;

export const secondsOf = ({ ticks }: Stampede['state']): number => Math.floor(ticks / declaration.tickRate);
