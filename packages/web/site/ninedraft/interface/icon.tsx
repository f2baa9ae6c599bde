import type { Drawing } from '@skitter/web';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { resized } from '../art/sketch.ts';

interface IconProps {
  readonly drawing: Drawing;
  /** For screen readers. Without it, the picture is decoration. */
  readonly label?: string;
  /** The widest that CSS will show it. Default 48. */
  readonly pixels?: number;
  readonly class?: string;
}

/** A square picture in the page. An `img` would do, but the browser keeps a document for each SVG that it has shown. */
export function Icon({ drawing, label, pixels = 48, class: className }: IconProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    element.width = element.height = Math.ceil(pixels * devicePixelRatio);
    resized(drawing, element.width).paint(element.getContext('2d') as CanvasRenderingContext2D);
  }, [drawing, pixels]);
  return <canvas ref={canvas} class={className} role="img" aria-label={label} aria-hidden={!label} />;
}
