import { countText } from './count-text.ts';

const parameter = (name: string): string | undefined => new URLSearchParams(location.search).get(name) ?? undefined;

/** A whole number from the page's address, if it is there. Throws a message for the player if it is not in range. */
export function wholeParameter(name: string, min: number, max: number): number | undefined {
  const text = parameter(name)?.trim();
  if (text === undefined) return undefined;
  // 100,000 and 100_000 can only mean one thing. 100.000 cannot.
  const isWhole = /^(\d+|\d{1,3}([,_ ]\d{3})+)$/.test(text);
  const value = Number(text.replace(/\D/g, ''));
  if (isWhole && value >= min && value <= max) return value;
  const range = `${countText(min)} to ${countText(max)}`;
  throw new RangeError(`In the address, ${name} must be a whole number from ${range}, not "${text}".`);
}

/** One of some words from the page's address, if it is there. */
export function choiceParameter<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
  const text = parameter(name);
  if (text === undefined || choices.includes(text as Choice)) return text as Choice | undefined;
  throw new RangeError(`In the address, ${name} must be ${choices.join(' or ')}, not "${text}".`);
}

export interface Address {
  readonly seed?: number;
  readonly renderer?: 'webgl' | 'canvas';
}

/** What every game's address can say. */
export const readAddress = (): Address => ({
  seed: wholeParameter('seed', 0, Number.MAX_SAFE_INTEGER),
  renderer: choiceParameter('renderer', ['webgl', 'canvas']),
});
