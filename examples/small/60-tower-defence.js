// Tower defence: Build towers beside the road, and stop sixty bugs that grow ever tougher.
const { defineComponent, defineGame, distance, during, findPath, flowField, movement, Position } = Skitter;
const { Radius, spatialIndex, textMap, Velocity } = Skitter;
const { bars, bodies, effect, label, mount, paint, sound, stage } = Skitter;

const palette = { night: 0x1b1f33, slate: 0x39406b, coral: 0xff6b5e, green: 0x5fd068, blue: 0x5aa9ff, gold: 0xffc53d };
const [TILE, PRICE, RANGE, BUGS] = [80, 5, 130, 60];
const Bug = defineComponent('Bug', { health: 'i16', fullHealth: 'i16' });
const Tower = defineComponent('Tower', { reloadTick: 'u32', aimX: 'f32', aimY: 'f32' });
// The bugs walk along the dots from S to E, and towers go on each # below the top row.
const ROWS = ['##########', 'S..#....##', '##.#.##.##', '##.#.##..E', '##...#####', '##########'];
const map = textMap(ROWS, { tileSize: TILE });
const [start, end] = [...map.places('S'), ...map.places('E')];
const wayOut = flowField(map, end, { diagonal: false });
const plots = map.places('#').filter(({ y }) => y > TILE);
const plotAt = (point) => point && plots.find((plot) => distance(plot, point) < TILE / 2);

function build(world) {
  for (const plot of world.input.clicks.map(plotAt)) {
    if (!plot || world.state.coins < PRICE || spatialIndex(world, Tower).nearest(plot, 1)) continue;
    world.state.coins -= PRICE;
    world.spawn(Tower(), Position(plot));
    world.play('chime');
    if (world.state.mode === 'ready') world.enter('playing');
  }
}

// The bugs come in waves of ten, and one flow field leads them all to the end of the road.
function march(world) {
  const { state } = world;
  if (state.sent < BUGS && world.due(state.nextBugTick)) {
    const health = 3 + 4 * Math.floor(state.sent / 10);
    state.nextBugTick = world.after(++state.sent % 10 ? 0.8 : 5);
    world.spawn(Bug({ health, fullHealth: health }), Position(start), Velocity(), Radius({ value: 14 }));
  }
  for (const bug of world.query(Bug)) {
    const place = world.get(bug, Position);
    const way = wayOut.direction(place.x, place.y);
    world.set(bug, Velocity({ x: way.x * 90, y: way.y * 90 }));
    if (distance(place, end) > 10) continue;
    world.despawn(bug);
    world.play('chime', { pitch: 0.25 });
    state.lives--;
  }
  if (state.lives <= 0) world.enter('lost');
  else if (state.sent === BUGS && world.count(Bug) === 0) world.enter('won');
}

function shoot(world) {
  const bugs = spatialIndex(world, Bug);
  for (const tower of world.query(Tower)) {
    const bug = bugs.nearest(world.get(tower, Position), RANGE);
    if (!bug || !world.due(world.get(tower, Tower).reloadTick)) continue;
    const { x, y } = world.get(bug, Position);
    world.set(tower, Tower({ reloadTick: world.after(0.5), aimX: x, aimY: y }));
    world.play('zap', { x, y });
    if (--world.columns(Bug).health[bug] === 0 && world.despawn(bug)) world.state.coins++;
  }
}

const game = defineGame({
  id: 'tower-defence',
  size: { width: map.width, height: map.height },
  components: [Position, Velocity, Radius, Bug, Tower],
  modes: ['ready', 'playing', 'lost', 'won'],
  sounds: ['chime', 'zap'],
  state: () => ({ coins: 10, lives: 5, sent: 0, nextBugTick: 0 }),
  systems: [
    during(['lost', 'won'], (world) => world.secondsInMode > 1 && world.input.clicks.length > 0 && world.restart()),
    during(['ready', 'playing'], build),
    during('playing', [march, movement, shoot]),
  ],
});

const road = [start, ...(findPath(map, start, end, { diagonal: false }) ?? [])];
const board = paint({}, (brush, { world, pointer }) => {
  brush.line(road, { color: palette.slate, width: 60 });
  for (const { x, y } of plots) brush.rect(x, y, 60, 60, { outline: palette.slate, outlineWidth: 3, radius: 12 });
  brush.circle(end.x, end.y, 24, { outline: palette.green, outlineWidth: 8 });
  const plot = plotAt(pointer);
  if (plot) brush.circle(plot.x, plot.y, RANGE, { color: palette.blue, alpha: 0.2 });
  for (const tower of world.query(Tower)) {
    const { reloadTick, aimX, aimY } = world.get(tower, Tower);
    const { x, y } = world.get(tower, Position);
    if (reloadTick - world.clock > 24) brush.line(x, y, aimX, aimY, { color: palette.gold, width: 4 });
    brush.circle(x, y, 24, { color: palette.blue });
  }
});
const share = (bug, world) => world.get(bug, Bug).health / world.get(bug, Bug).fullHealth;
const MESSAGES = { ready: 'Click a square to build.', lost: 'Overrun! Click to retry.', won: 'Safe! Click to replay.' };
const scoreLine = ({ coins, lives, sent }) => `Coins ${coins} (tower: ${PRICE}) · Lives ${lives} · Bugs ${BUGS - sent}`;

mount(game, {
  views: [
    stage([board, bodies({ color: palette.coral }), bars({ only: Bug, share })], { background: palette.night }),
    label(({ state }) => MESSAGES[state.mode] ?? scoreLine(state), { at: 'top' }),
    sound({ chime: effect({ notes: 'C5 G5' }), zap: effect({ hz: [900, 400], seconds: 0.06, volume: 0.15 }) }),
  ],
});
