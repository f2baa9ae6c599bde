import { parseJson } from '@skitter/engine/json';
import { download } from '@skitter/web';
import { array, finite, literal, number, object, pipe, record, safeParse, string } from 'valibot';

/** One game's scores by the name of their table, best first. */
export type Tables = Record<string, number[]>;
export const TablesSchema = record(string(), array(pipe(number(), finite())));

const FORMAT = 'skitter-scores';
const VERSION = 1;
const MAX_BYTES = 1_000_000;
const FileSchema = object({
  format: literal(FORMAT),
  version: literal(VERSION),
  games: record(string(), TablesSchema),
});

/** Gives the player some games' scores, by the games' ids, as a file. */
export function saveScoreFile(games: Record<string, Tables>): void {
  download('skitter-scores.json', JSON.stringify({ format: FORMAT, version: VERSION, games }));
}

/** Reads what `saveScoreFile` wrote. Throws a message for the player. */
export async function readScoreFile(file: Blob): Promise<Record<string, Tables>> {
  if (file.size > MAX_BYTES) throw new Error('it is larger than a score file can be, which is 1 MB.');
  const data = parseJson(await file.text());
  const { format, version } = Object(data);
  if (format !== FORMAT) throw new Error('it is not a Skitter score file.');
  if (version > VERSION) throw new Error('a newer version of the arcade saved it. Reload to update.');
  const { issues, output } = safeParse(FileSchema, data, { abortEarly: true });
  if (issues) throw new Error(`it is damaged at ${issues[0].path?.map(({ key }) => key).join(', ')}.`);
  return output.games;
}
