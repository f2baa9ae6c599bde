// Lander: Set the ship down on the green pad, slowly and upright, before the fuel runs out.
const { clamp, cos, defineGame, during, Gravity, gravity, hypot, Kind, lerp, movement, noise } = Skitter;
const { effect, Position, Rotation, sin, steering, Velocity } = Skitter;
const { glow, guardResult, label, mount, paint, particles, sound, sprites, stage, svg, touchControls } = Skitter;

const palette = { night: 0x1b1f33, slate: 0x39406b, green: 0x5fd068, gold: 0xffc53d };
const SAFE_SPEED = 50;
const shipOf = (world) => world.query(Velocity)[0];
const speedOf = (world) => hypot(world.get(shipOf(world), Velocity).x, world.get(shipOf(world), Velocity).y);

// Each run has a seed of its own, and so new hills. They level out at the pad.
function groundY({ seed, state }, x) {
  const hill = 470 - 220 * noise(x / 110, 0, seed);
  return lerp(430, hill, clamp((Math.abs(x - state.padX) - 55) / 80, 0, 1));
}

function setup(world) {
  world.state.padX = world.random.int(380, 600);
  world.spawn(Position({ x: 120, y: 110 }), Velocity({ x: 40 }), Rotation(), Gravity({ acceleration: 40 }), Kind());
}

function fly(world) {
  const ship = shipOf(world);
  const radians = clamp(world.get(ship, Rotation).radians + 0.03 * steering(world, 'left', 'right'), -1.5, 1.5);
  world.set(ship, Rotation({ radians }));
  if (!world.input.held.includes('thrust') || world.state.fuel === 0) return;
  const velocity = world.get(ship, Velocity);
  world.set(ship, Velocity({ x: velocity.x + sin(radians) * 1.8, y: velocity.y - cos(radians) * 1.8 }));
  world.state.fuel--;
  const { x, y } = world.get(ship, Position);
  world.emit('flame', { x: x - sin(radians) * 14, y: y + cos(radians) * 14, radians: radians + Math.PI / 2 });
  if (world.tick % 6 === 0) world.play('engine');
}

function touchDown(world) {
  const { x, y } = world.get(shipOf(world), Position);
  if (y + 18 < groundY(world, x) && x > -40 && x < 840) return;
  const isUpright = Math.abs(world.get(shipOf(world), Rotation).radians) < 0.25;
  const isSafe = isUpright && speedOf(world) < SAFE_SPEED && Math.abs(x - world.state.padX) < 50;
  if (!isSafe) world.emit('crashed', { x, y });
  world.play(isSafe ? 'fanfare' : 'crash');
  world.enter(isSafe ? 'won' : 'lost');
}

const game = defineGame({
  id: 'lander',
  size: { width: 800, height: 480 },
  components: [Position, Velocity, Rotation, Gravity, Kind],
  modes: ['ready', 'playing', 'lost', 'won'],
  actions: ['left', 'right', 'thrust'],
  events: { flame: { x: 0, y: 0, radians: 0 }, crashed: { x: 0, y: 0 } },
  sounds: ['engine', 'crash', 'fanfare'],
  state: () => ({ fuel: 600, padX: 0 }),
  setup,
  systems: [
    during(['lost', 'won'], (world) => world.input.pressed.includes('thrust') && world.restart()),
    during('ready', (world) => world.input.pressed.length > 0 && world.enter('playing')),
    during('playing', [fly, gravity, movement, touchDown]),
  ],
});

const SHIP = `<path d="M10 22L2 36M26 22l8 14" stroke="#5aa9ff" stroke-width="3"/>
  <path d="M5 27V14a13 13 0 0 1 26 0v13z" fill="#f4f1e8"/><circle cx="18" cy="14" r="5" fill="#5aa9ff"/>`;
const moon = paint({}, (brush, { world }) => {
  const skyline = Array.from({ length: 81 }, (_, step) => ({ x: step * 10, y: groundY(world, step * 10) }));
  brush.polygon([...skyline, { x: 800, y: 480 }, { x: 0, y: 480 }], { color: palette.slate });
  brush.rect(world.state.padX, 434, 110, 8, { color: palette.green });
});
const fire = particles(
  { spark: glow({ radius: 8 }) },
  {
    flame: ({ x, y, radians }) => ({ art: 'spark', x, y, radians, count: 2, seconds: 0.4, color: palette.gold }),
    crashed: ({ x, y }) => ({ art: 'spark', x, y, count: 80, seconds: 1.2, color: palette.gold }),
  },
);
const MESSAGES = {
  ready: `Left and right tilt, and up thrusts.\nLand upright, at a speed under ${SAFE_SPEED}.`,
  playing: '',
  lost: 'Lost!\nThrust to try again.',
  won: 'A fine landing!\nThrust to fly again.',
};

mount(game, {
  bindings: { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'], thrust: ['ArrowUp', 'KeyW', 'Space'] },
  views: [
    stage([moon, fire, sprites([svg(36, 36, SHIP)])], { background: palette.night }),
    label((world) => `Fuel ${world.state.fuel} · Speed ${Math.floor(speedOf(world))}`),
    label(({ state }) => MESSAGES[state.mode], { at: 'middle', announce: true }),
    touchControls({ stick: { actions: { left: 'left', right: 'right' } }, buttons: { thrust: 'Thrust' } }),
    guardResult({ when: ({ state }) => state.mode === 'lost' || state.mode === 'won' }),
    sound({
      engine: effect({ wave: 'noise', hz: 160, sustain: 1, volume: 0.2 }),
      crash: effect({ wave: 'noise', hz: [900, 60], seconds: 0.8 }),
      fanfare: effect({ notes: 'C5 E5 G5 C6', stepSeconds: 0.12 }),
    }),
  ],
});
