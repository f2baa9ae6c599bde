/** One written note or drum. Times are in beats from the start of its track. */
export interface Note {
  readonly name: string;
  readonly bar: number;
  readonly startBeat: number;
  beats: number;
}

/**
 * Reads a track's text. `|` or a new line ends a bar, and a bar's steps share it equally.
 * A step is a name, names joined by `+`, `-` to hold the step before, or `.` for a rest.
 */
export function parseNotes(text: string, beatsPerBar: number, where: string): { notes: Note[]; bars: number } {
  const bars = text
    .split(/[|\n]/)
    .map((bar) => bar.trim())
    .filter(Boolean);
  if (bars.length === 0) throw new Error(`${where} has no notes.`);
  const notes: Note[] = [];
  let sounding: Note[] | undefined;
  for (const [index, written] of bars.entries()) {
    const bar = index + 1;
    const steps = written.split(/\s+/);
    // Catches a dropped or doubled step, which would otherwise play as seven or nine to the bar.
    if (steps.length % beatsPerBar !== 0 && beatsPerBar % steps.length !== 0) {
      throw new Error(
        `${where}, bar ${bar}: the ${steps.length} steps of "${written}" do not fit ${beatsPerBar} beats.`,
      );
    }
    const beats = beatsPerBar / steps.length;
    for (const [step, token] of steps.entries()) {
      if (token === '-') {
        if (!sounding) throw new Error(`${where}, bar ${bar}: "-" has nothing before it to hold.`);
        for (const note of sounding) note.beats += beats;
      } else {
        const startBeat = index * beatsPerBar + step * beats;
        sounding = token === '.' ? [] : token.split('+').map((name) => ({ name, bar, startBeat, beats }));
        notes.push(...sounding);
      }
    }
  }
  return { notes, bars: bars.length };
}
