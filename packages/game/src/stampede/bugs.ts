import {
  Animation,
  bound,
  cos,
  distance,
  type Entity,
  Flash,
  Kind,
  type Point,
  Position,
  Radius,
  sin,
  Velocity,
  type World,
} from '@skitter/engine';
import { Bug, Burrow, Fallen, Gardener, Queen, type Stampede } from './declaration.ts';
import { crowdOf, MOST_BUGS, Piece, SPECIES, WAVE_SECONDS } from './tables.ts';

/** Further from a gardener than the corner of their screen. */
const OUT_OF_SIGHT = 760;
const WAVE_TICKS = WAVE_SECONDS * 60;
const WAVES_PER_QUEEN = 6;
/** A bug that the crowd pushes this far in one turn all but stops. */
const STOPPING_PUSH_PIXELS = 5;
export const BURROW_SECONDS = 1.2;
const SPEEDS = SPECIES.map(({ speed }) => speed);

export const waveOf = ({ state }: World<Stampede>): number => Math.floor(state.ticks / WAVE_TICKS);

export const fullCrowd = (world: World<Stampede>): number => crowdOf(waveOf(world), world.options.endless);

/** Bugs grow tougher with each wave, and with each gardener. */
export function spawnBug(world: World<Stampede>, kind: number, place: Point): Entity {
  const { radius, health } = SPECIES[kind];
  const toughness = (1 + 0.09 * waveOf(world)) * (0.75 + 0.25 * world.players.length);
  const bug = world.spawn(
    Bug({ health: health * toughness }),
    Kind({ value: kind }),
    Position(place),
    Velocity(),
    Radius({ value: radius }),
    Flash(),
    Animation({ startTick: world.clock }),
  );
  if (kind === Piece.queen) world.add(bug, Queen({ fullHealth: health * toughness }));
  return bug;
}

/** Sends bugs in from a band `depth` pixels deep, around all the gardeners. Odd waves come from one side. */
export function sendBugs(world: World<Stampede>, count: number, depth: number, kind?: number): void {
  const { random, state } = world;
  const places = world.query(Gardener).map((gardener) => world.get(gardener, Position));
  if (places.length === 0) return;
  const x = places.reduce((sum, place) => sum + place.x, 0) / places.length;
  const y = places.reduce((sum, place) => sum + place.y, 0) / places.length;
  const nearest = OUT_OF_SIGHT + 2 * Math.max(...places.map((place) => distance(place, { x, y })));
  const wave = waveOf(world);
  const spread = wave % 2 ? 1.3 : Math.PI;
  for (let i = 0; i < count; i++) {
    const radians = state.waveRadians + random.range(-spread, spread);
    const away = nearest + random.range(0, depth);
    const drawn = kind ?? SPECIES.findLastIndex(({ firstWave, share }) => wave >= firstWave && random.chance(share));
    spawnBug(world, drawn, { x: x + away * cos(radians), y: y + away * sin(radians) });
  }
}

/** Begins each wave, and tops the crowd up to the wave's size over a few seconds. */
export function sendWaves(world: World<Stampede>): void {
  const { state } = world;
  const wave = waveOf(world);
  if (state.ticks % WAVE_TICKS === 0) {
    const hasQueen = wave > 0 && wave % WAVES_PER_QUEEN === 0;
    state.waveRadians = world.random.range(-Math.PI, Math.PI);
    if (hasQueen) sendBugs(world, wave / WAVES_PER_QUEEN, 100, Piece.queen);
    world.emit('waveBegan', { wave, hasQueen });
  }
  const missing = fullCrowd(world) - world.count(Bug);
  if (missing > 0) sendBugs(world, Math.min(missing, Math.ceil(fullCrowd(world) / 200)), 160);
}

/** From the second wave on, a beetle digs up to where each gardener was a moment ago, so that nobody can stand still. */
export function burrow(world: World<Stampede>): void {
  for (const hole of world.query(Burrow)) {
    if (!world.due(world.get(hole, Burrow).openTick)) continue;
    spawnBug(world, Piece.beetle, world.get(hole, Position));
    world.emit('burrowOpened', world.get(hole, Position));
    world.despawn(hole);
  }
  if (waveOf(world) === 0 || world.state.ticks % 180 !== 0) return;
  for (const gardener of world.query(Gardener, Fallen.not)) {
    world.spawn(Burrow({ openTick: world.after(BURROW_SECONDS) }), Position(world.get(gardener, Position)));
  }
}

/** Every three seconds, each queen lets out a ring of wasps. */
export function hatch(world: World<Stampede>): void {
  if (world.state.ticks % 180 !== 0 || world.count(Bug) > MOST_BUGS) return;
  for (const queen of world.query(Queen)) {
    const { x, y } = world.get(queen, Position);
    for (let i = 0; i < 6; i++) spawnBug(world, Piece.wasp, { x: x + 64 * cos(i), y: y + 64 * sin(i) });
  }
}

/**
 * Points each bug at the nearest gardener who stands. Ants and beetles march, hoppers rest and leap, and wasps zigzag.
 * A bug that is jostled slows down, so thousands queue up and do not crush into a heap.
 */
export const chase = bound<Stampede>('chase', (world) => {
  const { x, y } = world.columns(Position);
  const { x: vx, y: vy } = world.columns(Velocity);
  const { value: kinds } = world.columns(Kind);
  const { tickSeconds } = world;
  return () => {
    const bugs = world.query(Bug);
    const gardeners = [...world.query(Gardener, Fallen.not)];
    const { x: lastX, y: lastY } = world.previous;
    const { ticks } = world.state;
    if (gardeners.length === 0) return;
    for (let i = 0; i < bugs.length; i++) {
      const bug = bugs[i];
      let dx = 0;
      let dy = 0;
      let nearestSquared = Infinity;
      for (let j = 0; j < gardeners.length; j++) {
        const toX = x[gardeners[j]] - x[bug];
        const toY = y[gardeners[j]] - y[bug];
        const squared = toX * toX + toY * toY;
        if (squared >= nearestSquared) continue;
        nearestSquared = squared;
        dx = toX;
        dy = toY;
      }
      const perPixel = 1 / Math.sqrt(nearestSquared + 1);
      dx *= perPixel;
      dy *= perPixel;
      const kind = kinds[bug];
      // The id staggers the rhythm, so that they do not all leap at once.
      const beat = (ticks + bug * 13) & 63;
      const pushedPixels =
        Math.abs(x[bug] - lastX[bug] - vx[bug] * tickSeconds) + Math.abs(y[bug] - lastY[bug] - vy[bug] * tickSeconds);
      let speed = SPEEDS[kind];
      if (kind === Piece.hopper && beat >= 22) speed = 0;
      else if (kind !== Piece.queen) speed *= Math.max(0.1, 1 - pushedPixels / STOPPING_PUSH_PIXELS);
      const sway = kind !== Piece.wasp ? 0 : beat < 32 ? 0.8 : -0.8;
      vx[bug] = (dx - dy * sway) * speed;
      vy[bug] = (dy + dx * sway) * speed;
    }
  };
});
