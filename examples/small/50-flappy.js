// Flappy: Tap to keep the bird in the air, and slip through as many gaps as you can.
const { Box, clamp, defineComponent, defineGame, during, forEachContact, Gravity, gravity, Kind } = Skitter;
const { Lifetime, lifetimes, movement, Position, Radius, Rotation, Velocity } = Skitter;
const { effect, guardResult, label, mount, rect, sound, sprites, stage, svg, withShake } = Skitter;

const palette = { night: 0x1b1f33, green: 0x5fd068 };
const GAP = 160;
const Look = { bird: 0, pipe: 1 };
const Bird = defineComponent('Bird');
const Pipe = defineComponent('Pipe');
const Gate = defineComponent('Gate');
const tapped = (world) => world.input.pressed.includes('flap');

function setup(world) {
  const body = [Position({ x: 160, y: 180 }), Velocity(), Radius({ value: 16 }), Gravity({ acceleration: 1400 })];
  world.spawn(Bird(), ...body, Rotation(), Kind({ value: Look.bird }));
}

function flap(world) {
  const [bird] = world.query(Bird);
  if (tapped(world)) {
    world.set(bird, Velocity({ y: -420 }));
    world.play('flap');
  }
  world.set(bird, Rotation({ radians: clamp(world.get(bird, Velocity).y / 800, -0.5, 1.2) }));
}

// Between each pair of pipes is a gate that nobody sees. Touching it scores.
function raisePipes(world) {
  if (!world.due(world.state.nextPipeTick)) return;
  world.state.nextPipeTick = world.after(1.5);
  const gapY = world.random.range(140, 340);
  const drifting = [Velocity({ x: -190 }), Lifetime({ untilTick: world.after(5) })];
  const pipe = [Pipe(), Box({ width: 70, height: 400 }), Kind({ value: Look.pipe }), ...drifting];
  for (const side of [-1, 1]) world.spawn(Position({ x: 840, y: gapY + side * (GAP / 2 + 200) }), ...pipe);
  world.spawn(Gate(), Position({ x: 880, y: gapY }), Box({ width: 2, height: GAP }), ...drifting);
}

function crash(world) {
  world.emit('crashed', { score: world.state.score });
  world.play('crash');
  world.enter('over');
}

function collide(world) {
  forEachContact(world, Bird, Gate, (_bird, gate) => {
    world.despawn(gate);
    world.state.score++;
    world.play('point');
  });
  const { y } = world.get(world.query(Bird)[0], Position);
  if (y < 0 || y > 464) crash(world);
  else forEachContact(world, Bird, Pipe, () => crash(world));
}

const game = defineGame({
  id: 'flappy',
  size: { width: 800, height: 480 },
  components: [Position, Velocity, Radius, Box, Rotation, Kind, Gravity, Lifetime, Bird, Pipe, Gate],
  modes: ['ready', 'playing', 'over'],
  actions: ['flap'],
  events: { crashed: { score: 0 } },
  sounds: ['flap', 'point', 'crash'],
  state: () => ({ score: 0, nextPipeTick: 0 }),
  setup,
  systems: [
    during('over', (world) => tapped(world) && world.restart()),
    during('ready', (world) => tapped(world) && world.enter('playing')),
    during('playing', [flap, raisePipes, gravity, movement, lifetimes, collide]),
  ],
});

const BIRD = `<path d="M40 15l12 6-12 6" fill="#ff6b5e"/><circle cx="26" cy="20" r="18" fill="#ffc53d"/>
  <ellipse cx="15" cy="23" rx="11" ry="7" fill="#f4f1e8"/><circle cx="34" cy="14" r="3" fill="#1b1f33"/>`;
const art = {
  [Look.bird]: svg(52, 40, BIRD),
  [Look.pipe]: rect({ width: 70, height: 400, radius: 12, color: palette.green }),
};
const MESSAGES = { ready: 'Click or press Space to flap.', playing: '', over: 'Ouch!\nFlap to try again.' };

mount(game, {
  bindings: { flap: ['Space', 'ArrowUp', 'Mouse0', 'PadA'] },
  views: [
    withShake(stage([sprites(art)], { background: palette.night }), { crashed: () => ({ pixels: 12, seconds: 0.3 }) }),
    label(({ state }) => `Score ${state.score}`),
    label(({ state }) => MESSAGES[state.mode], { at: 'middle', announce: true }),
    guardResult({ when: ({ state }) => state.mode === 'over' }),
    sound({
      flap: effect({ hz: [300, 520], seconds: 0.1 }),
      point: effect({ notes: 'E5 A5' }),
      crash: effect({ wave: 'noise', hz: [900, 80], seconds: 0.5 }),
    }),
  ],
});
