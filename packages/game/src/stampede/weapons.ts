import type { Entity, Point, SpatialIndex, World } from '@skitter/engine';
import { angleTo, Flash, fromAngle, Kind, Lifetime, Position, Velocity } from '@skitter/engine';
import { Bomb, Bug, Drop, Gardener, type Hit, Queen, type Stampede } from './declaration.ts';
import { standing } from './gardeners.ts';
import { freeButterflies } from './levels.ts';
import { BOMB_FLIGHT_SECONDS, TICKS_PER_TURN } from './tables.ts';

/** What the weapons share during one turn. */
type Turn = { world: World<Stampede>; ranks: Stampede['state']['ranks']; bugs: SpatialIndex; hits: Hit[] };

const RANGE = 380;
const DROP_SPEED = 500;

/** Whether a weapon that goes off so many times a second does so on this turn. */
function isTimeFor({ state, tickSeconds }: World<Stampede>, perSecond: number): boolean {
  const usesBy = (ticks: number): number => Math.floor(ticks * tickSeconds * perSecond);
  return usesBy(state.ticks) > usesBy(state.ticks - TICKS_PER_TURN);
}

/** Where a gardener's nets are. A view can give a fraction of a tick. */
export const netPlaces = (centre: Point, count: number, ticks: number): Point[] =>
  Array.from({ length: count }, (_, net) => fromAngle(ticks * 0.06 + (2 * Math.PI * net) / count, 96, centre));

function hurt({ world, ranks, hits }: Turn, bug: Entity, strength: number): void {
  const { health } = world.columns(Bug);
  const { untilTick } = world.columns(Flash);
  const damage = Math.round(strength * (1 + 0.25 * ranks.soap) * world.random.range(0.85, 1.25));
  health[bug] -= damage;
  // A queen under steady fire blinks, or she would be nothing but a white shape.
  if (!world.has(bug, Queen) || world.due(untilTick[bug] + 18)) untilTick[bug] = world.after(0.1);
  const { x, y } = world.get(bug, Position);
  const hit = { x, y, kind: world.get(bug, Kind).value, damage, isBeaten: health[bug] <= 0 };
  hits.push(hit);
  if (!hit.isBeaten) return;
  world.despawn(bug);
  world.state.beaten++;
  freeButterflies(world, hit);
}

/** The bugs in a circle that are not still flashing, so that what passes through a bug does not hit it on every turn. */
const unhurtAt = ({ world, bugs }: Turn, { x, y }: Point, radius: number): Entity[] =>
  bugs.at({ x, y, radius }).filter((bug) => world.due(world.columns(Flash).untilTick[bug]));

function spray({ world, ranks, bugs }: Turn, place: Point, gardener: Entity): void {
  const target = isTimeFor(world, 3.3 + 1.3 * ranks.pump) && bugs.nearest(place, RANGE);
  if (!target) return;
  const aim = angleTo(place, world.get(target, Position));
  const drop = [Drop({ hitsLeft: 1 + 2 * ranks.hose }), Lifetime({ untilTick: world.after(RANGE / DROP_SPEED) })];
  for (let nozzle = 0; nozzle <= ranks.nozzle; nozzle++) {
    // The first drop flies straight, and the others fan out to each side in turn.
    const radians = aim + 0.17 * Math.ceil(nozzle / 2) * (nozzle % 2 ? 1 : -1);
    world.spawn(...drop, Position(place), Velocity(fromAngle(radians, DROP_SPEED)));
  }
  world.set(gardener, Gardener({ aim }));
  world.emit('sprayed', place);
}

function splash(turn: Turn, drop: Entity): void {
  const { world, ranks } = turn;
  const { hitsLeft } = world.columns(Drop);
  const struck = unhurtAt(turn, world.get(drop, Position), 8 + 2 * ranks.hose).slice(0, hitsLeft[drop]);
  for (const bug of struck) hurt(turn, bug, 12);
  hitsLeft[drop] -= struck.length;
  if (hitsLeft[drop] === 0) world.despawn(drop);
}

function swingNets(turn: Turn, place: Point): void {
  for (const net of netPlaces(place, turn.ranks.net, turn.world.state.ticks)) {
    for (const bug of unhurtAt(turn, net, 30)) hurt(turn, bug, 9);
  }
}

/** A spark jumps from the gardener to the nearest bug, and on from each bug to the next. */
function spark(turn: Turn, place: Point): void {
  const { world, ranks, bugs } = turn;
  if (!isTimeFor(world, 1.3)) return;
  const path = [place];
  const struck = new Set<Entity>();
  while (struck.size < 6 * ranks.sparks) {
    const bug = bugs.nearest(path[struck.size], struck.size ? 130 : 260, (other) => !struck.has(other));
    if (!bug) break;
    struck.add(bug);
    path.push(world.get(bug, Position));
    hurt(turn, bug, 22);
  }
  if (struck.size > 0) world.emit('sparked', { path });
}

function throwBomb({ world, ranks, bugs }: Turn, place: Point): void {
  const target = ranks.bomb > 0 && isTimeFor(world, 0.45) && bugs.nearest(place, RANGE);
  if (!target) return;
  const velocity = fromAngle(angleTo(place, world.get(target, Position)), 320);
  world.spawn(Bomb({ burstTick: world.after(BOMB_FLIGHT_SECONDS) }), Position(place), Velocity(velocity));
}

function burst(turn: Turn, bomb: Entity): void {
  const { world, ranks, bugs } = turn;
  if (!world.due(world.get(bomb, Bomb).burstTick)) return;
  const blast = { ...world.get(bomb, Position), radius: 70 + 18 * ranks.bomb };
  for (const bug of bugs.at(blast)) hurt(turn, bug, 30);
  world.despawn(bomb);
  world.emit('bombBurst', blast);
}

/** A gust stings every bug around the gardener, and blows back all but a queen. */
function gust(turn: Turn, place: Point): void {
  const { world, ranks, bugs } = turn;
  if (ranks.gust === 0 || !isTimeFor(world, 0.6)) return;
  const area = { ...place, radius: 90 + 18 * ranks.gust };
  for (const bug of bugs.at(area)) {
    const from = world.get(bug, Position);
    if (!world.has(bug, Queen)) world.set(bug, Position(fromAngle(angleTo(place, from), 50, from)));
    hurt(turn, bug, 6 + 2 * ranks.gust);
  }
  world.emit('gusted', area);
}

export function useWeapons(world: World<Stampede>, bugs: SpatialIndex): void {
  const turn: Turn = { world, ranks: world.state.ranks, bugs, hits: [] };
  for (const gardener of standing(world)) {
    for (const use of [spray, swingNets, spark, throwBomb, gust]) use(turn, world.get(gardener, Position), gardener);
  }
  for (const drop of world.query(Drop)) splash(turn, drop);
  for (const bomb of world.query(Bomb)) burst(turn, bomb);
  if (turn.hits.length > 0) world.emit('bugsHit', { hits: turn.hits });
}
