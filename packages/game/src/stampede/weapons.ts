import {
  angleTo,
  cos,
  type Entity,
  Flash,
  Kind,
  Lifetime,
  type Point,
  Position,
  type SpatialIndex,
  sin,
  Velocity,
  type World,
} from '@skitter/engine';
import { Bomb, Bug, Drop, Fallen, Gardener, type Hit, Queen, type Stampede } from './declaration.ts';
import { freeButterflies } from './levels.ts';
import { TICKS_PER_TURN } from './tables.ts';

/** What the weapons share during one turn. */
interface Fight {
  readonly world: World<Stampede>;
  readonly bugs: SpatialIndex;
  readonly hits: Hit[];
}

const SPRAY_RANGE = 380;
const DROP_SPEED = 500;
export const BOMB_FLIGHT_SECONDS = 0.6;
export const NET_RADIUS = 30;

const along = (radians: number, length: number): Point => ({ x: length * cos(radians), y: length * sin(radians) });

/** Whether a weapon that goes off so many times a second does so on this turn. */
function isTimeFor({ state, tickSeconds }: World<Stampede>, perSecond: number): boolean {
  const usesBy = (ticks: number): number => Math.floor(ticks * tickSeconds * perSecond);
  return usesBy(state.ticks) > usesBy(state.ticks - TICKS_PER_TURN);
}

/** Where a gardener's nets are. A view can give a fraction of a tick. */
export function netPlaces({ x, y }: Point, count: number, ticks: number): Point[] {
  return Array.from({ length: count }, (_, net) => {
    const offset = along(ticks * 0.06 + (2 * Math.PI * net) / count, 96);
    return { x: x + offset.x, y: y + offset.y };
  });
}

function hurt({ world, hits }: Fight, bug: Entity, strength: number): void {
  const { health } = world.columns(Bug);
  const damage = Math.round(strength * (1 + 0.25 * world.state.ranks.soap) * world.random.range(0.85, 1.25));
  health[bug] -= damage;
  const { untilTick } = world.columns(Flash);
  // A queen under steady fire blinks, or she would be nothing but a white shape.
  if (!world.has(bug, Queen) || world.due(untilTick[bug] + 18)) untilTick[bug] = world.after(0.1);
  const { x, y } = world.get(bug, Position);
  const hit = { x, y, kind: world.columns(Kind).value[bug], damage, isBeaten: health[bug] <= 0 };
  hits.push(hit);
  if (!hit.isBeaten) return;
  world.despawn(bug);
  world.state.beaten++;
  freeButterflies(world, hit);
}

/** The bugs in a circle that are not still flashing, so that what passes through a bug does not hit it on every turn. */
function unhurtAt({ world, bugs }: Fight, { x, y }: Point, radius: number): Entity[] {
  const { untilTick } = world.columns(Flash);
  return bugs.at({ x, y, radius }).filter((bug) => world.due(untilTick[bug]));
}

function spray({ world, bugs }: Fight, gardener: Entity, place: Point): void {
  const { ranks } = world.state;
  const target = isTimeFor(world, 3.3 + 1.3 * ranks.pump) && bugs.nearest(place, SPRAY_RANGE);
  if (!target) return;
  const aim = angleTo(place, world.get(target, Position));
  world.set(gardener, Gardener({ aim }));
  for (let nozzle = 0; nozzle <= ranks.nozzle; nozzle++) {
    // The first drop flies straight, and the others fan out to each side in turn.
    const turn = 0.17 * Math.ceil(nozzle / 2) * (nozzle % 2 ? 1 : -1);
    world.spawn(
      Drop({ hitsLeft: 1 + 2 * ranks.hose }),
      Position(place),
      Velocity(along(aim + turn, DROP_SPEED)),
      Lifetime({ untilTick: world.after(SPRAY_RANGE / DROP_SPEED) }),
    );
  }
  world.emit('sprayed', place);
}

function splash(fight: Fight, drop: Entity): void {
  const { world } = fight;
  const { hitsLeft } = world.columns(Drop);
  for (const bug of unhurtAt(fight, world.get(drop, Position), 8 + 2 * world.state.ranks.hose)) {
    hurt(fight, bug, 12);
    if (--hitsLeft[drop] > 0) continue;
    world.despawn(drop);
    return;
  }
}

function swingNets(fight: Fight, place: Point): void {
  const { ranks, ticks } = fight.world.state;
  for (const net of netPlaces(place, ranks.net, ticks)) {
    for (const bug of unhurtAt(fight, net, NET_RADIUS)) hurt(fight, bug, 9);
  }
}

/** A spark jumps from the gardener to the nearest bug, and on from each bug to the next. */
function spark(fight: Fight, place: Point): void {
  const { world, bugs } = fight;
  const { ranks } = world.state;
  if (ranks.sparks === 0 || !isTimeFor(world, 1.3)) return;
  const path = [place];
  const struck = new Set<Entity>();
  while (struck.size < 6 * ranks.sparks) {
    const bug = bugs.nearest(path[struck.size], struck.size ? 130 : 260, (other) => !struck.has(other));
    if (!bug) break;
    struck.add(bug);
    path.push(world.get(bug, Position));
    hurt(fight, bug, 22);
  }
  if (struck.size > 0) world.emit('sparked', { path });
}

function throwBomb({ world, bugs }: Fight, place: Point): void {
  const { ranks } = world.state;
  const target = ranks.bomb > 0 && isTimeFor(world, 0.45) && bugs.nearest(place, SPRAY_RANGE);
  if (!target) return;
  world.spawn(
    Bomb({ burstTick: world.after(BOMB_FLIGHT_SECONDS) }),
    Position(place),
    Velocity(along(angleTo(place, world.get(target, Position)), 320)),
  );
}

function burst(fight: Fight, bomb: Entity): void {
  const { world, bugs } = fight;
  if (!world.due(world.get(bomb, Bomb).burstTick)) return;
  const blast = { ...world.get(bomb, Position), radius: 70 + 18 * world.state.ranks.bomb };
  for (const bug of bugs.at(blast)) hurt(fight, bug, 30);
  world.despawn(bomb);
  world.emit('bombBurst', blast);
}

/** A gust stings every bug around the gardener, and blows back all but a queen. */
function gust(fight: Fight, place: Point): void {
  const { world, bugs } = fight;
  const { ranks } = world.state;
  if (ranks.gust === 0 || !isTimeFor(world, 0.6)) return;
  const area = { ...place, radius: 90 + 18 * ranks.gust };
  for (const bug of bugs.at(area)) {
    const { x, y } = world.get(bug, Position);
    const push = along(angleTo(place, { x, y }), world.has(bug, Queen) ? 0 : 50);
    world.set(bug, Position({ x: x + push.x, y: y + push.y }));
    hurt(fight, bug, 6 + 2 * ranks.gust);
  }
  world.emit('gusted', area);
}

export function useWeapons(world: World<Stampede>, bugs: SpatialIndex): void {
  const fight: Fight = { world, bugs, hits: [] };
  for (const gardener of world.query(Gardener, Fallen.not)) {
    const place = world.get(gardener, Position);
    spray(fight, gardener, place);
    for (const weapon of [swingNets, spark, throwBomb, gust]) weapon(fight, place);
  }
  for (const drop of world.query(Drop)) splash(fight, drop);
  for (const bomb of world.query(Bomb)) burst(fight, bomb);
  if (fight.hits.length > 0) world.emit('bugsHit', { hits: fight.hits });
}
