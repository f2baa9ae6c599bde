import { clamp, type Point, type Types } from '@skitter/engine';
import type { App } from '../app/app.ts';
import { append } from '../dom/element.ts';
import { prefersLessMotion } from '../dom/motion.ts';
import { isUncolored, LEGIBLE } from '../dom/styles.ts';
import type { Plane } from './batch.ts';
import { type Cache, createCache, flush } from './cache.ts';
import { createPen } from './pen.ts';
import { stage, topStages } from './stage.ts';
import { createWriter, type TextStyle, type Writer, write } from './text/writer.ts';

interface Float extends Point {
  readonly text: string;
  /** Its lengths are in CSS pixels, since a float keeps its size on the screen at any zoom. */
  readonly style: TextStyle & { alpha: number };
  readonly fullAlpha: number;
  readonly risePixels: number;
  bornSeconds?: number;
  reach?: Writer['reach'];
}

/** The floats above one stage, and the styles that were read from the page, which are kept for a moment. */
interface Floats {
  flying: Float[];
  readonly styles: Map<string, { readonly style: TextStyle; readonly isCalm: boolean }>;
  stylesReadMs: number;
  stylesWidth: number;
}

const LIFE_SECONDS = 0.9;
const RISE_EMS = 2;
/** How near a float comes to the field's edge. */
const EDGE_PIXELS = 4;
/** Beyond this, the oldest make way. */
const MAX_FLOATS = 2000;
const STYLE_LIFE_MS = 2000;

const floatsByStage = new WeakMap<object, Floats>();

/** Any CSS colour as 0xRRGGBB and an opacity. */
function parseColor(css: string): { color: number; alpha: number } {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const canvas = context as OffscreenCanvasRenderingContext2D;
  canvas.fillStyle = css;
  canvas.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = canvas.getImageData(0, 0, 1, 1).data;
  return { color: (red << 16) | (green << 8) | blue, alpha: alpha / 255 };
}

/** How the page would style a text with the class `skitter-float` and some others. */
function readStyle(field: HTMLElement, className: string): TextStyle {
  const probe = append(field, 'div', 'position:absolute', { className: `skitter-float ${className}` });
  if (isUncolored(probe)) probe.style.cssText += LEGIBLE;
  const css = getComputedStyle(probe);
  const strokeWidth = Number.parseFloat(css.webkitTextStrokeWidth);
  const shadowColor = /^[a-z]+\(.*?\)/.exec(css.textShadow)?.[0];
  const outline = strokeWidth ? css.webkitTextStrokeColor : shadowColor;
  const style = {
    ...parseColor(css.color),
    font: `${css.fontFamily},sans-serif`,
    weight: Number(css.fontWeight) || undefined,
    italic: css.fontStyle.startsWith('italic'),
    size: Number.parseFloat(css.fontSize) || 0,
    outline: outline ? parseColor(outline).color : undefined,
    // Half of a stroke lies outside the letters.
    outlineWidth: strokeWidth ? strokeWidth / 2 : 1,
  };
  probe.remove();
  return style;
}

/** How far to move a text along one side of the field so that it is not cut off. One whose place is outside slides away with it. */
function inward(place: number, before: number, after: number, length: number): number {
  const first = before + EDGE_PIXELS;
  const last = length - after - EDGE_PIXELS;
  // A text that cannot fit stays at its place.
  if (first > last) return 0;
  const inside = clamp(place, 0, length);
  return clamp(inside, first, last) - inside;
}

/** How far to move a float, in CSS pixels, so that all of its flight is inside the field. */
function offsetOf(app: App, float: Float, { left, right, up, down }: Writer['reach']): Point {
  const { x, y } = app.toField(float);
  const { scale = 1 } = float.style;
  return {
    x: inward(x, left * scale, right * scale, app.size.width),
    y: inward(y, up * scale + float.risePixels, down * scale, app.size.height),
  };
}

function floatPlane(floats: Floats): Plane {
  return (app) => {
    const { batch } = createPen({ upright: true });
    const writer = createWriter(app);
    let cache: Cache | undefined;
    return {
      art: [],
      batch({ world, alpha, jumped }, projection, art) {
        cache ??= createCache(art);
        // Floats finish even in a mode that stops the game's clock.
        const seconds = (world.tick + alpha) * world.tickSeconds;
        const worldPerPixel = 1 / app.scale();
        const surface = { batch, art, projection };
        batch.count = 0;
        batch.scale = devicePixelRatio / projection.scale;
        floats.flying = floats.flying
          .filter(({ bornSeconds }) => bornSeconds === undefined || (!jumped && seconds < bornSeconds + LIFE_SECONDS))
          .slice(-MAX_FLOATS);
        for (const float of floats.flying) {
          float.bornSeconds ??= seconds;
          const left = 1 - (seconds - float.bornSeconds) / LIFE_SECONDS;
          if (!float.reach) {
            // Writing it measures it, and its glyphs are taken back.
            const { count } = batch;
            write(writer, cache, surface, float.text, 0, 0, float.style, 1);
            float.reach = { ...writer.reach };
            batch.count = count;
          }
          // It rises up the screen, however the field is turned.
          const offset = offsetOf(app, float, float.reach);
          const down = offset.y - float.risePixels * (1 - left * left);
          const x = float.x + (projection.cos * offset.x + projection.sin * down) * worldPerPixel;
          const y = float.y + (projection.cos * down - projection.sin * offset.x) * worldPerPixel;
          float.style.alpha = float.fullAlpha * Math.min(1, 2 * left);
          write(writer, cache, surface, float.text, x, y, float.style, 1);
        }
        flush(cache, projection.scale * batch.scale);
        return batch;
      },
    };
  };
}

function floatsOf(app: App): Floats {
  // A game without a canvas gets a clear one.
  if (!topStages.has(app)) app.add(stage([], { renderer: 'canvas', background: 'transparent' })).catch(app.fail);
  const addPlane = topStages.get(app);
  let floats = addPlane && floatsByStage.get(addPlane);
  if (!floats) {
    floats = { flying: [], styles: new Map(), stylesReadMs: 0, stylesWidth: 0 };
    if (addPlane) floatsByStage.set(addPlane, floats);
    addPlane?.(floatPlane(floats));
  }
  return floats;
}

/**
 * Shows a text that floats up from a place in the world and fades, above everything on the stage. Near the field's edge, it
 * keeps inside. It takes its font, colour and `-webkit-text-stroke` from the CSS class `skitter-float` and any classes that
 * you give. Give a style instead to set them here, with lengths in CSS pixels.
 * @example
 * onEvents({ brickBroken: (event, app) => floatText(app, `+${event.points}`, event, { color: 0xffff66 }) })
 */
export function floatText<T extends Types>(
  app: App<T>,
  text: string | number,
  place: Point,
  look?: string | TextStyle,
): void;
export function floatText(app: App, text: string | number, { x, y }: Point, look: string | TextStyle = ''): void {
  const floats = floatsOf(app);
  const { styles } = floats;
  // Reading a style makes the browser lay the page out, so it is done seldom.
  const nowMs = performance.now();
  if (nowMs > floats.stylesReadMs + STYLE_LIFE_MS || floats.stylesWidth !== app.size.width) {
    styles.clear();
    Object.assign(floats, { stylesReadMs: nowMs, stylesWidth: app.size.width });
  }
  const className = typeof look === 'string' ? look : '';
  const read = styles.get(className) ?? { style: readStyle(app.field, className), isCalm: prefersLessMotion() };
  styles.set(className, read);
  const style = {
    verticalAlign: 'bottom',
    alpha: 1,
    ...read.style,
    ...(typeof look === 'string' ? {} : look),
  } as const;
  const risePixels = read.isCalm ? 0 : RISE_EMS * (style.size ?? 0);
  floats.flying.push({ text: `${text}`, x, y, style, fullAlpha: style.alpha, risePixels });
}
