import { toBase64 } from './game-page.ts';

/** The most code that a link holds, in bytes of UTF-8. */
export const MAX_SHARED_BYTES = 200_000;
const VERSION = '1';
/** Deflate expands a slice at most 1,032 times, so a link that unpacks to too much is refused after little work. */
const SLICE_BYTES = 512;

const TOO_LARGE = `A link holds at most ${MAX_SHARED_BYTES / 1000} kB of code.`;

/** Packs a game into text that fits in an address: the version, a dot, and zlib's output as base64url. */
export async function packGame(code: string): Promise<string> {
  const blob = new Blob([code]);
  if (blob.size > MAX_SHARED_BYTES) throw new Error(`${TOO_LARGE} Download this game, and send the file.`);
  const packed = await new Response(blob.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  return `${VERSION}.${toBase64(new Uint8Array(packed)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Gives the text, or undefined as soon as it passes the limit. */
async function inflate(packed: Uint8Array<ArrayBuffer>): Promise<string | undefined> {
  let offset = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(stream) {
      if (offset >= packed.length) return stream.close();
      stream.enqueue(packed.slice(offset, offset + SLICE_BYTES));
      offset += SLICE_BYTES;
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (let bytes = 0; bytes <= MAX_SHARED_BYTES; ) {
    const { value } = await reader.read();
    if (!value) return new TextDecoder('utf-8', { ignoreBOM: true }).decode(await new Blob(parts).arrayBuffer());
    parts.push(value);
    bytes += value.length;
  }
  await reader.cancel();
}

/** Gives the game that `packGame` packed, or throws with words for the person who followed the link. */
export async function unpackGame(text: string): Promise<string> {
  const [, version, base64] = /^(\d+)\.(.*)/.exec(text) ?? [];
  if (Number(version) > Number(VERSION)) throw new Error('A newer playground made this link. Reload to update.');
  if (text.length > 2 * MAX_SHARED_BYTES) throw new Error(TOO_LARGE);
  let code: string | undefined;
  try {
    const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
    code = await inflate(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
  } catch (cause) {
    throw new Error('This link is damaged or cut short. Ask for the whole of it.', { cause });
  }
  if (code === undefined) throw new Error(TOO_LARGE);
  return code;
}
