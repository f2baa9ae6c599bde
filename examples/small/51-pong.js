// Pong for two: Two players share a keyboard or a touch screen, and the first to five wins.
const { approach, Box, bouncing, clamp, cos, defineComponent, defineGame, during, forEachContact } = Skitter;
const { Kind, movement, Position, Radius, sin, steering, Velocity } = Skitter;
const { bodies, effect, label, localPlayers, mount, paint, sound, stage } = Skitter;

const palette = { night: 0x1b1f33, slate: 0x39406b, cream: 0xf4f1e8, coral: 0xff6b5e, blue: 0x5aa9ff };
const Ball = defineComponent('Ball');
const Paddle = defineComponent('Paddle', { player: 'u8', goalY: 'f32' });

// Keys move a paddle's goal, and a tap on that player's half of the field sets it.
function steer(world) {
  for (const paddle of world.query(Paddle)) {
    const { player, goalY } = world.get(paddle, Paddle);
    const tap = world.inputs.flatMap((input) => input.clicks).find(({ x }) => (x < 400 ? 0 : 1) === player);
    const wantedY = clamp(tap?.y ?? goalY + 8 * steering(world, 'up', 'down', { player }), 48, 432);
    world.set(paddle, Paddle({ goalY: wantedY }), Position({ y: approach(world.get(paddle, Position).y, wantedY, 8) }));
  }
}

function launch(world, ball, direction, radians) {
  const speed = 360 + world.state.rally * 30;
  world.set(ball, Velocity({ x: direction * cos(radians) * speed, y: sin(radians) * speed }));
  world.play('hit', { pitch: 1 + Math.min(world.state.rally, 20) / 20 });
}

function serve(world) {
  if (world.count(Ball) > 0 || !world.due(world.state.serveTick)) return;
  const ball = world.spawn(Ball(), Position({ x: 400, y: 240 }), Velocity(), Radius({ value: 10 }), Kind({ value: 2 }));
  world.state.rally = 0;
  launch(world, ball, world.random.pick([-1, 1]), world.random.range(-0.5, 0.5));
}

// The nearer to a paddle's end the ball lands, the more steeply it leaves.
function hitBack(world) {
  const { x, y } = world.columns(Position);
  forEachContact(world, Ball, Paddle, (ball, paddle) => {
    const direction = x[paddle] < 400 ? 1 : -1;
    if (Math.sign(world.get(ball, Velocity).x) === direction) return;
    world.state.rally++;
    world.set(ball, Position({ x: x[paddle] + direction * 18 }));
    launch(world, ball, direction, (y[ball] - y[paddle]) / 64);
  });
}

function score(world) {
  for (const ball of world.query(Ball)) {
    const { x } = world.get(ball, Position);
    if (x > -10 && x < 810) continue;
    world.despawn(ball);
    world.play('point');
    world.state.serveTick = world.after(1);
    if (++world.state.scores[x < 0 ? 1 : 0] === 5) world.enter('over');
  }
}

function startMatch(world) {
  const isAsked = world.inputs.some((input) => input.pressed.includes('start') || input.clicks.length > 0);
  if (isAsked && world.secondsInMode > 0.5) world.restart({ mode: 'playing' });
}

const walls = bouncing({ sides: ['top', 'bottom'] });
const game = defineGame({
  id: 'pong',
  size: { width: 800, height: 480 },
  players: { min: 2, max: 2 },
  components: [Position, Velocity, Radius, Box, Kind, Ball, Paddle],
  modes: ['ready', 'playing', 'over'],
  actions: ['up', 'down', 'start'],
  sounds: ['hit', 'point'],
  state: () => ({ scores: [0, 0], rally: 0, serveTick: 0 }),
  onJoin(world, player) {
    const place = Position({ x: player === 0 ? 40 : 760, y: 240 });
    world.spawn(Paddle({ player, goalY: 240 }), place, Box({ width: 16, height: 96 }), Kind({ value: player }));
  },
  systems: [steer, during('playing', [serve, movement, hitBack, walls, score]), during(['ready', 'over'], startMatch)],
});

const court = paint({}, (brush, { world }) => {
  for (let y = 20; y < 480; y += 40) brush.rect(400, y, 4, 20, { color: palette.slate });
  brush.text(world.state.scores[0], 320, 70, { size: 80, color: palette.coral });
  brush.text(world.state.scores[1], 480, 70, { size: 80, color: palette.blue });
});
const MESSAGES = { ready: 'Red: W and S. Blue: the arrows.\nOr tap your side. Space starts.', playing: '' };
const result = ({ scores }) => `${scores[0] === 5 ? 'Red' : 'Blue'} wins!\nPress Space or tap to play again.`;

mount(game, {
  bindings: localPlayers({
    keys: [
      { up: ['KeyW'], down: ['KeyS'] },
      { up: ['ArrowUp'], down: ['ArrowDown'] },
    ],
    shared: { start: ['Space'] },
  }),
  views: [
    stage([court, bodies({ colors: [palette.coral, palette.blue, palette.cream] })], { background: palette.night }),
    label(({ state }) => MESSAGES[state.mode] ?? result(state), { at: 'middle', announce: true }),
    sound({ hit: effect({ hz: 330, seconds: 0.08 }), point: effect({ notes: 'G4 C5 E5' }) }),
  ],
});
