import { Howler } from 'howler/src/howler.core.js';
import { type Clip, canPlay, startVoice, type Voice } from './mixer.ts';

/** A loop that is playing, or paused. */
interface Track extends Voice {
  readonly clip: Clip;
  readonly fader: GainNode;
  /** The volume that howler was last given. */
  volume?: number;
  isPlaying: boolean;
  /** When its fade-out ends, on the audio clock. */
  endSeconds: number;
}

export interface Music {
  readonly fadeSeconds: number;
  /** The present track, and those that are fading out. */
  tracks: Track[];
}

/** Moves a track's fader to a gain, from wherever it is, and gives the time of arrival. */
function fade({ fader: { gain } }: Track, target: number, seconds: number): number {
  const { currentTime } = Howler.ctx;
  const { value } = gain;
  gain.cancelScheduledValues(currentTime).setValueAtTime(value, currentTime);
  gain.linearRampToValueAtTime(target, currentTime + seconds);
  return currentTime + seconds;
}

function startTrack(clip: Clip, fadeSeconds: number): Track {
  const fader = new GainNode(Howler.ctx, { gain: 0 });
  clip.howl.loop(true);
  const track = { ...startVoice(clip, fader, clip.pitch), clip, fader, isPlaying: true, endSeconds: Infinity };
  fade(track, 1, fadeSeconds);
  return track;
}

/** Fades towards the wanted loop, or to silence. While `isAudible` is false, the music waits. */
export function syncMusic(music: Music, wanted: Clip | undefined, level: number, isAudible: boolean): void {
  const { fadeSeconds } = music;
  const present = music.tracks.find(({ endSeconds }) => endSeconds === Infinity);
  if (present?.clip !== wanted) {
    if (present) present.endSeconds = fade(present, 0, fadeSeconds);
    if (isAudible && canPlay(wanted)) music.tracks.push(startTrack(wanted, fadeSeconds));
  }
  music.tracks = music.tracks.filter(({ howl, id, endSeconds }) => {
    const isOver = endSeconds <= (isAudible ? Howler.ctx.currentTime : Number.MAX_VALUE);
    if (isOver) howl.stop(id);
    return !isOver;
  });
  for (const track of music.tracks) {
    if (!canPlay(track.clip)) continue;
    const volume = level * track.clip.volume;
    if (track.volume !== volume) track.howl.volume(volume, track.id);
    if (track.isPlaying !== isAudible) track.howl[isAudible ? 'play' : 'pause'](track.id);
    track.volume = volume;
    track.isPlaying = isAudible;
  }
}
