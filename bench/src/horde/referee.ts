import {
  BULLET,
  ENEMY,
  type Horde,
  heroAt,
  isVolleyDue,
  MAX_BULLETS,
  Nearest,
  type Place,
  replacementAt,
  volleyAt,
} from '../reference/horde.ts';

/** The peers' bookkeeping: the tick, health, kills and a pool of bullets. Enemies and bullets are known by number. */
export class Referee {
  readonly start: Horde;
  readonly health: Uint8Array;
  /** 0 for a bullet that is not in flight. */
  readonly endTicks = new Uint32Array(MAX_BULLETS);
  tick = 0;
  kills = 0;
  hero = heroAt(0);
  nearest = new Nearest();

  constructor(start: Horde) {
    this.start = start;
    this.health = new Uint8Array(start.enemies.length);
  }

  reset(place: (enemy: number, to: Place) => void, retire: (bullet: number) => void): void {
    this.tick = this.start.tick;
    this.kills = 0;
    this.health.fill(ENEMY.health);
    for (const [enemy, to] of this.start.enemies.entries()) place(enemy, to);
    for (const [bullet, endTick] of this.endTicks.entries()) if (endTick) retire(bullet);
    this.endTicks.fill(0);
  }

  /** Begins a tick, and gives the hero's place. The peer then shows each enemy to `nearest`. */
  begin(): Place {
    this.nearest.distance = Infinity;
    this.hero = heroAt(++this.tick);
    return this.hero;
  }

  /** Retires old bullets, and launches a volley from the hero if one is due. */
  fire(launch: (bullet: number, velocity: Place) => void, retire: (bullet: number) => void): void {
    const { endTicks, tick } = this;
    for (let bullet = endTicks.indexOf(tick); bullet >= 0; bullet = endTicks.indexOf(tick)) {
      endTicks[bullet] = 0;
      retire(bullet);
    }
    if (!isVolleyDue(tick)) return;
    for (const velocity of volleyAt(this.hero, this.nearest)) {
      const bullet = endTicks.indexOf(0);
      endTicks[bullet] = tick + BULLET.lifeTicks;
      launch(bullet, velocity);
    }
  }

  /** A dead enemy is not destroyed: it is moved to where its replacement would appear. */
  hit(
    bullet: number,
    enemy: number,
    place: (enemy: number, to: Place) => void,
    retire: (bullet: number) => void,
  ): void {
    if (!this.endTicks[bullet]) return;
    this.endTicks[bullet] = 0;
    retire(bullet);
    if (--this.health[enemy] > 0) return;
    this.health[enemy] = ENEMY.health;
    place(enemy, replacementAt(this.health.length, ++this.kills));
  }

  outcome(enemies: readonly Place[]): { hero: Place; enemies: Place[]; kills: number } {
    return { hero: this.hero, enemies: enemies.map(({ x, y }) => ({ x, y })), kills: this.kills };
  }
}
