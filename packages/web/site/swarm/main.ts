import { mount, stage } from '@skitter/web';
import { choiceParameter, readAddress } from '../shell/address.ts';
import { play } from '../shell/play.ts';
import { createShell } from '../shell/shell.tsx';
import page, { critterPlane } from './page.tsx';

/** Nothing but the critters. */
function playBare(): void {
  const address = readAddress();
  const views = [stage([critterPlane], { renderer: address.renderer, background: 0xd3eba4 })];
  mount(page.game, { seed: address.seed, options: page.options?.(address), views });
}

try {
  if (choiceParameter('hud', ['0', '1']) === '0') playBare();
  else play(page);
} catch (error) {
  createShell(page.title, page.help).refuse(error);
}
