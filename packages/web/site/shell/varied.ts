import type { SoundSettings, SoundSource } from '@skitter/web';

/** Gives some of a game's sounds a share by which their pitch and volume vary at random. */
export const varied = <Name extends string>(
  sources: Record<Name, SoundSource>,
  shares: { readonly [Key in NoInfer<Name>]?: number },
): Record<Name, SoundSettings> =>
  Object.fromEntries(
    Object.entries<SoundSource>(sources).map(([name, src]) => [name, { src, vary: shares[name as Name] }]),
  ) as Record<Name, SoundSettings>;
