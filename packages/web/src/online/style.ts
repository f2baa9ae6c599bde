/** The lobby's look. It takes `--skitter-paper`, `--skitter-ink` and `--skitter-accent` from the page. */
export const STYLE = `
:host { --control: 40px; --accent: var(--skitter-accent, #ffd166) }
section {
  position: fixed; inset: 0; margin: auto; width: min(100vw - 12px, 360px); height: fit-content; max-height: calc(100dvh - 12px);
  display: grid; gap: 10px; padding: 6px 14px 14px; overflow: auto; overscroll-behavior: contain;
  border: 3px solid var(--ink); border-radius: 16px; box-shadow: 0 5px 0 #0004, 0 0 0 200vmax #0005;
  font: 15px/1.25 system-ui, sans-serif; text-align: start; white-space: normal
}
section.wide { width: min(100vw - 12px, 540px) }
header { display: flex; align-items: center; justify-content: space-between; margin-right: -8px }
h2 { margin: 0; font-size: 22px }
small, .field { font-size: 12px }
.code { font-family: ui-monospace, monospace; letter-spacing: .12em; text-transform: uppercase }
h2 .code { padding: 0 .1em 0 .25em; border-radius: 6px; background: var(--accent); color: var(--skitter-accent-ink, #222); user-select: all }
[role=alert] { padding: 6px 10px; border-left: 4px solid var(--ink); background: var(--tint) }
.field { display: grid; gap: 2px; flex: 1; align-content: start }
input { width: 100%; height: var(--control); padding: 0 8px; border: 2px solid var(--ink); border-radius: 8px; background: none; font-size: 16px }
input[readonly] { border-color: var(--tint); font-size: 13px; cursor: copy; text-overflow: ellipsis }
.actions { display: flex; gap: 6px; align-items: end }
.actions button { padding: 0 .5em; border: 2px solid var(--ink); font-weight: 600; white-space: nowrap }
.actions:not(.joining) button { flex: auto }
.actions .primary { background: var(--accent); color: var(--skitter-accent-ink, #222) }
.room { display: grid; gap: 14px; grid-template-columns: 170px 1fr }
.invitation, .people, .link { display: grid; gap: 6px; align-content: start }
.people { align-content: space-between }
.qr { width: 100%; border-radius: 8px; background: #fff; fill: #000 }
ul { display: grid; gap: 3px; margin: 0; padding: 0 }
li { display: flex; align-items: center; gap: 6px; min-height: 26px; white-space: nowrap }
li b { flex: none; width: 22px; border-radius: 50%; background: var(--ink); color: var(--paper); line-height: 22px; text-align: center }
li.free b { background: var(--tint); color: inherit }
li.free bdi { font-style: italic }
li small { flex: none }
bdi { flex: 1; overflow: hidden; text-overflow: ellipsis }
.quality svg { width: 14px; margin-left: 4px; fill: currentColor }
@media (max-width: 460px) {
  section { gap: 6px; padding: 2px 10px 10px; font-size: 14px }
  .actions:not(.joining) { flex-wrap: wrap }
  .actions:not(.joining) button { min-width: 40% }
  .room { gap: 6px; grid-template-columns: 1fr }
  .invitation { grid-template-columns: 112px 1fr; align-items: center }
}
@media (max-height: 420px) and (min-width: 461px) {
  section { gap: 4px; padding: 0 10px 8px; font-size: 14px }
  section.wide { width: min(100vw - 12px, 700px) }
  .room { gap: 10px; grid-template-columns: 1fr 1fr }
  .invitation { grid-template-columns: 112px 1fr }
  li { min-height: 22px }
  ul { gap: 1px }
}`;
