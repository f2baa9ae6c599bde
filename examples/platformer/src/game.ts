import {
  audio,
  Box,
  Crushed,
  castRay,
  controlJump,
  DropThrough,
  defineComponent,
  defineGame,
  during,
  forEachContact,
  Gravity,
  gravity,
  Jump,
  Kind,
  Layer,
  Position,
  Scale,
  Solid,
  steering,
  type Terrain,
  Touching,
  Tween,
  Tweening,
  type TypesOf,
  tileMovement,
  tween,
  tweens,
  Velocity,
  type World,
} from '@skitter/engine';
import { mapTerrain, type TiledMap } from '@skitter/engine/tiled';

/** The values of `Kind`. The hero has one for each pose. */
export const Pose = { stand: 0, run: 1, jump: 2, acorn: 3, burr: 4, flag: 5, lift: 6, boulder: 7 };
export const Hero = defineComponent('Hero');
const Acorn = defineComponent('Acorn');
export const Burr = defineComponent('Burr');
const Flag = defineComponent('Flag');

/** Pixels per second. */
const RUN_SPEED = 290;
const JUMP_SPEED = 740;
const BURR_SPEED = 70;

const PHYSICS = [Position, Velocity, Box, Gravity, Touching, Jump, Solid, DropThrough, Crushed];
const declaration = defineGame({
  id: 'acorn-run',
  version: 2,
  size: { width: 960, height: 576 },
  components: [...PHYSICS, Kind, Layer, Scale, Hero, Acorn, Burr, Flag, Tween, Tweening],
  modes: ['playing', 'cleared', 'won'],
  actions: ['left', 'right', 'down', 'jump'],
  state: () => ({ level: 0, acorns: 0, start: { x: 0, y: 0 } }),
  events: { jumped: {}, picked: { x: 0, y: 0 }, stomped: { x: 0, y: 0 }, hurt: {}, cleared: { x: 0, y: 0 } },
  sounds: ['jump', 'pick', 'stomp', 'hurt', 'win'],
});
export type Platformer = TypesOf<typeof declaration>;

/** What each class of object in a map becomes. */
const body = [Velocity(), Gravity(), Touching(), Scale()];
const CAST = new Map([
  ['hero', [Hero(), Kind({ value: Pose.stand }), Layer({ value: 1 }), Jump({ speed: JUMP_SPEED }), ...body]],
  ['burr', [Burr(), Kind({ value: Pose.burr }), ...body]],
  ['acorn', [Acorn(), Kind({ value: Pose.acorn })]],
  ['flag', [Flag(), Kind({ value: Pose.flag })]],
  ['lift', [Solid({ oneWay: 1 }), Kind({ value: Pose.lift })]],
  ['boulder', [Solid(), Kind({ value: Pose.boulder })]],
]);

function loadLevel(world: World<Platformer>, map: TiledMap): void {
  for (const entity of world.query(Position)) world.despawn(entity);
  const cast = map.objectLayers.find(({ name }) => name === 'cast')?.objects ?? [];
  for (const { id, kind, x, y, width, height, properties } of cast) {
    const parts = CAST.get(kind);
    if (!parts) throw new Error(`Object ${id} of the map has the class "${kind}". Use ${[...CAST.keys()].join(', ')}.`);
    const place = { x: x + width / 2, y: y + height / 2 };
    const entity = world.spawn(Position(place), Box({ width, height }), ...parts);
    // A lift or boulder with these properties swings there and back. `tileMovement` makes it carry and push.
    const { dx = 0, dy = 0, seconds = 0 } = properties as Record<string, number>;
    const farEnd = Position({ x: place.x + dx, y: place.y + dy });
    if (seconds) tween(world, entity, farEnd, { seconds, easing: 'inOutSine', yoyo: true, repeat: Infinity });
    if (kind === 'hero') world.state.start = place;
  }
  if (world.count(Hero) !== 1) throw new Error('A map needs one object of the class "hero", on the layer "cast".');
}

function control(world: World<Platformer>): void {
  const [hero] = world.query(Hero);
  const way = world.state.mode === 'playing' ? steering(world, 'left', 'right') : 0;
  const { x: speed } = world.get(hero, Velocity);
  world.set(hero, Velocity({ x: speed + (way * RUN_SPEED - speed) * 0.3 }));
  if (controlJump(world, hero, 'jump')) world.emit('jumped');
  if (world.input.pressed.includes('down')) world.add(hero, DropThrough());
  if (way) world.set(hero, Scale({ x: way }));
  world.set(hero, Kind({ value: world.get(hero, Touching).bottom ? (way ? Pose.run : Pose.stand) : Pose.jump }));
}

/** Burrs walk the way they face, and turn at walls and ledges. */
function patrol(world: World<Platformer>, terrain: Terrain): void {
  const { x: facing } = world.columns(Scale);
  for (const burr of world.query(Burr)) {
    const { x, y } = world.get(burr, Position);
    const { left, right, bottom } = world.get(burr, Touching);
    const ahead = x + facing[burr] * 18;
    const isAtLedge = bottom && !castRay(terrain, { x: ahead, y }, { x: ahead, y: y + 56 });
    if (left || right || isAtLedge) facing[burr] *= -1;
    world.set(burr, Velocity({ x: facing[burr] * BURR_SPEED }));
  }
}

function meet(world: World<Platformer>, map: TiledMap): void {
  const [hero] = world.query(Hero);
  let isHurt = world.has(hero, Crushed) || world.get(hero, Position).y > map.rows * map.tileHeight + 100;
  forEachContact(world, Hero, Acorn, (_hero, acorn) => {
    world.emit('picked', world.get(acorn, Position));
    world.despawn(acorn);
    world.state.acorns++;
  });
  forEachContact(world, Hero, Burr, (_hero, burr, { normalY }) => {
    isHurt ||= normalY >= 0;
    if (isHurt) return;
    world.emit('stomped', world.get(burr, Position));
    world.despawn(burr);
    world.set(hero, Velocity({ y: -JUMP_SPEED * 0.7 }));
  });
  forEachContact(world, Hero, Flag, (_hero, flag) => {
    world.emit('cleared', world.get(flag, Position));
    world.enter('cleared');
  });
  if (!isHurt) return;
  world.add(hero, Position(world.state.start), Velocity());
  world.emit('hurt');
}

function moveOn(world: World<Platformer>, levelCount: number): void {
  if (world.secondsInMode < 1.5) return;
  const isLast = world.state.level === levelCount - 1;
  if (!isLast) world.state.level++;
  world.enter(isLast ? 'won' : 'playing');
}

/** The game for some maps. They never change, so they are part of the rules: raise `version` when you edit one. */
export function definePlatformer(maps: readonly TiledMap[]) {
  const terrains = maps.map((map) => mapTerrain(map));
  return defineGame({
    ...declaration,
    onEnter: { playing: (world) => loadLevel(world, maps[world.state.level]) },
    systems: [
      control,
      (world) => patrol(world, terrains[world.state.level]),
      tweens,
      gravity,
      tileMovement(({ state }) => terrains[state.level]),
      during('playing', (world) => meet(world, maps[world.state.level])),
      during('cleared', (world) => moveOn(world, maps.length)),
      during('won', (world) => world.input.pressed.includes('jump') && world.restart()),
      audio({ cues: { jumped: 'jump', picked: 'pick', stomped: 'stomp', hurt: 'hurt', cleared: 'win' } }),
    ],
  });
}
