/** What skitter.js gives a page, as far as the examples use it. */
declare const Skitter: typeof import('@skitter/engine') &
  typeof import('@skitter/web') &
  typeof import('@skitter/web/synth');
