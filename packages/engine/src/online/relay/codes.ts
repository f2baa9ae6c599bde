import type { Context } from './types.ts';

/** Letters and digits that are not mistaken for one another. With no vowels, a code spells no word. */
const ALPHABET = 'BCDFGHJKLMNPQRSTVWXZ34679';
/** After the prefix, which gives 244 million codes for each relay. */
export const CODE_CHARACTERS = 6;

/** An address may guess wrongly this many times without delay, and then once in each `GUESS_COST_MS`. */
const FREE_GUESSES = 5;
const GUESS_COST_MS = 2000;

export const randomText = ({ randomInt }: Context, length: number): string =>
  Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

/** For each address that has guessed wrongly, the time at which all of its guesses are forgiven. */
export type Guesses = Map<string, number>;

/** Right and wrong codes wait alike, or the speed of the answer would give the answer away. */
export const mayGuess = (guesses: Guesses, address: string, nowMs: number): boolean =>
  (guesses.get(address) ?? 0) - nowMs < FREE_GUESSES * GUESS_COST_MS;

export function countWrongGuess(guesses: Guesses, address: string, nowMs: number): void {
  guesses.set(address, Math.max(guesses.get(address) ?? 0, nowMs) + GUESS_COST_MS);
}

export function forgiveGuesses(guesses: Guesses, nowMs: number): void {
  for (const [address, forgivenMs] of guesses) if (forgivenMs <= nowMs) guesses.delete(address);
}
