import {
  backdrop,
  floatText,
  hotReload,
  label,
  mount,
  onEvents,
  particles,
  shake,
  sound,
  sprites,
  stage,
} from '@skitter/web';
import ball from './art/ball.svg';
import brick from './art/brick.svg';
import paddle from './art/paddle.svg';
import sky from './art/sky.svg';
import star from './art/star.svg';
import { breakout, Piece } from './game.ts';
import { sounds } from './sounds.ts';

const HINTS = { serving: 'Space or tap to serve', playing: '', over: 'Game over!\nSpace or tap to play again' };

const app = mount(breakout, {
  bindings: { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'], serve: ['Space', 'Mouse0'] },
  views: [
    stage([
      backdrop(sky),
      sprites({ [Piece.paddle]: paddle, [Piece.ball]: ball, [Piece.brick]: brick }),
      particles({ star }, { brickBroken: ({ x, y }) => ({ art: 'star', x, y, speed: 320, gravity: 900 }) }),
    ]),
    label(({ state }) => `Score ${state.score}`),
    label(({ state }) => `Balls ${state.lives}`, { at: 'top right' }),
    label(({ state }) => HINTS[state.mode], { at: 'middle', announce: true }),
    onEvents({
      brickBroken: (event, app) => floatText(app, `+${event.points}`, event),
      ballLost: (_event, app) => shake(app.field),
    }),
    sound(sounds),
  ],
});

if (import.meta.hot) {
  import.meta.hot.accept();
  hotReload(app, import.meta.hot);
}
