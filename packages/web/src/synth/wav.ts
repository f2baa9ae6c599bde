/** Renders a mono, 16-bit, 44.1 kHz WAV file each time it is called. */
export type Sound = () => Uint8Array<ArrayBuffer>;

export const SAMPLE_RATE_HZ = 44_100;
const HEADER_BYTES = 44;

/** Adds `samples`, scaled by `gain`, to `mix` from index `start` on. */
export function addInto(mix: Float32Array, samples: Float32Array, start: number, gain: number): void {
  const count = Math.min(samples.length, mix.length - start);
  for (let i = 0; i < count; i++) mix[start + i] += samples[i] * gain;
}

/** Encodes samples as a WAV file, turning the whole sound down if it would pass `ceiling` (0 to 1). */
export function encodeWav(samples: Float32Array, ceiling: number): Uint8Array<ArrayBuffer> {
  let peak = ceiling;
  for (let i = 0; i < samples.length; i++) {
    const level = Math.abs(samples[i]);
    if (level > peak) peak = level;
  }
  const bytes = new Uint8Array(HEADER_BYTES + samples.length * 2);
  bytes.set(new TextEncoder().encode('RIFF....WAVEfmt ....................data'));
  const view = new DataView(bytes.buffer);
  view.setUint32(4, bytes.length - 8, true);
  view.setUint32(16, 16, true); // size of the format chunk
  view.setUint16(20, 1, true); // integer samples
  view.setUint16(22, 1, true); // channels
  view.setUint32(24, SAMPLE_RATE_HZ, true);
  view.setUint32(28, SAMPLE_RATE_HZ * 2, true); // bytes per second
  view.setUint16(32, 2, true); // bytes per sample
  view.setUint16(34, 16, true); // bits per sample
  view.setUint32(40, samples.length * 2, true);
  const scale = (32_767 * ceiling) / peak;
  for (let i = 0; i < samples.length; i++) view.setInt16(HEADER_BYTES + i * 2, samples[i] * scale, true);
  return bytes;
}
