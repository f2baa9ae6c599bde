/** It keeps itself up to date, and is slow to make. */
let lessMotion: MediaQueryList | undefined;

/** Whether the player has asked their system for less motion. */
export function prefersLessMotion(): boolean {
  lessMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
  return lessMotion.matches;
}

/** Plays keyframes once on an element, unless the player prefers less motion. */
export function animateElement(element: Element, keyframes: PropertyIndexedKeyframes, durationMs: number): void {
  if (!prefersLessMotion()) element.animate(keyframes, { duration: durationMs, easing: 'ease-out' });
}

/** Shakes an element, such as `app.field`, by some CSS pixels. Clicks follow the picture. */
export function shake(element: Element, pixels = 8): void {
  const translate = [1, -0.8, 0.6, -0.4, 0.2, 0].map(
    (swing, at) => `${swing * pixels}px ${swing * pixels * (at % 3 ? 0.5 : -0.5)}px`,
  );
  animateElement(element, { translate }, 350);
}
