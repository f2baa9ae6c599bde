import {
  BULLET,
  ENEMY,
  type Horde,
  heroAt,
  isVolleyDue,
  Nearest,
  type Place,
  replacementAt,
  volleyAt,
} from './horde.ts';
import { TICK_SECONDS } from './scene.ts';

/** Where a contestant's game has got to. */
export interface Outcome {
  readonly hero: Place;
  readonly enemies: readonly Place[];
  readonly kills: number;
}

const distance = (a: Place, b: Place): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The reference: the rules with no engine and no index, trying every pair. */
export function playPlainly(start: Horde, ticks: number, { pushes = true, fires = true } = {}): Outcome {
  const enemies = start.enemies.map((place) => ({ ...place, health: ENEMY.health }));
  let bullets: { x: number; y: number; velocity: Place; endTick: number }[] = [];
  let kills = 0;
  for (let tick = start.tick + 1; tick <= start.tick + ticks; tick++) {
    const hero = heroAt(tick);
    const nearest = new Nearest();
    for (const enemy of enemies) {
      const pace = nearest.see(hero, enemy.x, enemy.y) * TICK_SECONDS;
      enemy.x += (hero.x - enemy.x) * pace;
      enemy.y += (hero.y - enemy.y) * pace;
    }
    if (pushes) for (const [i, a] of enemies.entries()) for (const b of enemies.slice(i + 1)) pushApart(a, b);
    if (fires && isVolleyDue(tick)) {
      bullets.push(
        ...volleyAt(hero, nearest).map((velocity) => ({ ...hero, velocity, endTick: tick + BULLET.lifeTicks })),
      );
    }
    bullets = bullets.filter((bullet) => {
      bullet.x += bullet.velocity.x * TICK_SECONDS;
      bullet.y += bullet.velocity.y * TICK_SECONDS;
      const hit = enemies.find((enemy) => distance(enemy, bullet) < ENEMY.radius + BULLET.radius);
      if (hit && --hit.health === 0)
        Object.assign(hit, replacementAt(enemies.length, ++kills), { health: ENEMY.health });
      return !hit && tick < bullet.endTick;
    });
  }
  return { hero: heroAt(start.tick + ticks), enemies, kills };
}

/** Moves two enemies half of their overlap each. */
export function pushApart(a: { x: number; y: number }, b: { x: number; y: number }): void {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const apart = Math.sqrt(dx * dx + dy * dy);
  if (apart >= 2 * ENEMY.radius || apart === 0) return;
  const push = ENEMY.radius / apart - 0.5;
  a.x -= dx * push;
  a.y -= dy * push;
  b.x += dx * push;
  b.y += dy * push;
}

/** The pixels of overlap in all pairs, for each enemy. */
export function overlapOf(enemies: readonly Place[]): number {
  const sorted = enemies.toSorted((a, b) => a.x - b.x);
  let sum = 0;
  for (const [i, a] of sorted.entries()) {
    for (let j = i + 1; j < sorted.length && sorted[j].x - a.x < 2 * ENEMY.radius; j++) {
      sum += Math.max(2 * ENEMY.radius - distance(a, sorted[j]), 0);
    }
  }
  return sum / enemies.length;
}

/** How far the nearer half of the enemies reaches from the hero. */
const reachOf = ({ hero, enemies }: Outcome): number =>
  enemies.map((enemy) => distance(enemy, hero)).sort((a, b) => a - b)[enemies.length >> 1];

/** Engines resolve pairs in different orders and a crowd is chaotic, so outcomes agree only roughly. */
export function checkOutcome(found: Outcome, expected: Outcome): void {
  const expectNear = (what: string, of: (outcome: Outcome) => number, least: number, most: number): void => {
    const [value, wanted] = [of(found), of(expected)];
    if (value >= wanted * least && value <= wanted * most) return;
    throw new Error(`${what} is ${value.toFixed(1)}, and the reference's is ${wanted.toFixed(1)}.`);
  };
  expectNear('The number of enemies', ({ enemies }) => enemies.length, 1, 1);
  expectNear('The number of kills', ({ kills }) => kills, 0.7, 1.3);
  expectNear('The overlap', ({ enemies }) => overlapOf(enemies), 0, 2.5);
  expectNear("The crowd's reach", reachOf, 0.75, 1.25);
}
