import { errorAt } from './errors.ts';

/** Gives the text of the file at a URL or path, such as `(path) => readFile(path, 'utf8')`. */
export type ReadText = (url: string) => Promise<string>;

const maxFileCharacters = 64_000_000;

/** Reads a file and hands its text to `parse`. Whatever goes wrong, the error names the file. */
export async function readFile<T>(url: string, readText: ReadText, parse: (text: string) => T): Promise<T> {
  if (typeof url !== 'string') throw new Error('The url must be a string. For a URL object, pass its href.');
  try {
    const whole = await readText(url);
    if (typeof whole !== 'string') throw new Error('readText must give a string. In Node, read the file as "utf8".');
    if (whole.length > maxFileCharacters) throw new Error(`longer than the limit of ${maxFileCharacters} characters`);
    const text = whole.trimStart();
    if (text === '') throw new Error('the file is empty');
    if (text.slice(0, 16).includes('\0')) throw new Error('not UTF-8 text: the file is binary, or saved as UTF-16');
    if (/^<(!doctype )?html/i.test(text)) throw new Error('got an HTML page: the server may not have this file');
    // Blank lines at the top stay, so that an error gives the right line.
    return parse(whole.replace(/^\uFEFF/, ''));
  } catch (cause) {
    throw errorAt(url, cause);
  }
}
