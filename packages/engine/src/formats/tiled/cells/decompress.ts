import { Gunzip, gzipSync, Unzlib, zlibSync } from 'fflate';
import { Decompress } from 'fzstd';

export type Compression = 'zlib' | 'gzip' | 'zstd';

const maxZstdWindowBytes = 8 << 20;

/** Unpacks at most `maxBytes`, and stops as soon as there is more. */
export function decompress(packed: Uint8Array, compression: Compression, maxBytes: number): Uint8Array {
  if (compression === 'zstd') checkZstdFrame(packed, maxBytes);
  const buffer = new Uint8Array(maxBytes);
  let length = 0;
  const stream = new { zlib: Unzlib, gzip: Gunzip, zstd: Decompress }[compression]((piece: Uint8Array) => {
    if (length + piece.length > maxBytes)
      throw new Error(`unpacks past the limit of ${maxBytes} bytes that its size sets`);
    buffer.set(piece, length);
    length += piece.length;
  });
  // Deflate can grow a thousandfold, and fflate reports only after a whole push. fzstd reports each block.
  const step = compression === 'zstd' ? packed.length : Math.max(4096, packed.length >> 10);
  for (let start = 0; start < packed.length; start += step) {
    stream.push(packed.subarray(start, start + step), start + step >= packed.length);
  }
  const bytes = buffer.subarray(0, length);
  if (compression !== 'zstd') checkTrailer(packed, bytes, compression);
  return bytes;
}

/** fflate skips checksums when it reads, so have it write the trailer that these bytes should have come with. */
function checkTrailer(packed: Uint8Array, bytes: Uint8Array, compression: 'zlib' | 'gzip'): void {
  const trailer =
    compression === 'zlib' ? zlibSync(bytes, { level: 0 }).subarray(-4) : gzipSync(bytes, { level: 0 }).subarray(-8);
  if (trailer.some((byte, i) => byte !== packed.at(i - trailer.length))) throw new Error('wrong checksum');
}

/**
 * fzstd allocates whatever window a frame asks for, up to 2 GB, and shifts all of it after each block.
 * So admit only what Tiled writes: one frame, of a sensible window and block count (RFC 8878, section 3.1.1).
 */
function checkZstdFrame(packed: Uint8Array, maxBytes: number): void {
  const uint = (at: number, size: number): number =>
    packed.subarray(at, at + size).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (uint(0, 4) !== 0xfd2fb528) throw new Error('wrong header');
  const flags = packed[4];
  const singleSegment = (flags >> 5) & 1;
  const sizeAt = 6 - singleSegment + [0, 1, 2, 4][flags & 3];
  const sizeLength = [singleSegment, 2, 4, 8][flags >> 6];
  const windowBytes = singleSegment ? uint(sizeAt, sizeLength) : 1024 * ((1 << (packed[5] >> 3)) >>> 0);
  const windowLimit = Math.max(maxBytes, maxZstdWindowBytes);
  if (windowBytes > windowLimit) throw new Error(`needs more memory than the limit of ${windowLimit} bytes`);

  let at = sizeAt + sizeLength;
  for (let blocks = 0, last = 0; !last && at < packed.length; blocks++) {
    if (blocks > 16 + maxBytes / 1024)
      throw new Error(`too many blocks for the limit of ${maxBytes} bytes that its size sets`);
    const header = uint(at, 3);
    const repeatsOneByte = (header & 6) === 2;
    last = header & 1;
    at += 3 + (repeatsOneByte ? 1 : header >> 3);
  }
  // Bit 2 of the flags is set when a checksum of 4 bytes follows.
  if (at + (flags & 4) !== packed.length) throw new Error('not exactly one whole frame');
}
