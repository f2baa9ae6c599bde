// Path finding: The shortest way through a maze is a plain list of places.
const { approach, defineGame, distance, findPath, Position, Radius, textMap } = Skitter;
const { bodies, label, mount, paint, rect, stage, tiles } = Skitter;

const palette = { night: 0x1b1f33, slate: 0x39406b, green: 0x5fd068, gold: 0xffc53d };
const ROWS = ['##########', '@.#....#.!', '..#.##.#.#', '.##..#...#', '....##.#..', '#.#....##.'];
const maze = textMap(ROWS, { tileSize: 80 });

function walk(world) {
  const { state } = world;
  const [walker] = world.query(Position);
  const here = world.get(walker, Position);
  // There is no path to a wall, so such a click changes nothing.
  for (const click of world.input.clicks) state.path = findPath(maze, here, click, { diagonal: false }) ?? state.path;
  const [next] = state.path;
  if (!next) return;
  world.set(walker, Position({ x: approach(here.x, next.x, 4), y: approach(here.y, next.y, 4) }));
  if (distance(here, next) <= 4) state.path.shift();
}

const game = defineGame({
  id: 'path-finding',
  size: { width: maze.width, height: maze.height },
  components: [Position, Radius],
  state: () => ({ path: findPath(maze, maze.places('@')[0], maze.places('!')[0], { diagonal: false }) }),
  setup: (world) => world.spawn(Position(maze.places('@')[0]), Radius({ value: 20 })),
  systems: [walk],
});

const walls = tiles(maze.byTile({ '#': rect({ width: 80, height: 80, color: palette.slate }) }), { grid: () => maze });
const trail = paint({}, (brush, { world }) => {
  for (const { x, y } of world.state.path) brush.circle(x, y, 7, { color: palette.green });
});
const scene = stage([walls, trail, bodies({ color: palette.gold })], { background: palette.night });

mount(game, { views: [scene, label(() => 'Click where you want to go.', { at: 'top' })] });
