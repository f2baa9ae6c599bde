import {
  Animation,
  angleTo,
  distance,
  type Entity,
  Flash,
  fromAngle,
  Kind,
  type Point,
  Position,
  Radius,
  Velocity,
  type World,
} from '@skitter/engine';
import { Bug, Burrow, Gardener, Queen, type Stampede } from './declaration.ts';
import { nearestOf, standing } from './gardeners.ts';
import { BURROW_SECONDS, crowdOf, MOST_BUGS, Piece, SPECIES, WAVE_SECONDS } from './tables.ts';

/** Further from a gardener than the corner of their screen. */
const OUT_OF_SIGHT = 760;
const WAVES_PER_QUEEN = 6;

export const waveOf = ({ state }: World<Stampede>): number => Math.floor(state.ticks / (WAVE_SECONDS * 60));
export const fullCrowd = (world: World<Stampede>): number => crowdOf(waveOf(world), world.options.endless);

/** Bugs grow tougher with each wave, and with each gardener. */
export function spawnBug(world: World<Stampede>, kind: number, place: Point): Entity {
  const { radius, baseHealth } = SPECIES[kind];
  const health = baseHealth * ((1 + 0.09 * waveOf(world)) * (0.75 + 0.25 * world.players.length));
  const looks = [Kind({ value: kind }), Flash(), Animation({ startTick: world.clock })];
  const bug = world.spawn(Bug({ health }), Position(place), Velocity(), Radius({ value: radius }), ...looks);
  if (kind === Piece.queen) world.add(bug, Queen({ fullHealth: health }));
  return bug;
}

/** Sends bugs in from a band `depth` pixels deep, around all the gardeners. Odd waves come from one side. */
function sendBugs(world: World<Stampede>, count: number, depth: number, kind?: number): void {
  const { random, state } = world;
  const places = world.query(Gardener).map((gardener) => world.get(gardener, Position));
  if (count <= 0 || places.length === 0) return;
  const mean = (axis: 'x' | 'y'): number => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  const centre = { x: mean('x'), y: mean('y') };
  const nearest = OUT_OF_SIGHT + 2 * Math.max(...places.map((place) => distance(place, centre)));
  const wave = waveOf(world);
  const spread = wave % 2 ? 1.3 : Math.PI;
  for (let i = 0; i < count; i++) {
    const radians = state.waveRadians + random.range(-spread, spread);
    const place = fromAngle(radians, nearest + random.range(0, depth), centre);
    const drawn = kind ?? SPECIES.findLastIndex(({ firstWave, share }) => wave >= firstWave && random.chance(share));
    spawnBug(world, drawn, place);
  }
}

/** Begins each wave, and tops the crowd up to its size over a few seconds: or at once, in a run that starts late. */
export function sendWaves(world: World<Stampede>): void {
  const { state, options } = world;
  const [wave, crowd] = [waveOf(world), fullCrowd(world)];
  if (state.ticks > 0 && state.ticks === options.startSeconds * 60) sendBugs(world, crowd, 100 + crowd / 14);
  if (state.ticks % (WAVE_SECONDS * 60) === 0) {
    const queens = wave % WAVES_PER_QUEEN === 0 ? wave / WAVES_PER_QUEEN : 0;
    state.waveRadians = world.random.range(-Math.PI, Math.PI);
    sendBugs(world, queens, 100, Piece.queen);
    world.emit('waveBegan', { wave, hasQueen: queens > 0 });
  }
  sendBugs(world, Math.min(crowd - world.count(Bug), Math.ceil(crowd / 200)), 160);
}

export function openBurrows(world: World<Stampede>): void {
  for (const hole of world.query(Burrow)) {
    if (!world.due(world.get(hole, Burrow).openTick)) continue;
    spawnBug(world, Piece.beetle, world.get(hole, Position));
    world.emit('burrowOpened', world.get(hole, Position));
    world.despawn(hole);
  }
}

/** After the first wave, every three seconds, a beetle starts to dig under each gardener and each queen lets out wasps. */
export function ambush(world: World<Stampede>): void {
  if (waveOf(world) === 0 || world.state.ticks % 180 !== 0) return;
  for (const gardener of standing(world)) {
    world.spawn(Burrow({ openTick: world.after(BURROW_SECONDS) }), Position(world.get(gardener, Position)));
  }
  if (world.count(Bug) > MOST_BUGS) return;
  for (const queen of world.query(Queen)) {
    for (let i = 0; i < 6; i++) spawnBug(world, Piece.wasp, fromAngle(i, 64, world.get(queen, Position)));
  }
}

/** Points each bug at the nearest gardener. Ants and beetles march, hoppers rest and leap, and wasps zigzag. */
export function chase(world: World<Stampede>): void {
  const { x, y } = world.columns(Position);
  const { x: vx, y: vy } = world.columns(Velocity);
  const { value: kinds } = world.columns(Kind);
  const { previous, state, tickSeconds } = world;
  const gardeners = [...standing(world)];
  if (gardeners.length === 0) return;
  for (const bug of world.query(Bug)) {
    const gardener = nearestOf(gardeners, x, y, x[bug], y[bug]);
    const toX = x[gardener] - x[bug];
    const toY = y[gardener] - y[bug];
    const perPixel = 1 / Math.sqrt(toX * toX + toY * toY + 1);
    // A bug that the crowd has pushed five pixels all but stops, so thousands queue up and do not crush into a heap.
    const pushedX = Math.abs(x[bug] - previous.x[bug] - vx[bug] * tickSeconds);
    const pushedY = Math.abs(y[bug] - previous.y[bug] - vy[bug] * tickSeconds);
    const pace = kinds[bug] === Piece.queen ? 1 : Math.max(0.1, 1 - (pushedX + pushedY) / 5);
    // The id staggers the rhythm, so that they do not all leap at once.
    const beat = (state.ticks + bug * 13) % 64;
    const speed = kinds[bug] === Piece.hopper && beat >= 22 ? 0 : SPECIES[kinds[bug]].speed * pace;
    const sway = kinds[bug] === Piece.wasp ? (beat < 32 ? 0.8 : -0.8) : 0;
    vx[bug] = (toX * perPixel - toY * perPixel * sway) * speed;
    vy[bug] = (toY * perPixel + toX * perPixel * sway) * speed;
  }
}

/** After a win, the stampede turns round. */
export function rout(world: World<Stampede>): void {
  const from = world.get(standing(world)[0], Position);
  for (const bug of world.query(Bug)) world.set(bug, Velocity(fromAngle(angleTo(from, world.get(bug, Position)), 420)));
}
