import { Actor, Engine, ImageSource, Sound } from 'excalibur';

const engine = new Engine({ width: innerWidth, height: innerHeight });
const image = new ImageSource('ball.svg');
const pop = new Sound('pop.wav');
Promise.all([image.load(), pop.load(), engine.start()]).then(() => {
  const ball = new Actor({ pos: engine.screen.center, radius: 32 });
  ball.graphics.use(image.toSprite());
  ball.on('pointerdown', () => void pop.play());
  engine.add(ball);
});
