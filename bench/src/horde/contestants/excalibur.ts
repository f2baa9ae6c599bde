import {
  Actor,
  CircleCollider,
  CollisionGroup,
  CollisionType,
  SolverStrategy,
  SpatialPartitionStrategy,
} from 'excalibur';
import { spritesOf, start } from '../../page/contestants/excalibur.ts';
import { BULLET, ENEMY, MAX_BULLETS, type Place } from '../../reference/horde.ts';
import { ENEMY_PICTURE, HERO_PICTURE, type HordeContestant } from '../entrant.ts';
import { Referee } from '../referee.ts';

/** Actors with circles, the arcade solver and a hash grid of 30 px. It culls for itself. */
export const play: HordeContestant = async (horde, sheet) => {
  const referee = new Referee(horde);
  const pictures = spritesOf(sheet);
  const createActor = (
    picture: number,
    collisionType: CollisionType,
    radius: number,
    collisionGroup?: CollisionGroup,
  ): Actor => {
    const actor = new Actor({ collisionType, collisionGroup, collider: new CircleCollider({ radius }) });
    actor.graphics.use(pictures[picture]);
    return actor;
  };
  // Bullets meet everything but each other.
  const shots = new CollisionGroup('shots', 2, ~2);
  const heroActor = createActor(HERO_PICTURE, CollisionType.PreventCollision, 1);
  const enemies = horde.enemies.map(() => createActor(ENEMY_PICTURE, CollisionType.Active, ENEMY.radius));
  const bullets = Array.from({ length: MAX_BULLETS }, () =>
    createActor(HERO_PICTURE, CollisionType.Passive, BULLET.radius, shots),
  );
  const numbers = new Map<unknown, number>(enemies.map((actor, enemy) => [actor, enemy]));

  const place = (enemy: number, to: Place): void => enemies[enemy].pos.setTo(to.x, to.y);
  const retire = (bullet: number): void => engine.remove(bullets[bullet]);
  const launch = (bullet: number, velocity: Place): void => {
    bullets[bullet].pos.setTo(referee.hero.x, referee.hero.y);
    bullets[bullet].vel.setTo(velocity.x, velocity.y);
    engine.add(bullets[bullet]);
  };
  const hits: [bullet: number, enemy: number][] = [];
  for (const [bullet, actor] of bullets.entries()) {
    actor.on('precollision', ({ other }) => void hits.push([bullet, numbers.get(other.owner) as number]));
  }
  const update = (): void => {
    for (const [bullet, enemy] of hits.splice(0)) {
      // An earlier bullet may have killed it, and sent it far off.
      const isThere = enemies[enemy].pos.distance(bullets[bullet].pos) < 4 * ENEMY.radius;
      if (isThere) referee.hit(bullet, enemy, place, retire);
    }
    const hero = referee.begin();
    for (const enemy of enemies) {
      const { x, y } = enemy.pos;
      const pace = referee.nearest.see(hero, x, y);
      enemy.vel.setTo((hero.x - x) * pace, (hero.y - y) * pace);
      if (!enemy.isOffscreen) enemy.z = y;
    }
    for (const bullet of bullets) if (bullet.scene) bullet.z = bullet.pos.y;
    referee.fire(launch, retire);
    heroActor.pos.setTo(hero.x, hero.y);
    heroActor.z = hero.y;
    engine.currentScene.camera.pos = heroActor.pos.clone();
  };
  const physics = {
    solver: SolverStrategy.Arcade,
    spatialPartition: SpatialPartitionStrategy.SparseHashGrid,
    sparseHashGrid: { size: 30 },
  };
  const [engine, { canvas, frame }] = await start({}, update, physics);
  for (const actor of [heroActor, ...enemies]) engine.add(actor);
  return {
    canvas,
    frame,
    reset: () => referee.reset(place, retire),
    outcome: () => referee.outcome(enemies.map(({ pos }) => pos)),
  };
};
