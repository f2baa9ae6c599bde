// Shooter: Shoot down forty raiders before three of them get past you.
const { clamp, defineComponent, defineGame, during, forEachContact, Kind, Lifetime, lifetimes } = Skitter;
const { bouncing, effect, glow, movement, Position, Radius, steering, Velocity } = Skitter;
const { guardResult, label, mount, particles, rect, sound, sprites, stage, svg, touchControls } = Skitter;

const palette = { night: 0x1b1f33, coral: 0xff6b5e, gold: 0xffc53d };
const Look = { ship: 0, shot: 1, raider: 2 };
const [Ship, Shot, Raider] = ['Ship', 'Shot', 'Raider'].map((name) => defineComponent(name));
const start = (world) => world.input.pressed.includes('fire') && world.restart({ mode: 'playing' });

function fly(world) {
  const [ship] = world.query(Ship);
  const x = clamp(world.get(ship, Position).x + 7 * steering(world, 'left', 'right'), 24, 776);
  world.set(ship, Position({ x }));
  if (!world.input.held.includes('fire') || !world.due(world.state.reloadTick)) return;
  world.state.reloadTick = world.after(0.2);
  const flight = [Position({ x, y: 410 }), Velocity({ y: -800 }), Lifetime({ untilTick: world.after(0.55) })];
  world.spawn(Shot(), ...flight, Radius({ value: 6 }), Kind({ value: Look.shot }));
  world.play('shoot');
}

// The better you do, the sooner the next raider comes.
function sendRaiders(world) {
  const { random, state } = world;
  if (!world.due(state.raidTick)) return;
  state.raidTick = world.after(1.2 - state.score / 70);
  const velocity = Velocity({ x: random.range(-120, 120), y: 70 + state.score });
  const place = Position({ x: random.range(40, 760), y: -20 });
  world.spawn(Raider(), place, velocity, Radius({ value: 22 }), Kind({ value: Look.raider }));
}

function explode(world, raider) {
  const { x, y } = world.get(raider, Position);
  world.despawn(raider);
  world.emit('exploded', { x, y });
  world.play('boom', { x, y, pitch: y > 450 ? 0.5 : 1 });
}

function fight(world) {
  const { state } = world;
  forEachContact(world, Shot, Raider, (shot, raider) => {
    world.despawn(shot);
    explode(world, raider);
    state.score++;
  });
  for (const raider of world.query(Raider)) {
    if (world.get(raider, Position).y <= 450) continue;
    explode(world, raider);
    state.lives = Math.max(0, state.lives - 1);
  }
  if (state.lives === 0) world.enter('lost');
  else if (state.score >= 40) world.enter('won');
}

const game = defineGame({
  id: 'shooter',
  size: { width: 800, height: 480 },
  components: [Position, Velocity, Radius, Kind, Lifetime, Ship, Shot, Raider],
  modes: ['ready', 'playing', 'lost', 'won'],
  actions: ['left', 'right', 'fire'],
  events: { exploded: { x: 0, y: 0 } },
  sounds: ['shoot', 'boom'],
  state: () => ({ score: 0, lives: 3, reloadTick: 0, raidTick: 0 }),
  setup: (world) => world.spawn(Ship(), Position({ x: 400, y: 436 }), Kind({ value: Look.ship })),
  systems: [
    during(['ready', 'lost', 'won'], start),
    during('playing', [fly, sendRaiders, movement, bouncing({ sides: ['left', 'right'] }), fight, lifetimes]),
  ],
});

const things = sprites({
  [Look.ship]: svg(48, 48, '<path d="M24 2l8 22 14 20-22-7-22 7 14-20z" fill="#5aa9ff"/>'),
  [Look.shot]: rect({ width: 6, height: 22, radius: 3, color: palette.gold }),
  [Look.raider]: svg(48, 48, '<path d="M12 20a12 12 0 0 1 24 0l12 8-14 8H14L0 28z" fill="#ff6b5e"/>'),
});
const spark = glow({ radius: 12 });
const sparks = particles(
  { spark },
  { exploded: ({ x, y }) => ({ art: 'spark', x, y, count: 24, color: palette.coral }) },
);
const MESSAGES = {
  ready: 'Move with the arrows.\nHold Space to fire.',
  lost: 'They got through.\nFire to try again.',
  won: 'The sky is clear!\nFire to play again.',
};

mount(game, {
  bindings: { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'], fire: ['Space'] },
  views: [
    stage([things, sparks], { background: palette.night }),
    label(({ state }) => `Hits ${state.score} of 40 · Lives ${state.lives}`),
    label(({ state }) => MESSAGES[state.mode] ?? '', { at: 'middle', announce: true }),
    touchControls({ stick: { actions: { left: 'left', right: 'right' } }, buttons: { fire: 'Fire' } }),
    guardResult({ when: ({ state }) => state.mode === 'lost' || state.mode === 'won' }),
    sound({ shoot: effect({ hz: [1200, 300], volume: 0.2 }), boom: effect({ wave: 'noise', hz: [900, 80] }) }),
  ],
});
