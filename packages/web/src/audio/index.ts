export { type SoundSource, sound } from './sound.ts';
export { createVolume, type Volume } from './volume.ts';
