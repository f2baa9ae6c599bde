import type { GameObj } from 'kaplay';
import { start } from '../../page/contestants/kaplay.ts';
import { SIDE } from '../../page/sheet.ts';
import { BULLET, ENEMY, isInView, type Place } from '../../reference/horde.ts';
import { TICK_SECONDS } from '../../reference/scene.ts';
import { ENEMY_PICTURE, HERO_PICTURE, type HordeContestant } from '../entrant.ts';
import { Referee } from '../referee.ts';

/** Game objects with `area` and `body`, in a hash grid of 16 px, hidden when out of view. Its areas are boxes. */
export const play: HordeContestant = async (horde, sheet) => {
  const referee = new Referee(horde);
  const { engine, step } = await start(sheet, { hashGridSize: 16 });
  const looks = (frame: number) => [
    engine.sprite('sheet', { frame }),
    engine.pos(),
    engine.anchor('center'),
    engine.z(0),
  ];
  const area = (radius: number, collisionIgnore: string[] = []) =>
    engine.area({ scale: (2 * radius) / SIDE, collisionIgnore });
  const heroObject: GameObj = engine.add(looks(HERO_PICTURE));
  const enemies: GameObj[] = horde.enemies.map((_, index) =>
    engine.add([...looks(ENEMY_PICTURE), area(ENEMY.radius), engine.body(), { index }]),
  );
  const bullets = new Map<number, GameObj>();

  const place = (enemy: number, to: Place): void => void enemies[enemy].moveTo(to.x, to.y);
  const retire = (bullet: number): void => {
    bullets.get(bullet)?.destroy();
    bullets.delete(bullet);
  };
  const launch = (bullet: number, velocity: Place): void => {
    const object: GameObj = engine.add([
      ...looks(HERO_PICTURE),
      area(BULLET.radius, ['bullet']),
      'bullet',
      { velocity },
    ]);
    object.moveTo(referee.hero.x, referee.hero.y);
    object.onCollide((enemy: GameObj) => {
      // An earlier bullet may have killed it, and sent it far off.
      if (isInView(object.pos, enemy.pos.x, enemy.pos.y)) referee.hit(bullet, enemy.index, place, retire);
    });
    bullets.set(bullet, object);
  };
  const move = (object: GameObj, x: number, y: number): void => {
    object.pos.x += x * TICK_SECONDS;
    object.pos.y += y * TICK_SECONDS;
    object.z = object.pos.y;
    object.hidden = !isInView(referee.hero, object.pos.x, object.pos.y);
  };
  return {
    canvas: engine.canvas,
    reset: () => referee.reset(place, retire),
    outcome: () => referee.outcome(enemies.map(({ pos }) => pos)),
    frame() {
      const hero = referee.begin();
      for (const enemy of enemies) {
        const { x, y } = enemy.pos;
        const pace = referee.nearest.see(hero, x, y);
        move(enemy, (hero.x - x) * pace, (hero.y - y) * pace);
      }
      referee.fire(launch, retire);
      for (const bullet of bullets.values()) move(bullet, bullet.velocity.x, bullet.velocity.y);
      heroObject.moveTo(hero.x, hero.y);
      heroObject.z = hero.y;
      engine.setCamPos(hero.x, hero.y);
      step();
    },
  };
};
