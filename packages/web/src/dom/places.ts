import { append } from './element.ts';

/** How each place aligns its column of elements: down the field, then across it. */
const PLACES = {
  'top left': ['start', 'start'],
  top: ['start', 'center'],
  'top right': ['start', 'end'],
  middle: ['center', 'center'],
  'bottom left': ['end', 'start'],
  bottom: ['end', 'center'],
  'bottom right': ['end', 'end'],
};

export type Place = keyof typeof PLACES;

/** The element that stacks everything at one place of the field, in the order of the views. It lets clicks through. */
export function stackAt(field: Element, at: Place): Element {
  if (!PLACES[at]) throw new Error(`"${at}" is not a place. Use one of: ${Object.keys(PLACES).join(', ')}.`);
  const [down, across] = PLACES[at];
  const className = `skitter-${at.replace(' ', '-')}`;
  // Left is left on a right-to-left page too. Each element takes its own direction from its text.
  const style = `position:absolute;inset:2cqmin;display:flex;flex-direction:column;justify-content:${down};align-items:${across};direction:ltr;pointer-events:none`;
  return field.querySelector(`:scope>.${className}`) ?? append(field, 'div', style, { className });
}
