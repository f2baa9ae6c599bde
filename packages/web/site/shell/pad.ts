import { padMenus, type View } from '@skitter/web';
import type { Shell } from './shell.tsx';

const topmost = (selector: string): Element | undefined => [...document.querySelectorAll(selector)].at(-1);

/**
 * What a gamepad works just now, in place of the game: a dialog or a card. A card of the class `own-pad` is left to the
 * game's bindings. With no card on show, it is a part of the footer that has the class `for-pad`, if there is one.
 */
export const padScope = (): Element | undefined =>
  topmost('dialog[open]') ??
  topmost('.pause-overlay > .card') ??
  topmost('.overlay:not([hidden]) > .card:not(.own-pad)') ??
  topmost('footer > .for-pad');

/** The view that lets a gamepad work the dialogs and cards, and pause with Back. */
export const shellPad = (shell: Shell): View =>
  padMenus({
    scope: padScope,
    onBack: (app) => app.paused && shell.togglePause(),
    onPress(code, scope) {
      if (code === 'PadBack' && !(scope instanceof HTMLDialogElement)) shell.togglePause();
    },
  });
