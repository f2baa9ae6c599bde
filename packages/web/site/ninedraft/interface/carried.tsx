import type { Stack } from '@skitter/game/ninedraft';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { StackPicture } from './stack.tsx';

/** A finger would hide what it drags, so that rides this far above it. */
const FINGER_LIFT_PIXELS = 36;

/** A stack that is being moved. It shows under the pointer once that moves, and never while keys or a pad do the work. */
export function Carried({ stack }: { readonly stack: Stack }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const carrying = new AbortController();
    const { signal } = carrying;
    const { style } = element.current as HTMLElement;
    const follow = ({ clientX, clientY, pointerType }: PointerEvent): void => {
      style.translate = `${clientX}px ${clientY - (pointerType === 'touch' ? FINGER_LIFT_PIXELS : 0)}px`;
      style.visibility = 'visible';
    };
    const hide = (): string => (style.visibility = '');
    addEventListener('pointermove', follow, { signal });
    addEventListener('pointerup', ({ pointerType }) => pointerType === 'touch' && hide(), { signal });
    addEventListener('keydown', hide, { signal });
    return () => carrying.abort();
  }, []);
  return (
    <div class="slot carried" ref={element} aria-hidden="true">
      <StackPicture stack={stack} />
    </div>
  );
}
