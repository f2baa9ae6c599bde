import { EngineObject, setCameraPos, tile, vec2 } from 'littlejsengine';
import { start } from '../../page/contestants/littlejs.ts';
import { SIDE } from '../../page/sheet.ts';
import { BULLET, ENEMY, isInView, type Place } from '../../reference/horde.ts';
import { pushApart } from '../../reference/horde-outcome.ts';
import { TICK_SECONDS } from '../../reference/scene.ts';
import { ENEMY_PICTURE, HERO_PICTURE, type HordeContestant } from '../entrant.ts';
import { Referee } from '../referee.ts';

/** `EngineObject`s, whose solver tests every pair. It knows only boxes, so circles are pushed apart in its callback. */
export const play: HordeContestant = async (horde, sheet) => {
  const referee = new Referee(horde);

  // Its y axis points up, and its velocities are per tick.
  class Thing extends EngineObject {
    index: number;
    constructor(index: number, picture: number, radius: number) {
      super(vec2(), vec2(2 * radius), tile(picture, SIDE));
      this.index = index;
      this.drawSize = vec2(SIDE);
      this.clampSpeed = false;
    }
    override render(): void {
      if (isInView(referee.hero, this.pos.x, -this.pos.y)) super.render();
    }
    override collideWithObject(other: Thing): boolean {
      if (!this.isSolid) referee.hit(this.index, other.index, place, retire);
      else if (other.isSolid && this.index < other.index) pushApart(this.pos, other.pos);
      return false;
    }
  }

  const bullets: Thing[] = [];
  const place = (enemy: number, to: Place): void => void enemies[enemy].pos.set(to.x, -to.y);
  const retire = (bullet: number): void => bullets[bullet].destroy();
  const launch = (bullet: number, velocity: Place): void => {
    bullets[bullet] = new Thing(bullet, HERO_PICTURE, BULLET.radius);
    bullets[bullet].pos.set(referee.hero.x, -referee.hero.y);
    bullets[bullet].velocity.set(velocity.x * TICK_SECONDS, -velocity.y * TICK_SECONDS);
    bullets[bullet].setCollision(true, false, false, false);
  };
  let enemies: Thing[] = [];
  let heroThing: Thing | undefined;
  const update = (): void => {
    if (!heroThing) return;
    const hero = referee.begin();
    for (const enemy of enemies) {
      const { x, y } = enemy.pos;
      const pace = referee.nearest.see(hero, x, -y) * TICK_SECONDS;
      enemy.velocity.set((hero.x - x) * pace, (-hero.y - y) * pace);
      enemy.renderOrder = -y;
    }
    for (const bullet of bullets) bullet.renderOrder = -bullet.pos.y;
    referee.fire(launch, retire);
    heroThing.renderOrder = hero.y;
    setCameraPos(heroThing.pos.set(hero.x, -hero.y));
  };
  const { canvas, frame } = await start({}, sheet, update);
  heroThing = new Thing(0, HERO_PICTURE, 1);
  enemies = horde.enemies.map((_, enemy) => new Thing(enemy, ENEMY_PICTURE, ENEMY.radius));
  for (const enemy of enemies) enemy.setCollision(true, true, false, false);
  return {
    canvas,
    frame,
    reset: () => referee.reset(place, retire),
    outcome: () => referee.outcome(enemies.map(({ pos }) => ({ x: pos.x, y: -pos.y }))),
  };
};
