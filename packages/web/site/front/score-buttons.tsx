import { notify } from '@skitter/web';
import type { JSX } from 'preact';
import { onChosenFile } from '../shell/chosen-file.ts';
import { readScoreFile } from '../shell/score-file.ts';
import { mergeScores, saveScores } from '../shell/scores.ts';

/** Saves every game's scores as a file, and adds those of such a file, as after a browser has forgotten them. */
export function ScoreButtons({ onLoaded }: { onLoaded(): void }): JSX.Element {
  const load = async (file: File): Promise<void> => {
    try {
      // The store itself reports storage that is full.
      if (mergeScores(await readScoreFile(file))) notify(`Added the scores from ${file.name}.`);
      onLoaded();
    } catch (error) {
      notify(`Could not load ${file.name}: ${(error as Error).message}`);
    }
  };
  return (
    <>
      <button type="button" onClick={saveScores}>
        Save my scores
      </button>
      <label class="button">
        Load scores
        <input class="unseen" type="file" accept=".json" onChange={onChosenFile(load)} />
      </label>
    </>
  );
}
