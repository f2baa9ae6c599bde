import {
  Animation,
  bounce,
  bound,
  defineGame,
  type Entity,
  type Game,
  Kind,
  Layer,
  movement,
  Position,
  Radius,
  Rotation,
  Scale,
  type System,
  Tint,
  Velocity,
  type World,
} from '@skitter/engine';
import { angleOf, FRAME_TICKS, FRAMES, mapTints, phaseOf, scaleOf } from './looks.ts';
import { createStarts, forEachBirth, HEIGHT, LAYERS, populate, RADIUS, type Scene, WIDTH } from './scene.ts';

const pulse = bound('pulse', (world) => {
  const { radians } = world.columns(Rotation);
  const { x: scaleX, y: scaleY } = world.columns(Scale);
  const { rgba } = world.columns(Tint);
  const tints = Uint32Array.from(mapTints((red, green, blue) => (red << 24) | (green << 16) | (blue << 8) | 255));
  return () => {
    const { tick } = world;
    const critters = world.query(Rotation, Scale, Tint);
    for (let slot = 0; slot < critters.length; slot++) {
      const critter = critters[slot];
      const phase = phaseOf(slot, tick);
      radians[critter] = angleOf(phase);
      scaleX[critter] = scaleY[critter] = scaleOf(phase);
      rgba[critter] = tints[phase];
    }
  };
});

/** A scene as an ordinary Skitter game, with the way to find each slot's entity in one of its worlds. */
export function defineSceneGame(
  scene: Scene,
  rules: readonly System[] = [movement, bounce],
): { game: Game; entitiesOf(world: World): Entity[] } {
  const { count, looks, layers, churn } = scene;
  const { x, y, vx, vy, kind } = createStarts(count);
  const slots = new WeakMap<World, Entity[]>();
  const entitiesOf = (world: World): Entity[] => slots.get(world) as Entity[];

  const spawn = (world: World, start: number): Entity => {
    const critter = world.spawn(
      Position({ x: x[start], y: y[start] }),
      Velocity({ x: vx[start], y: vy[start] }),
      Radius({ value: RADIUS }),
      Kind({ value: kind[start] }),
    );
    if (layers) world.add(critter, Layer({ value: Math.floor((start * LAYERS) / count) }));
    if (looks)
      world.add(critter, Rotation(), Scale(), Tint(), Animation({ startTick: (start % FRAMES) * FRAME_TICKS }));
    return critter;
  };

  const replace: System = (world) => {
    const entities = entitiesOf(world);
    forEachBirth(scene, world.tick, (slot, start) => {
      world.despawn(entities[slot]);
      entities[slot] = spawn(world, start);
    });
  };

  const game = defineGame({
    id: 'bench',
    size: { width: WIDTH, height: HEIGHT },
    capacity: Math.ceil(count * (scene.holes ? 3 : 1 + (churn ?? 0))),
    components: [
      ...[Position, Velocity, Radius, Kind],
      ...(layers ? [Layer] : []),
      ...(looks ? [Rotation, Scale, Tint, Animation] : []),
    ],
    setup: (world) =>
      void slots.set(
        world,
        populate(scene, (slot) => spawn(world, slot), world.despawn),
      ),
    systems: [...(churn ? [replace] : []), ...rules, ...(looks ? [pulse] : [])],
  });
  return { game, entitiesOf };
}
