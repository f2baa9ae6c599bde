/** Throws unless `value` lies from `least` to `most`. `what` names the value for its author. */
export function checkRange(what: string, value: number, least: number, most: number): void {
  if (!(value >= least && value <= most)) {
    throw new RangeError(`${what} is ${value}; it must be from ${least} to ${most}.`);
  }
}

/** Throws if `settings` has a name that is not known, which would otherwise be ignored. */
export function checkNames(where: string, settings: object, known: readonly string[]): void {
  const stray = Object.keys(settings).find((name) => !known.includes(name));
  if (stray !== undefined) throw new Error(`${where}: "${stray}" is not a setting. Use ${known.join(', ')}.`);
}

/** The frequency of a note such as `C4` (middle C), `F#5` or `Bb2`. `where` begins the error for any other token. */
export function noteHz(token: string, where: string): number {
  const match = /^([A-G])([#b]?)([1-7])$/.exec(token);
  if (!match) throw new Error(`${where}: "${token}" is not a note. Write one like C4, F#5 or Bb2, in octave 1 to 7.`);
  const [, letter, accidental, octave] = match;
  const semitone = 'C D EF G A B'.indexOf(letter) + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0);
  return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12);
}
