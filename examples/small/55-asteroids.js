// Asteroids: Break every rock to dust, in a space that wraps round at its edges.
const { defineComponent, defineGame, during, forEachContact, fromAngle, Kind, Lifetime, lifetimes } = Skitter;
const { movement, Position, Radius, Rotation, Scale, steering, Velocity, wrap } = Skitter;
const { circle, effect, guardResult, label, mount, polygon, sound, sprites, stage, touchControls } = Skitter;

const palette = { night: 0x1b1f33, coral: 0xff6b5e, blue: 0x5aa9ff, gold: 0xffc53d };
const Look = { ship: 0, shot: 1, rock: 2 };
const [Ship, Shot, Rock] = ['Ship', 'Shot', 'Rock'].map((name) => defineComponent(name));

function addRock(world, place, radius) {
  const radians = world.random.range(0, 2 * Math.PI);
  const size = radius / 48;
  const body = [Position(place), Velocity(fromAngle(radians, 110 - radius * 1.5)), Radius({ value: radius })];
  world.spawn(Rock(), ...body, Kind({ value: Look.rock }), Rotation({ radians }), Scale({ x: size, y: size }));
}

function setup(world) {
  const body = [Position({ x: 400, y: 330 }), Velocity(), Radius({ value: 10 })];
  world.spawn(Ship(), ...body, Rotation(), Kind({ value: Look.ship }));
  for (const x of [90, 710]) for (const y of [120, 400]) addRock(world, { x, y }, 48);
}

function fly(world) {
  const [ship] = world.query(Ship);
  const radians = world.get(ship, Rotation).radians + 0.07 * steering(world, 'left', 'right');
  const thrust = fromAngle(radians, world.input.held.includes('thrust') ? 6 : 0);
  const { x, y } = world.get(ship, Velocity);
  world.set(ship, Rotation({ radians }), Velocity({ x: x * 0.99 + thrust.x, y: y * 0.99 + thrust.y }));
  if (!world.input.held.includes('fire') || !world.due(world.state.reloadTick)) return;
  world.state.reloadTick = world.after(0.2);
  const flight = [Position(world.get(ship, Position)), Velocity(fromAngle(radians, 640)), Radius({ value: 4 })];
  world.spawn(Shot(), ...flight, Lifetime({ untilTick: world.after(0.7) }), Kind({ value: Look.shot }));
  world.play('shoot');
}

// A rock that is hit splits in two, until the pieces are too small.
function collide(world) {
  forEachContact(world, Shot, Rock, (shot, rock) => {
    const radius = world.get(rock, Radius).value;
    if (radius > 12) for (let piece = 0; piece < 2; piece++) addRock(world, world.get(rock, Position), radius / 2);
    world.despawn(shot);
    world.despawn(rock);
    world.play('boom', { pitch: 24 / radius });
  });
  if (world.count(Rock) === 0) world.enter('won');
  forEachContact(world, Ship, Rock, (ship) => {
    world.despawn(ship);
    world.play('boom', { pitch: 0.3 });
    world.enter('lost');
  });
}

function start(world) {
  if (world.input.pressed.includes('fire')) world.restart({ mode: 'playing' });
}

const game = defineGame({
  id: 'asteroids',
  size: { width: 800, height: 480 },
  components: [Position, Velocity, Radius, Rotation, Scale, Kind, Lifetime, Ship, Shot, Rock],
  modes: ['ready', 'playing', 'lost', 'won'],
  actions: ['left', 'right', 'thrust', 'fire'],
  sounds: ['shoot', 'boom'],
  state: () => ({ reloadTick: 0 }),
  setup,
  systems: [during(['ready', 'lost', 'won'], start), during('playing', [fly, movement, collide, lifetimes, wrap])],
});

// Art that faces right is turned by its Rotation to face the way that it flies.
const outline = (reaches) => reaches.map((reach, corner) => fromAngle((2 * Math.PI * corner) / reaches.length, reach));
const things = sprites({
  [Look.ship]: polygon({ points: outline([22, 9, 18, 5, 18, 9]), color: palette.blue }),
  [Look.shot]: circle({ radius: 4, color: palette.gold }),
  [Look.rock]: polygon({ points: outline([50, 44, 52, 40, 51, 48, 42, 53, 46, 49]), color: palette.coral }),
});
const MESSAGES = {
  ready: 'Left and right turn, and up thrusts.\nSpace fires.',
  lost: 'Smashed!\nFire to try again.',
  won: 'All clear!\nFire to play again.',
};

mount(game, {
  bindings: { left: ['ArrowLeft'], right: ['ArrowRight'], thrust: ['ArrowUp'], fire: ['Space'] },
  views: [
    stage([things], { background: palette.night }),
    label((world) => `Rocks ${world.count(Rock)}`),
    label(({ state }) => MESSAGES[state.mode] ?? '', { at: 'middle', announce: true }),
    touchControls({ stick: { actions: { left: 'left', right: 'right', up: 'thrust' } }, buttons: { fire: 'Fire' } }),
    guardResult({ when: ({ state }) => state.mode === 'lost' || state.mode === 'won' }),
    sound({ shoot: effect({ hz: [1200, 300], volume: 0.2 }), boom: effect({ wave: 'noise', hz: [900, 80] }) }),
  ],
});
