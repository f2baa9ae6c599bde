import {
  atan2,
  audio,
  Box,
  bounce,
  defineComponent,
  defineGame,
  during,
  forEachContact,
  fromAngle,
  Kind,
  Lifetime,
  lifetimes,
  movement,
  Position,
  Radius,
  Rotation,
  rebound,
  separating,
  steering,
  Tint,
  type TypesOf,
  turnTowards,
  Velocity,
  type World,
} from '@skitter/engine';

export const Piece = { tank: 0, shell: 1, wall: 2 };
export const Tank = defineComponent('Tank', { player: 'u8', reloadTick: 'u32' });
export const Shell = defineComponent('Shell', { player: 'u8' });
const Wall = defineComponent('Wall');
export const COLORS = [0xf7786b, 0x6cc5dd];
const WINNING_SCORE = 5;

const declaration = defineGame({
  id: 'tanks',
  size: { width: 960, height: 600 },
  players: { min: 2, max: 2 },
  components: [Position, Velocity, Rotation, Radius, Box, Kind, Tint, Lifetime, Tank, Shell, Wall],
  modes: ['title', 'playing', 'over'],
  actions: ['left', 'right', 'up', 'down', 'fire'],
  state: () => ({ scores: [0, 0], winner: 0 }),
  events: { fired: { x: 0, y: 0 }, destroyed: { x: 0, y: 0, player: 0 } },
  sounds: ['shot', 'boom'],
});
export type Tanks = TypesOf<typeof declaration>;

function buildWalls(world: World<Tanks>): void {
  for (const [column, x] of [240, 480, 720].entries()) {
    for (const y of column === 1 ? [160, 440] : [300]) {
      world.spawn(Wall(), Position({ x, y }), Box({ width: 40, height: 160 }), Kind({ value: Piece.wall }));
    }
  }
}

function spawnTank(world: World<Tanks>, player: number): void {
  const place = Position({ x: player ? 880 : 80, y: world.random.range(140, 520) });
  const look = [Kind({ value: Piece.tank }), Tint({ color: COLORS[player] }), Rotation({ radians: player * Math.PI })];
  world.spawn(Tank({ player }), place, Velocity(), Radius({ value: 24 }), ...look);
}

function removeTank(world: World<Tanks>, player: number): void {
  for (const tank of world.query(Tank)) if (world.get(tank, Tank).player === player) world.despawn(tank);
}

/** A tank turns towards the way that its player holds, and drives where it faces. */
function drive(world: World<Tanks>): void {
  for (const tank of world.query(Tank)) {
    const { player } = world.get(tank, Tank);
    const [x, y] = [steering(world, 'left', 'right', { player }), steering(world, 'up', 'down', { player })];
    const speed = x || y ? 190 : 0;
    const radians = turnTowards(world.get(tank, Rotation).radians, atan2(y, x), speed ? 0.07 : 0);
    world.set(tank, Rotation({ radians }), Velocity(fromAngle(radians, speed)));
  }
}

function fire(world: World<Tanks>): void {
  for (const tank of world.query(Tank)) {
    const { player, reloadTick } = world.get(tank, Tank);
    if (!world.inputs[player].held.includes('fire') || !world.due(reloadTick)) continue;
    const { radians } = world.get(tank, Rotation);
    const place = world.get(tank, Position);
    const flight = [Velocity(fromAngle(radians, 460)), Lifetime({ untilTick: world.after(2) })];
    const look = [Kind({ value: Piece.shell }), Tint({ color: COLORS[player] })];
    world.spawn(Shell({ player }), Position(place), Radius({ value: 7 }), ...flight, ...look);
    world.set(tank, Tank({ reloadTick: world.after(0.5) }));
    world.emit('fired', place);
  }
}

/** Shells bounce off walls, and pass through the tank that fired them. */
function hit(world: World<Tanks>): void {
  forEachContact(world, Shell, Wall, (_shell, _wall, contact) => rebound(world, contact));
  forEachContact(world, Shell, Tank, (shell, tank) => {
    const [shooter, player] = [world.get(shell, Shell).player, world.get(tank, Tank).player];
    if (shooter === player || world.state.mode !== 'playing') return;
    world.emit('destroyed', { ...world.get(tank, Position), player });
    world.despawn(shell);
    world.despawn(tank);
    world.state.winner = shooter;
    if (++world.state.scores[shooter] < WINNING_SCORE) spawnTank(world, player);
    else world.enter('over');
  });
}

function awaitStart(world: World<Tanks>): void {
  if (!world.inputs.some(({ pressed }) => pressed.includes('fire'))) return;
  if (world.state.mode === 'title') world.enter('playing');
  else if (world.secondsInMode > 1.5) world.restart({ mode: 'playing' });
}

export const tanks = defineGame({
  ...declaration,
  setup: buildWalls,
  onJoin: spawnTank,
  onLeave: removeTank,
  systems: [
    during(['title', 'over'], awaitStart),
    drive,
    during('playing', fire),
    movement,
    hit,
    separating({ only: Tank, immovable: Wall }),
    bounce,
    lifetimes,
    audio({ cues: { fired: 'shot', destroyed: 'boom' } }),
  ],
});
