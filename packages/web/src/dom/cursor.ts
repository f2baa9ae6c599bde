import type { AnyTypes, Point, Types, World } from '@skitter/engine';
import type { View } from '../app/app.ts';
import { append } from './element.ts';
import { animateElement } from './motion.ts';

export interface CursorOptions<T extends Types> {
  /** The URL of the image to show now, or nothing for the ordinary pointer. */
  image(world: World<T>): string | undefined;
  /** The image's width in world pixels. */
  readonly width: number;
  /** The working point, from 0, 0 (top left) to 1, 1. */
  readonly hotspot: Point;
  /** Keyframes that play on each click. */
  readonly swing?: PropertyIndexedKeyframes;
}

const SWING_MS = 200;
/** How long the tool stays where a finger was. */
const TAP_MS = 350;

/** The view that shows a tool in place of the mouse pointer. It moves with the mouse event itself, so it never waits for a tick. */
export function cursor<T extends Types = AnyTypes>(options: NoInfer<CursorOptions<T>>): View<T>;
export function cursor({ image, width, hotspot, swing }: CursorOptions<AnyTypes>): View {
  return (app) => {
    const { field, input, signal } = app;
    const { world } = app.simulation;
    const style = `position:absolute;left:0;top:0;z-index:2;max-width:none;pointer-events:none;will-change:translate;transform-origin:0 0;transform:translate(${hotspot.x * -100}%,${hotspot.y * -100}%)`;
    const tool = append(field, 'img', style, { alt: '', className: 'skitter-cursor' });
    let hiddenAtMs = Infinity;
    let shown = '';
    let framePointer: Point | null = null;

    const place = (): void => {
      // A replay shows the recorded pointer, and leaves the real one alone.
      const isReplay = app.status === 'replaying';
      const pointer = isReplay ? framePointer && app.toField(framePointer) : input.pointer;
      const src = image(world);
      const isShown = src && pointer && (isReplay || (app.running && performance.now() < hiddenAtMs));
      const wanted = isShown ? `${src} ${pointer.x} ${pointer.y} ${app.scale()} ${!isReplay}` : 'hidden';
      if (wanted === shown) return;
      shown = wanted;
      field.style.cursor = isShown && !isReplay ? 'none' : '';
      tool.style.display = isShown ? '' : 'none';
      if (!isShown) return;
      if (tool.getAttribute('src') !== src) tool.src = src;
      tool.style.width = `${width * app.scale()}px`;
      tool.style.translate = `${pointer.x}px ${pointer.y}px`;
    };
    const move = ({ pointerType }: PointerEvent): void => {
      hiddenAtMs = pointerType === 'touch' ? performance.now() + TAP_MS : Infinity;
      place();
    };
    for (const type of ['pointerdown', 'pointermove', 'pointerleave'] as const)
      field.addEventListener(type, move, { signal });
    field.addEventListener('pointerdown', () => swing && animateElement(tool, swing, SWING_MS), { signal });
    return {
      name: 'cursor',
      dispose: () => tool.remove(),
      draw({ pointer }) {
        framePointer = pointer;
        place();
      },
    };
  };
}
