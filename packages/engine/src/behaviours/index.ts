export { Attached, attachments } from './attachments.ts';
export { type Easing, ease } from './easings.ts';
export { Lifetime, lifetimes } from './lifetimes.ts';
export { stopTweens, Tween, Tweening, type TweenSettings, tween, tweens } from './tweens.ts';
