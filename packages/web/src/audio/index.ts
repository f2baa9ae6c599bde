export { rumble } from './rumble.ts';
export { type Cue, type SoundSettings, type SoundSource, sound } from './sound.ts';
export { createVolume, type Volume } from './volume.ts';
