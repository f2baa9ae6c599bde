export { rumble } from './rumble.ts';
export { type Cue, type Sound, type SoundSource, sound } from './sound.ts';
export { createVolume, type Volume } from './volume.ts';
