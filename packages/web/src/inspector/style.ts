export const STYLE = `
:host { z-index: 91 !important }
section {
  --control: 28px; --line: 24px; position: absolute; top: 4px; left: 4px; display: flex; flex-direction: column; gap: 3px; padding: 2px;
  max-width: calc(100% - 8px); max-height: calc(100% - 8px); border: 2px solid; border-radius: 10px; text-align: left;
  font: 12px/1.5 ui-monospace, Menlo, Consolas, monospace;
}
section.expanded { width: 330px }
.tick { flex: 1; padding: 0 .5em; min-width: 7ch; text-align: right }
.tabs button { flex: 1; padding: 0 }
.spread { justify-content: space-between }
label { display: flex; align-items: center; gap: .4em; min-height: var(--line); padding: 0 .3em }
input[type=number] { width: 11ch; height: var(--line); border: 1px solid; border-radius: 4px; background: none }
.page { flex: 0 100 auto; min-height: 48px; max-height: 340px; overflow: auto; padding: 4px 6px; border-top: 1px solid var(--tint); overflow-wrap: anywhere }
.note { padding: 0 6px; font-style: italic }
.page .note { padding: 0 }
ul { margin: 0; padding: 0; list-style: none }
li button { width: 100%; height: var(--line); padding: 0 .3em; overflow: hidden; text-align: left; text-overflow: ellipsis; white-space: nowrap }
summary { cursor: pointer; padding-block: calc((var(--line) - 24px) / 2 + 3px) }
[role=alert] { max-width: 320px; padding: 2px 6px; font-weight: 700; overflow-wrap: anywhere }
.details { display: flex; flex-direction: column; gap: 3px; min-height: 0; overflow: auto }
details > ul { padding-left: 1.2em }
.chart { display: block; width: 100%; height: 70px; margin: 3px 0; background: var(--tint) }
.system { display: grid; grid-template-columns: 1fr 70px 9ch; gap: .5em; align-items: center }
.system i { height: 9px; min-width: 3px; border-radius: 2px }
.system :last-child { text-align: right }
.row { flex: none }
@media (pointer: coarse) {
  section { --control: 40px; --line: 40px; gap: 0 }
  .row { gap: 0 }
  .tick { min-width: 5ch }
}
/* On a low screen, the page stands beside the controls. */
@media (height < 340px) and (width >= 560px) {
  section.expanded { width: 620px; height: 100%; display: grid; grid-template: auto minmax(0, 1fr) / 290px minmax(0, 1fr) }
  .expanded .page { grid-area: 1 / 2 / 3 / 3; max-height: none; border-top: 0; border-left: 1px solid var(--tint) }
}
`;
