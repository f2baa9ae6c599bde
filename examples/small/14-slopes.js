// Platforms and slopes: A level is typed as text, and a body runs and jumps through it.
const { Box, controlJump, defineGame, Gravity, gravity, Jump, Position, steering, Touching, textMap } = Skitter;
const { bodies, label, mount, stage, svg, tileMovement, tiles, Velocity } = Skitter;

// A # is solid, a - holds only what lands on it, and / and \ are slopes.
const MAP = String.raw`
  ..........
  ..........
  .......--.
  .@./\.....
  ../##\.../
  ##########`;
const level = textMap(MAP, { tileSize: 80 });

function run(world) {
  const [hero] = world.query(Jump);
  world.set(hero, Velocity({ x: 280 * steering(world, 'left', 'right') }));
  controlJump(world, hero, 'jump');
}

const body = [Velocity(), Box({ width: 28, height: 44 }), Gravity(), Touching(), Jump({ speed: 850 })];
const game = defineGame({
  id: 'slopes',
  size: { width: level.width, height: level.height },
  components: [Position, Velocity, Box, Gravity, Touching, Jump],
  actions: ['left', 'right', 'jump'],
  setup: (world) => world.spawn(Position(level.places('@')[0]), ...body),
  systems: [run, gravity, tileMovement(() => level)],
});

const tile = (path) => svg(80, 80, `<path d="M${path}z" fill="#5fd068"/>`);
const art = { '#': tile('0 0H80V80H0'), '-': tile('0 0H80V14H0'), '/': tile('80 0V80H0'), '\\': tile('0 0V80H80') };
const planes = [tiles(level.byTile(art), { grid: () => level }), bodies({ color: 0xffc53d })];

mount(game, {
  bindings: { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'], jump: ['Space', 'ArrowUp', 'KeyW'] },
  views: [stage(planes, { background: 0x1b1f33 }), label(() => 'Run with the arrows. Space jumps.', { at: 'top' })],
});
