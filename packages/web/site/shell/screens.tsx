import type { Types, World } from '@skitter/engine';
import type { App, View } from '@skitter/web';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CONFIRM_KEYS, isTextField } from './keys.ts';
import { panel } from './panel.ts';
import type { Shell } from './shell.tsx';

interface CardProps {
  readonly title: string;
  /** The label of the main button, which takes the focus. */
  readonly action?: ComponentChildren;
  onAction?(): void;
  readonly class?: string;
  readonly children?: ComponentChildren;
  /** Below the main button. */
  readonly footer?: ComponentChildren;
}

/** A title, pause or end screen. What is in an element of the class `result` is announced with the title. */
export function Card({ title, action, onAction, children, footer, class: className = '' }: CardProps): JSX.Element {
  const card = useRef<HTMLElement>(null);
  const primary = (): HTMLElement | null | undefined => card.current?.querySelector<HTMLElement>('.primary');
  const focusPrimary = (): void => primary()?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    // Whoever is typing keeps the focus, so that their next space does not press the button.
    if (!isTextField(document.activeElement)) focusPrimary();
  }, [title]);
  // After a click on another button, Space still means "go on". A key's click has a `detail` of 0.
  const onClick = ({ detail, target }: MouseEvent): void => {
    if (detail && !(target as Element).closest('input, select, textarea, label')) focusPrimary();
  };
  // A slider has no use for either key, nor a chosen radio button.
  const onKeyDown = (event: KeyboardEvent): void => {
    const isIdle = (event.target as Element).matches('[type=range], [type=radio]:checked');
    if (!isIdle || !CONFIRM_KEYS.includes(event.code)) return;
    event.preventDefault();
    primary()?.click();
  };
  return (
    <section class={`card ${className}`} aria-label={title} ref={card} onClickCapture={onClick} onKeyDown={onKeyDown}>
      <div class="content">
        <h2>{title}</h2>
        {children}
      </div>
      {(action || footer) && (
        <div class="actions">
          {action && (
            <button type="button" class="primary" onClick={onAction}>
              {action}
            </button>
          )}
          {footer}
        </div>
      )}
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
    (world, app) => (app.status === 'replaying' ? null : { data: select(world) }),
    (chosen, app) => {
      queueMicrotask(speak);
      return chosen && show(chosen.data, app);
    },
  );
}
