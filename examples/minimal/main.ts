// The least that makes a game: a sprite, a click and a sound. Its download size is checked by the tests.
import { defineGame, Position, Radius } from '@skitter/engine';
import { mount, sound, sprites, stage } from '@skitter/web';

const game = defineGame({
  id: 'minimal',
  size: { width: 640, height: 360 },
  components: [Position, Radius],
  sounds: ['pop'],
  setup: (world) => world.spawn(Position({ x: 320, y: 180 }), Radius({ value: 32 })),
  systems: [(world) => world.input.clicks.some(({ targets }) => targets.length) && world.play('pop')],
});

mount(game, { views: [stage([sprites(['ball.svg'])]), sound({ pop: 'pop.wav' })] });
