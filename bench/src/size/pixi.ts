import { Application, Assets, Sprite } from 'pixi.js';

// PixiJS has no sound of its own. An audio element costs it nothing.
const pop = document.body.appendChild(new Audio('pop.wav'));
const app = new Application();
app.init({ resizeTo: window }).then(async () => {
  document.body.append(app.canvas);
  const texture = await Assets.load('ball.svg');
  const ball = new Sprite({ texture, anchor: 0.5, x: innerWidth / 2, y: innerHeight / 2, eventMode: 'static' });
  app.stage.addChild(ball).on('pointerdown', () => pop.play());
});
