import {
  audio,
  Box,
  bouncing,
  clamp,
  cos,
  defineComponent,
  defineGame,
  during,
  forEachContact,
  Kind,
  movement,
  Position,
  Radius,
  rebound,
  sin,
  steering,
  Tint,
  type TypesOf,
  Velocity,
  type World,
} from '@skitter/engine';

export const Piece = { paddle: 0, ball: 1, brick: 2 };
export const Paddle = defineComponent('Paddle');
export const Ball = defineComponent('Ball');
export const Brick = defineComponent('Brick');
const ROW_COLORS = [0xf7786b, 0xffc53d, 0x8cc863, 0x6cc5dd, 0xab8be0];

const declaration = defineGame({
  id: 'breakout',
  size: { width: 720, height: 720 },
  components: [Position, Velocity, Radius, Box, Kind, Tint, Paddle, Ball, Brick],
  modes: ['serving', 'playing', 'over'],
  actions: ['left', 'right', 'serve'],
  state: () => ({ score: 0, lives: 3, streak: 0, pointerX: 0 }),
  events: { ballHit: {}, brickBroken: { x: 0, y: 0, points: 0 }, ballLost: {} },
  sounds: ['bop', 'pop', 'drop', 'theme'],
});
export type Breakout = TypesOf<typeof declaration>;

function setup(world: World<Breakout>): void {
  world.spawn(Paddle(), Position({ x: 360, y: 660 }), Box({ width: 128, height: 28 }), Kind({ value: Piece.paddle }));
  world.spawn(Ball(), Position({ x: 360, y: 630 }), Velocity(), Radius({ value: 14 }), Kind({ value: Piece.ball }));
}

/** A new wall waits until the ball is back at the paddle. */
function buildWall(world: World<Breakout>): void {
  if (world.count(Brick) > 0 || world.state.streak > 0) return;
  for (const [row, color] of ROW_COLORS.entries()) {
    for (let x = 72 + (row % 2) * 36; x <= 648; x += 72) {
      const place = Position({ x, y: 112 + row * 36 });
      world.spawn(Brick(), place, Box({ width: 72, height: 36 }), Kind({ value: Piece.brick }), Tint({ color }));
    }
  }
}

/** The paddle follows the keys, and the pointer whenever that moves. */
function steer(world: World<Breakout>): void {
  const { pointer } = world.input;
  const [paddle] = world.query(Paddle);
  const { x } = world.columns(Position);
  if (pointer && pointer.x !== world.state.pointerX) x[paddle] = world.state.pointerX = pointer.x;
  x[paddle] = clamp(x[paddle] + steering(world, 'left', 'right') * 12, 64, 656);
}

/** The ball rides on the paddle until it is served. */
function carryBall(world: World<Breakout>): void {
  const [ball] = world.query(Ball);
  world.teleport(ball, world.get(world.query(Paddle)[0], Position).x, 630);
  world.set(ball, Velocity({ x: 0, y: 0 }));
}

/** After the last ball, a serve begins a new game. */
function serve(world: World<Breakout>): void {
  if (!world.input.pressed.includes('serve')) return;
  if (world.state.mode === 'over') world.restart({ mode: 'playing' });
  else world.enter('playing');
}

/** Sends the ball off at an angle from straight up. The better you do, the faster it flies. */
function launch(world: World<Breakout>, radians: number): void {
  const speed = Math.min(480 + world.state.score * 2, 900);
  world.set(world.query(Ball)[0], Velocity({ x: sin(radians) * speed, y: -cos(radians) * speed }));
  world.state.streak = 0;
  world.emit('ballHit');
}

/** The paddle's ends send the ball sideways, and each brick is worth a point more than the last until it returns. */
function collide(world: World<Breakout>): void {
  const { x, y } = world.columns(Position);
  forEachContact(world, Ball, Paddle, (ball, paddle) => {
    if (world.get(ball, Velocity).y > 0) launch(world, clamp((x[ball] - x[paddle]) / 64, -1, 1));
  });
  forEachContact(world, Ball, Brick, (_ball, brick, contact) => {
    rebound(world, contact);
    world.despawn(brick);
    world.state.score += ++world.state.streak;
    world.emit('brickBroken', { x: x[brick], y: y[brick], points: world.state.streak });
  });
}

function loseBall(world: World<Breakout>): void {
  if (world.get(world.query(Ball)[0], Position).y < 740) return;
  world.emit('ballLost');
  world.enter(--world.state.lives > 0 ? 'serving' : 'over');
}

export const breakout = defineGame({
  ...declaration,
  setup,
  onEnter: { playing: (world) => launch(world, world.random.range(-0.5, 0.5)) },
  systems: [
    steer,
    during(['serving', 'over'], [carryBall, serve]),
    movement,
    bouncing({ sides: ['left', 'right', 'top'] }),
    collide,
    during('playing', loseBall),
    buildWall,
    audio({ cues: { ballHit: 'bop', brickBroken: 'pop', ballLost: 'drop' }, music: { playing: 'theme' } }),
  ],
});
