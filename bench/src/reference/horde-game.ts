// The whole game's rules in Skitter: plain systems and public calls, as the manual teaches.
import {
  createSimulation,
  defineComponent,
  defineGame,
  forEachContact,
  type Game,
  Kind,
  movement,
  Position,
  Radius,
  separating,
  spatialIndex,
  Velocity,
  type World,
} from '@skitter/engine';
import {
  BULLET,
  createHorde,
  ENEMY,
  type Horde,
  heroAt,
  isVolleyDue,
  MAX_BULLETS,
  type Place,
  replacementAt,
  volleyAt,
} from './horde.ts';
import { HEIGHT, WIDTH } from './scene.ts';

export const Hero = defineComponent('Hero');
export const Enemy = defineComponent('Enemy', { health: 'u8' });
const Bullet = defineComponent('Bullet', { endTick: 'u32' });

function spawnEnemy(world: World, { x, y }: Place): void {
  world.spawn(Position({ x, y }), Velocity(), Radius({ value: ENEMY.radius }), Kind(), Enemy({ health: ENEMY.health }));
}

function walk(world: World): void {
  world.set(world.query(Hero)[0], Position(heroAt(world.state.startTick + world.tick)));
}

function chase(world: World): void {
  const { x, y } = world.columns(Position);
  const { x: vx, y: vy } = world.columns(Velocity);
  const hero = world.get(world.query(Hero)[0], Position);
  for (const enemy of world.query(Enemy)) {
    const dx = hero.x - x[enemy];
    const dy = hero.y - y[enemy];
    const pace = ENEMY.speed / (Math.sqrt(dx * dx + dy * dy) || 1);
    vx[enemy] = dx * pace;
    vy[enemy] = dy * pace;
  }
}

function fire(world: World): void {
  if (!isVolleyDue(world.state.startTick + world.tick)) return;
  const hero = world.get(world.query(Hero)[0], Position);
  const target = spatialIndex(world, Enemy).nearest(hero);
  const endTick = world.tick + BULLET.lifeTicks;
  for (const velocity of volleyAt(hero, world.get(target, Position))) {
    world.spawn(
      Position(hero),
      Velocity(velocity),
      Radius({ value: BULLET.radius }),
      Kind({ value: 1 }),
      Bullet({ endTick }),
    );
  }
}

function hit(world: World): void {
  const { health } = world.columns(Enemy);
  forEachContact(world, Bullet, Enemy, (bullet, enemy) => {
    world.despawn(bullet);
    if (--health[enemy] > 0) return;
    world.despawn(enemy);
    spawnEnemy(world, replacementAt(world.state.count, ++world.state.kills));
  });
}

function expire(world: World): void {
  const { endTick } = world.columns(Bullet);
  for (const bullet of world.query(Bullet)) if (world.due(endTick[bullet])) world.despawn(bullet);
}

export const defineHordeGame = ({ tick, enemies }: Horde): Game =>
  defineGame({
    id: 'horde',
    size: { width: WIDTH, height: HEIGHT },
    capacity: enemies.length + MAX_BULLETS + 1,
    components: [Position, Velocity, Radius, Kind, Hero, Enemy, Bullet],
    state: () => ({ startTick: tick, count: enemies.length, kills: 0 }),
    setup(world: World) {
      world.spawn(Position(heroAt(tick)), Kind({ value: 1 }), Hero());
      for (const place of enemies) spawnEnemy(world, place);
    },
    systems: [walk, chase, fire, movement, separating({ only: [Enemy] }), hit, expire],
  });

const played = new Map<string, Horde>();

/** The horde after the game has been played for some ticks. */
export function hordeAt(count: number, tick: number): Horde {
  const key = `${count} ${tick}`;
  if (!played.has(key)) {
    const { world, step } = createSimulation(defineHordeGame(createHorde(count)));
    while (world.tick < tick) step();
    played.set(key, { tick, enemies: world.query(Enemy).map((enemy) => world.get(enemy, Position)) });
  }
  return played.get(key) as Horde;
}
