// The view: it turns keys into actions, and shows the world without writing to it.
import { circle, hotReload, label, mount, sprites, stage } from '@skitter/web';
import { game } from './game.ts';

const app = mount(game, {
  bindings: {
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    up: ['ArrowUp', 'KeyW'],
    down: ['ArrowDown', 'KeyS'],
  },
  views: [
    stage([sprites([circle({ radius: 24, color: 0xf7786b })])], { background: 0xfff4dc }),
    label(() => 'Move with the arrow keys', { at: 'top' }),
  ],
});

if (import.meta.hot) {
  import.meta.hot.accept();
  hotReload(app, import.meta.hot);
}
