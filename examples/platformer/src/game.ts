import {
  audio,
  Box,
  defineComponent,
  defineGame,
  during,
  forEachContact,
  Gravity,
  gravity,
  Kind,
  Layer,
  Position,
  Scale,
  steering,
  type Terrain,
  Touching,
  type TypesOf,
  tileMovement,
  Velocity,
  type World,
} from '@skitter/engine';
import type { TiledMap } from '@skitter/engine/tiled';

/** The values of `Kind`. The hero has one for each pose. */
export const Pose = { stand: 0, run: 1, jump: 2, acorn: 3, burr: 4, flag: 5 };
export const Hero = defineComponent('Hero');
const Acorn = defineComponent('Acorn');
export const Burr = defineComponent('Burr');
const Flag = defineComponent('Flag');

/** Pixels per second. */
const RUN_SPEED = 290;
const JUMP_SPEED = 740;
const BURR_SPEED = 70;
/** A jump still counts this long after leaving a ledge, or before landing. */
const GRACE_SECONDS = 0.1;

const declaration = defineGame({
  id: 'acorn-run',
  size: { width: 960, height: 576 },
  components: [Position, Velocity, Box, Gravity, Touching, Kind, Layer, Scale, Hero, Acorn, Burr, Flag],
  modes: ['playing', 'won'],
  actions: ['left', 'right', 'jump'],
  state: () => ({ acorns: 0, start: { x: 0, y: 0 }, footingUntilTick: 0, jumpUntilTick: 0 }),
  events: { jumped: {}, picked: { x: 0, y: 0 }, stomped: { x: 0, y: 0 }, hurt: {}, won: { x: 0, y: 0 } },
  sounds: ['jump', 'pick', 'stomp', 'hurt', 'win'],
});
export type Platformer = TypesOf<typeof declaration>;

/** What each class of object in the map becomes. */
const body = [Velocity(), Gravity(), Touching(), Scale()];
const CAST = new Map([
  ['hero', [Hero(), Kind({ value: Pose.stand }), Layer({ value: 1 }), ...body]],
  ['burr', [Burr(), Kind({ value: Pose.burr }), ...body]],
  ['acorn', [Acorn(), Kind({ value: Pose.acorn })]],
  ['flag', [Flag(), Kind({ value: Pose.flag })]],
]);

function spawnCast(world: World<Platformer>, map: TiledMap): void {
  for (const { id, kind, x, y, width, height } of map.objects) {
    const parts = CAST.get(kind);
    if (!parts) throw new Error(`Object ${id} of the map has the class "${kind}". Use ${[...CAST.keys()].join(', ')}.`);
    world.spawn(Position({ x: x + width / 2, y: y + height / 2 }), Box({ width, height }), ...parts);
  }
  const heroes = world.query(Hero);
  if (heroes.length !== 1) throw new Error(`The map needs one object of the class "hero", not ${heroes.length}.`);
  world.state.start = world.get(heroes[0], Position);
}

/** Every tile of the layer "ground" is solid. There are walls at the sides, but the sky and the pits are open. */
function terrainIn(map: TiledMap): Terrain {
  const ground = map.tileLayers.find(({ name }) => name === 'ground');
  if (!ground || map.infinite) throw new Error('The map needs a fixed size, and a tile layer named "ground".');
  const { tiles, columns } = ground;
  return {
    tileSize: map.tileWidth,
    isSolid: (column, row) => column < 0 || column >= columns || tiles[row * columns + column] > 0,
  };
}

function control(world: World<Platformer>): void {
  const { input, state } = world;
  const [hero] = world.query(Hero);
  const { x: vx, y: vy } = world.columns(Velocity);
  const way = state.mode === 'won' ? 0 : steering(world, 'left', 'right');
  const isStanding = world.get(hero, Touching).bottom;
  vx[hero] += (way * RUN_SPEED - vx[hero]) * 0.3;
  if (isStanding) state.footingUntilTick = world.after(GRACE_SECONDS);
  if (input.pressed.includes('jump')) state.jumpUntilTick = world.after(GRACE_SECONDS);
  if (!world.due(state.footingUntilTick) && !world.due(state.jumpUntilTick)) {
    vy[hero] = -JUMP_SPEED;
    state.footingUntilTick = state.jumpUntilTick = 0;
    world.emit('jumped');
  }
  // Letting go cuts a jump short.
  if (input.released.includes('jump') && vy[hero] < 0) vy[hero] /= 2;
  if (way) world.columns(Scale).x[hero] = way;
  world.columns(Kind).value[hero] = isStanding ? (way ? Pose.run : Pose.stand) : Pose.jump;
}

/** Burrs walk the way they face, and turn at walls and ledges. */
function patrol(world: World<Platformer>, { tileSize, isSolid }: Terrain): void {
  const { x: facing } = world.columns(Scale);
  for (const burr of world.query(Burr)) {
    const { x, y } = world.get(burr, Position);
    const [column, row] = [Math.floor((x + facing[burr] * 18) / tileSize), Math.floor(y / tileSize)];
    if (isSolid(column, row) || !isSolid(column, row + 1)) facing[burr] *= -1;
    world.columns(Velocity).x[burr] = facing[burr] * BURR_SPEED;
  }
}

function meet(world: World<Platformer>, bottom: number): void {
  const [hero] = world.query(Hero);
  let isHurt = world.get(hero, Position).y > bottom + 100;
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
    world.columns(Velocity).y[hero] = -JUMP_SPEED * 0.7;
  });
  forEachContact(world, Hero, Flag, (_hero, flag) => {
    world.emit('won', world.get(flag, Position));
    world.enter('won');
  });
  if (!isHurt) return;
  world.add(hero, Position(world.state.start), Velocity());
  world.emit('hurt');
}

/** The game for a map. The map never changes, so it is part of the rules: raise `version` when you edit it. */
export function definePlatformer(map: TiledMap) {
  const terrain = terrainIn(map);
  return defineGame({
    ...declaration,
    setup: (world) => spawnCast(world, map),
    systems: [
      control,
      (world) => patrol(world, terrain),
      gravity,
      tileMovement(() => terrain),
      during('playing', (world) => meet(world, map.rows * map.tileHeight)),
      audio({ cues: { jumped: 'jump', picked: 'pick', stomped: 'stomp', hurt: 'hurt', won: 'win' } }),
    ],
  });
}
