// Collisions: A function runs for each ball and brick that meet, however fast the ball flies.
const { Box, bounce, defineComponent, defineGame, forEachContact, Kind, movement } = Skitter;
const { bodies, label, mount, Position, Radius, rebound, stage, Velocity } = Skitter;

const Ball = defineComponent('Ball');
const Brick = defineComponent('Brick');

function layBricks(world) {
  if (world.count(Brick) > 0) return;
  for (let row = 1; row <= 5; row++) {
    for (let x = 85; x < 750; x += 70) {
      world.spawn(Brick(), Position({ x, y: 70 + row * 36 }), Box({ width: 64, height: 30 }), Kind({ value: row }));
    }
  }
}

function breakBricks(world) {
  forEachContact(world, Ball, Brick, (_ball, brick, contact) => {
    rebound(world, contact);
    world.despawn(brick);
  });
}

const game = defineGame({
  id: 'collisions',
  size: { width: 800, height: 480 },
  components: [Position, Velocity, Radius, Box, Kind, Ball, Brick],
  setup: (world) =>
    world.spawn(Ball(), Position({ x: 300, y: 440 }), Velocity({ x: 380, y: -460 }), Radius({ value: 12 })),
  // Look for contacts after things have moved.
  systems: [layBricks, movement, breakBricks, bounce],
});

mount(game, {
  views: [
    stage([bodies()], { background: 0x1b1f33 }),
    label((world) => `Bricks left: ${world.count(Brick)}`, { at: 'top' }),
  ],
});
