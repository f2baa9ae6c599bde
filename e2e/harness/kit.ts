// Small tools for tests that run in the page.
import { defineGame } from '@skitter/engine';
import { mount, stage } from '@skitter/web';

/** A canvas, after `draw` has painted it. */
export function picture(width, height, draw) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  draw(canvas.getContext('2d', { willReadFrequently: true }));
  return canvas;
}

export function fill(context, color, x, y, width, height) {
  context.fillStyle = color;
  context.fillRect(x, y, width, height);
}

/** The URL of an image in one colour. */
export const solid = (color, width = 8, height = width) =>
  picture(width, height, (context) => fill(context, color, 0, 0, width, height)).toDataURL();

/** An element of this size in the body. */
export function box(width, height, style = '') {
  const element = document.createElement('div');
  element.style.cssText = `width:${width}px;height:${height}px;${style}`;
  return document.body.appendChild(element);
}

/** Mounts a game of 64 by 48, unless it says otherwise, at its own size and on a hand-stepped clock. */
export async function start(rules, settings = {}) {
  const game = defineGame({ id: 'test', size: { width: 64, height: 48 }, ...rules });
  const element = settings.element ?? box(game.size.width, game.size.height);
  const app = mount(game, { manual: true, seed: 1, element, ...settings });
  await app.ready;
  return app;
}

/** Mounts a game whose one view is a stage with these planes, and draws a frame. */
export async function staged(planes, options, rules = {}) {
  const app = await start(rules, { views: [stage(planes, options)] });
  app.advance(0);
  return app;
}

/** Takes the WebGL context from an app's stage, and gives it back. */
export async function loseAndRestoreContext(app) {
  const canvas = app.field.querySelector('canvas');
  const losing = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
  for (const [type, method] of Object.entries({ lost: 'loseContext', restored: 'restoreContext' })) {
    await new Promise((resolve) => {
      canvas.addEventListener(`webglcontext${type}`, () => setTimeout(resolve), { once: true });
      losing[method]();
    });
  }
}

/** A list that gains each canvas that the page makes from now on. */
export function watchCanvases() {
  const canvases = [];
  const { createElement } = document;
  document.createElement = (tag) => {
    const element = createElement.call(document, tag);
    if (tag === 'canvas') canvases.push(element);
    return element;
  };
  return canvases;
}

/** Runs one tick, and gives the input that the rules saw. */
export function tick(app) {
  app.step();
  return JSON.parse(JSON.stringify(app.simulation.world.input));
}

/** A canvas's pixels. Read a WebGL one in the task that drew it. */
export function pixels(canvas) {
  const { width, height } = canvas;
  const copy = picture(width, height, (context) => context.drawImage(canvas, 0, 0));
  return copy.getContext('2d').getImageData(0, 0, width, height);
}

export const shot = (app) => pixels(app.field.querySelector('canvas'));

/** The pixels of what `draw` paints on black. */
export const expected = (width, height, draw) =>
  pixels(
    picture(width, height, (context) => {
      fill(context, '#000', 0, 0, width, height);
      draw(context);
    }),
  );

export const colorAt = ({ data, width }, x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];

/** The box around the pixels that are bright in a channel (0 is red), or null if none is. */
export function inkOf({ data, width }, channel) {
  let ink = null;
  for (let at = 0; at < data.length / 4; at++) {
    if (data[at * 4 + channel] < 128) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    ink ??= { left: x, top: y, right: x };
    Object.assign(ink, { left: Math.min(ink.left, x), right: Math.max(ink.right, x + 1), bottom: y + 1 });
  }
  return ink;
}

/** Every colour in a picture, as `r,g,b`. */
export function colors({ data }) {
  const found = new Set();
  for (let at = 0; at < data.length; at += 4) found.add(`${data[at]},${data[at + 1]},${data[at + 2]}`);
  return [...found].sort();
}

/** How many pixels differ by more than `tolerance` in some channel. */
export function difference(a, b, tolerance = 2) {
  if (a.width !== b.width || a.height !== b.height)
    throw new Error(`${a.width}x${a.height} is not ${b.width}x${b.height}`);
  const differs = (at) => Math.abs(a.data[at] - b.data[at]) > tolerance;
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) if (differs(at) || differs(at + 1) || differs(at + 2)) count++;
  return count;
}

/** Waits for some of the browser's own frames. */
export async function frames(count = 2) {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
}

/** Hides or shows the tab as the page sees it. A headless browser never does so itself. */
export function setHidden(value) {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
}

/** A source for `sound`: a WAV file of a sine wave at full scale. */
export const tone =
  (seconds, hertz = 440) =>
  () => {
    const rate = 8000;
    const samples = Int16Array.from(
      { length: seconds * rate },
      (_, at) => 32767 * Math.sin((2 * Math.PI * hertz * at) / rate),
    );
    const bytes = new Uint8Array(44 + samples.byteLength);
    bytes.set(
      new Uint8Array(
        Uint32Array.of(0, bytes.length - 8, 0, 0, 16, 0x10001, rate, rate * 2, 0x100002, 0, samples.byteLength).buffer,
      ),
    );
    for (const [at, text] of Object.entries({ 0: 'RIFF', 8: 'WAVEfmt ', 36: 'data' }))
      bytes.set(new TextEncoder().encode(text), +at);
    bytes.set(new Uint8Array(samples.buffer), 44);
    return bytes;
  };
