import 'pixi.js/events';
import { Container, Sprite, Texture, Ticker, WebGLRenderer } from 'pixi.js';

// PixiJS has no sound of its own. An audio element costs it nothing.
const pop = document.body.appendChild(new Audio('pop.wav'));
const image = Object.assign(new Image(), { src: 'ball.svg' });
// One renderer, no loader, and only the extension that a click needs.
const renderer = new WebGLRenderer();
const settings = { width: innerWidth, height: innerHeight, skipExtensionImports: true };
Promise.all([renderer.init(settings), image.decode()]).then(() => {
  document.body.append(renderer.canvas);
  const stage = new Container();
  const ball = new Sprite({
    texture: Texture.from(image),
    anchor: 0.5,
    x: innerWidth / 2,
    y: innerHeight / 2,
    eventMode: 'static',
  });
  stage.addChild(ball).on('pointerdown', () => pop.play());
  Ticker.shared.add(() => renderer.render(stage));
});
