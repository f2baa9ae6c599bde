// Events and particles: The rules report what happened, and the views answer with sparks and a shake.
const { defineGame, glow, label, mount, particles, stage, withShake } = Skitter;

const palette = { night: 0x1b1f33, coral: 0xff6b5e, green: 0x5fd068, blue: 0x5aa9ff, gold: 0xffc53d };
const COLORS = [palette.coral, palette.green, palette.blue, palette.gold];

function setOffFireworks(world) {
  const { random } = world;
  if (world.tick % 30 === 1) {
    world.emit('burst', { x: random.range(120, 680), y: random.range(140, 320), color: random.pick(COLORS) });
  }
  for (const { x, y } of world.input.clicks) world.emit('bang', { x, y });
}

const game = defineGame({
  id: 'particles',
  size: { width: 800, height: 480 },
  // Each event is declared with an example of its data.
  events: { burst: { x: 0, y: 0, color: 0 }, bang: { x: 0, y: 0 } },
  systems: [setOffFireworks],
});

const SPARKS = { count: 60, speed: 300, seconds: 1.6, gravity: 90, trailSeconds: 0.15 };
const fireworks = particles(
  { spark: glow({ radius: 10 }) },
  {
    burst: ({ x, y, color }) => ({ art: 'spark', x, y, color, ...SPARKS }),
    bang: ({ x, y }) => COLORS.map((color) => ({ art: 'spark', x, y, color, ...SPARKS, speed: 600 })),
  },
  { blend: 'add' },
);

mount(game, {
  views: [
    withShake(stage([fireworks], { background: palette.night }), { bang: () => ({ pixels: 10, seconds: 0.3 }) }),
    label(() => 'Click for a big one.', { at: 'top' }),
  ],
});
