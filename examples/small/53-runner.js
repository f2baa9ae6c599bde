// Endless runner: Jump the spikes and catch the coins, while the road gets faster and faster.
const { Box, controlJump, defineComponent, defineGame, during, forEachContact, Gravity, gravity, Jump } = Skitter;
const { Kind, Lifetime, lifetimes, moving, Position, Radius, Rotation, Touching, tileMovement, Velocity } = Skitter;
const { circle, effect, guardResult, label, mount, polygon, rect, repeating, sound, sprites, stage } = Skitter;

const palette = { night: 0x1b1f33, slate: 0x39406b, coral: 0xff6b5e, green: 0x5fd068, blue: 0x5aa9ff, gold: 0xffc53d };
const Look = { hero: 0, spike: 1, coin: 2 };
const Spike = defineComponent('Spike');
const Coin = defineComponent('Coin');
const road = { tileSize: 40, isSolid: (_column, row) => row >= 10 };

function setup(world) {
  const body = [Position({ x: 140, y: 380 }), Velocity(), Box({ width: 36, height: 40 }), Touching()];
  const weight = [Gravity({ acceleration: 2200 }), Jump({ speed: 820, releaseFactor: 0.75 })];
  world.spawn(...body, ...weight, Rotation(), Kind({ value: Look.hero }));
}

function jump(world) {
  const [hero] = world.query(Jump);
  if (controlJump(world, hero, 'jump')) world.play('jump');
  world.set(hero, Rotation({ radians: world.get(hero, Velocity).y / 2500 }));
}

// The hero runs on the spot, and the road comes to meet them.
function layRoad(world) {
  const speed = 340 + world.secondsInMode * 6;
  world.state.metres += (speed * world.tickSeconds) / 40;
  if (!world.due(world.state.nextSpikeTick)) return;
  world.state.nextSpikeTick = world.after(world.random.range(1, 1.7));
  const passing = [Velocity({ x: -speed }), Radius({ value: 13 }), Lifetime({ untilTick: world.after(4) })];
  for (let spike = world.random.int(1, 3); spike > 0; spike--) {
    world.spawn(Spike(), Position({ x: 800 + spike * 32, y: 384 }), Kind({ value: Look.spike }), ...passing);
  }
  world.spawn(Coin(), Position({ x: 860, y: world.random.range(210, 300) }), Kind({ value: Look.coin }), ...passing);
}

function collide(world) {
  forEachContact(world, Jump, Coin, (_hero, coin) => {
    world.despawn(coin);
    world.state.coins++;
    world.play('coin');
  });
  forEachContact(world, Jump, Spike, () => world.enter('over'));
}

const game = defineGame({
  id: 'runner',
  size: { width: 800, height: 480 },
  components: [Position, Velocity, Box, Radius, Rotation, Kind, Gravity, Touching, Jump, Lifetime, Spike, Coin],
  modes: ['ready', 'playing', 'over'],
  // The hills drift with the game's clock, which stands still in these modes.
  pausedModes: ['ready', 'over'],
  actions: ['jump'],
  sounds: ['jump', 'coin', 'crash'],
  state: () => ({ metres: 0, coins: 0, nextSpikeTick: 0 }),
  setup,
  onEnter: { over: (world) => world.play('crash') },
  systems: [
    during(['ready', 'over'], (world) => world.input.pressed.includes('jump') && world.restart({ mode: 'playing' })),
    during('playing', [jump, layRoad, gravity, tileMovement(() => road), moving({ only: Touching.not })]),
    during('playing', [lifetimes, collide]),
  ],
});

const point = (x, y) => ({ x, y });
const hills = repeating(circle({ radius: 170, color: palette.slate, alpha: 0.6 }), {
  repeat: 'x',
  origin: point(0, 290),
  velocity: point(-60, 0),
});
const ground = repeating(rect({ width: 800, height: 80, color: palette.green }), {
  repeat: 'x',
  origin: point(0, 400),
});
const things = sprites({
  [Look.hero]: rect({ width: 36, height: 40, radius: 8, color: palette.blue }),
  [Look.spike]: polygon({ points: [point(-16, 16), point(0, -20), point(16, 16)], color: palette.coral }),
  [Look.coin]: circle({ radius: 13, color: palette.gold }),
});
const MESSAGES = { ready: 'Click or press Space to jump.\nHold it to go higher.', over: 'Ouch!\nJump to run again.' };

mount(game, {
  bindings: { jump: ['Space', 'ArrowUp', 'Mouse0', 'PadA'] },
  views: [
    stage([hills, ground, things], { background: palette.night }),
    label(({ state }) => `${Math.floor(state.metres)} m`),
    label(({ state }) => `Coins ${state.coins}`, { at: 'top right' }),
    label(({ state }) => MESSAGES[state.mode] ?? '', { at: 'middle', announce: true }),
    guardResult({ when: ({ state }) => state.mode === 'over' }),
    sound({
      jump: effect({ hz: [220, 600], seconds: 0.15 }),
      coin: effect({ wave: 'square', notes: 'A5 D6', volume: 0.25 }),
      crash: effect({ wave: 'noise', hz: [900, 80], seconds: 0.5 }),
    }),
  ],
});
