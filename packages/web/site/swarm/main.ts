import { type App, hotReload, mount, stage } from '@skitter/web';
import { choiceParameter, readAddress } from '../shell/address.ts';
import { play } from '../shell/play.ts';
import { createShell } from '../shell/shell.tsx';
import page, { critterPlane } from './page.tsx';

/** Nothing but the critters. */
function playBare(): App {
  const address = readAddress();
  const views = [stage([critterPlane], { renderer: address.renderer, background: 0xd3eba4 })];
  return mount(page.game, { seed: address.seed, options: page.options?.(address), views });
}

try {
  const app = choiceParameter('hud', ['0', '1']) === '0' ? playBare() : play(page);
  if (import.meta.hot) {
    import.meta.hot.accept();
    if (app) hotReload(app, import.meta.hot);
  }
} catch (error) {
  createShell(page.title, page.help).refuse(error);
}
