import type { Types, World } from '@skitter/engine';
import type { App, View } from '@skitter/web';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { panel } from './panel.ts';
import type { Shell } from './shell.tsx';

interface CardProps {
  readonly title: string;
  /** The label of the main button, which takes the focus. */
  readonly action?: string;
  onAction?(): void;
  readonly children?: ComponentChildren;
  /** Below the main button. */
  readonly footer?: ComponentChildren;
}

/** A title, pause or end screen. What is in an element of the class `result` is announced with the title. */
export function Card({ title, action, onAction, children, footer }: CardProps): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true }), [title]);
  return (
    <section class="card" aria-label={title} ref={card}>
      <h2>{title}</h2>
      {children}
      {action && (
        <button type="button" class="primary" onClick={onAction}>
          {action}
        </button>
      )}
      {footer}
    </section>
  );
}

/** Large words over the field that take no input: "Get ready!", or a countdown. Each new text pops in. */
export function Banner({ text }: { readonly text: string }): JSX.Element {
  return (
    <p class="banner result" key={text}>
      {text}
    </p>
  );
}

/** A labelled figure, for the top bar or an end screen. */
export function Stat({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <span class="stat">
      <span>{label}</span> <b>{children}</b>{' '}
    </span>
  );
}

/** The view that shows a game's screens, and announces them. A replay is shown without them. */
export function screens<T extends Types, Data>(
  { overlay, announce }: Shell,
  select: (world: World<T>) => Data,
  show: (data: Data, app: App<T>) => ComponentChildren,
): View<T> {
  const speak = (): void =>
    announce([...overlay.querySelectorAll('h2, .result')].map(({ textContent }) => textContent).join(' '));
  return panel<T, { data: Data } | null>(
    overlay,
    (world, app) => (app.driver ? null : { data: select(world) }),
    (chosen, app) => {
      queueMicrotask(speak);
      return chosen && show(chosen.data, app);
    },
  );
}
