import { GOALS, ninedraft, readSave } from '@skitter/game/ninedraft';
import { download, notify } from '@skitter/web';

/** What tells a save from the player's others: "Seed 7, 3/12 goals, 14 min". */
export function summary(text: string): string {
  try {
    const { seed, achieved, playedTicks } = readSave(text);
    const minutes = Math.ceil(playedTicks / ninedraft.tickRate / 60);
    return `Seed ${seed}, ${achieved.length}/${GOALS.length} goals, ${minutes} min`;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Gives the player a save as a file, and says `which` world it holds. */
export function exportSave(text: string, which: string): void {
  const name = `ninedraft-${/"seed":(\d+)/.exec(text)?.[1] ?? 'world'}.json`;
  download(name, text);
  notify(`Exported ${which} as ${name}.`);
}
