// Star hopper: hop to catch the stars.
const { bouncing, circle, defineComponent, defineGame, effect, forEachOverlap, Kind, label, mount } = Skitter;
const { movement, particles, Position, Radius, sound, sprites, stage, svg, Velocity } = Skitter;

// Change a number while the game runs. Then drag the bar back, and watch the new future.
const GRAVITY = 700;
const HOP_SPEED = 420;

const Hero = defineComponent('Hero');
const Star = defineComponent('Star');

function setup(world) {
  world.spawn(Hero(), Kind({ value: 0 }), Position({ x: 80, y: 120 }), Velocity({ x: 170 }), Radius({ value: 24 }));
}

function hop(world) {
  const [hero] = world.query(Hero);
  const falling = world.get(hero, Velocity).y + GRAVITY * world.tickSeconds;
  world.set(hero, Velocity({ y: world.input.pressed.includes('hop') ? -HOP_SPEED : falling }));
}

function addStars(world) {
  if (world.count(Star) >= 3) return;
  const place = Position({ x: world.random.range(40, 600), y: world.random.range(70, 400) });
  world.spawn(Star(), Kind({ value: 1 }), place, Radius({ value: 18 }));
}

function catchStars(world) {
  forEachOverlap(world, Hero, Star, (_hero, star) => {
    world.state.score++;
    world.emit('caught', world.get(star, Position));
    world.despawn(star);
  });
}

const game = defineGame({
  id: 'star-hopper',
  size: { width: 640, height: 480 },
  components: [Position, Velocity, Radius, Kind, Hero, Star],
  actions: ['hop'],
  state: () => ({ score: 0 }),
  events: { caught: { x: 0, y: 0 } },
  setup,
  systems: [hop, movement, bouncing(), addStars, catchStars],
});

const hero = svg(
  52,
  52,
  `<circle cx="26" cy="26" r="23" fill="#f7786b" stroke="#3b2a3a" stroke-width="3"/>
  <path d="M17 23v3m18-3v3" stroke="#3b2a3a" stroke-width="6" stroke-linecap="round"/>
  <path d="M21 34q5 5 10 0" fill="none" stroke="#3b2a3a" stroke-width="3" stroke-linecap="round"/>`,
);
const star = svg(
  40,
  40,
  `<path d="m20 3 5 11 12 2-9 8 3 12-11-6-11 6 3-12-9-8 12-2z"
  fill="#ffc53d" stroke="#3b2a3a" stroke-width="3" stroke-linejoin="round"/>`,
);
const spark = circle({ radius: 5, color: 0xffe79a });

mount(game, {
  bindings: { hop: ['Space', 'Mouse0'] },
  views: [
    stage([sprites([hero, star]), particles({ spark }, { caught: ({ x, y }) => ({ art: 'spark', x, y }) })], {
      background: 0x1f638a,
    }),
    label(({ state }) => `Stars: ${state.score}`),
    label(() => 'Space or tap to hop', { at: 'bottom' }),
    sound({ ding: effect({ notes: 'E5 B5' }) }, undefined, { cues: { caught: () => ({ sound: 'ding' }) } }),
  ],
});
