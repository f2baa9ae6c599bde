// The whole game: a horde walks at a hero and pushes itself apart, and the hero shoots at it.
import { createRandom } from '@skitter/engine';
import { HEIGHT, TICK_SECONDS, WIDTH } from './scene.ts';

export const ENEMY = { radius: 10, speed: 50, health: 3 };
export const BULLET = { radius: 4, speed: 600, lifeTicks: 60 };
export const VOLLEY = { bullets: 8, everyTicks: 6, radiansApart: 0.1 };
/** More bullets than this are never in flight. */
export const MAX_BULLETS = VOLLEY.bullets * (BULLET.lifeTicks / VOLLEY.everyTicks + 1);
const HERO = { side: 400, speed: 100 };
/** At tick 0 each enemy has this many square pixels of a disc to itself. */
const AREA_EACH = 1600;
/** Half a picture: an enemy this far outside the view still shows. */
const VIEW_MARGIN = 16;

export interface Place {
  readonly x: number;
  readonly y: number;
}

/** Where the enemies are at some tick. A contestant starts from here, with no bullets in flight and nobody hurt. */
export interface Horde {
  readonly tick: number;
  readonly enemies: readonly Place[];
}

const discRadius = (count: number, areaEach = AREA_EACH): number => Math.sqrt((count * areaEach) / Math.PI);
const polar = (distance: number, angle: number): Place => ({
  x: distance * Math.cos(angle),
  y: distance * Math.sin(angle),
});

export function createHorde(count: number, areaEach?: number): Horde {
  const random = createRandom(5);
  const scatter = (): Place =>
    polar(discRadius(count, areaEach) * Math.sqrt(random.range(0, 1)), random.range(0, 2 * Math.PI));
  return { tick: 0, enemies: Array.from({ length: count }, scatter) };
}

/** The hero walks round a square. */
export function heroAt(tick: number): Place {
  const walked = tick * TICK_SECONDS * HERO.speed;
  const half = HERO.side / 2;
  const along = (walked % HERO.side) - half;
  const side = Math.floor(walked / HERO.side) % 4;
  return { x: [along, half, -along, -half][side], y: [-half, along, half, -along][side] };
}

/** Where the enemy that replaces a dead one appears. */
export const replacementAt = (count: number, kills: number): Place => polar(discRadius(count) + WIDTH, kills * 2.4);

export const isVolleyDue = (tick: number): boolean => tick % VOLLEY.everyTicks === 0;

/** The velocities of a fan of bullets. */
export function volleyAt(hero: Place, target: Place): Place[] {
  const aim = Math.atan2(target.y - hero.y, target.x - hero.x) - ((VOLLEY.bullets - 1) / 2) * VOLLEY.radiansApart;
  return Array.from({ length: VOLLEY.bullets }, (_, i) => polar(BULLET.speed, aim + i * VOLLEY.radiansApart));
}

export const isInView = (hero: Place, x: number, y: number): boolean =>
  Math.abs(x - hero.x) < WIDTH / 2 + VIEW_MARGIN && Math.abs(y - hero.y) < HEIGHT / 2 + VIEW_MARGIN;

/** Finds the nearest of a peer's enemies while it walks through them anyway. */
export class Nearest {
  x = NaN;
  y = NaN;
  distance = Infinity;

  /** Notes an enemy, and gives the factor that turns its way to the hero into its velocity. */
  see(hero: Place, x: number, y: number): number {
    const dx = hero.x - x;
    const dy = hero.y - y;
    const distance = Math.sqrt(dx * dx + dy * dy) || 1;
    if (distance < this.distance) {
      this.distance = distance;
      this.x = x;
      this.y = y;
    }
    return ENEMY.speed / distance;
  }
}
