/** The menu's look. `:where` keeps every selector weaker than any class of the page's own. */
export const MENU_STYLE = `
div:where(.skitter-menu) {
  --paper: var(--skitter-paper, #fff);
  --ink: var(--skitter-ink, #222);
  --accent: var(--skitter-accent, #ffd166);
  z-index: 1;
  box-sizing: border-box;
  min-width: min(100%, 15em);
  max-width: min(100%, 26em);
  min-height: 0;
  margin: 4px 0;
  padding: clamp(6px, 2.5cqmin, 20px);
  overflow: auto;
  overscroll-behavior: contain;
  border: 3px solid var(--ink);
  border-radius: 1em;
  background: var(--paper);
  color: var(--ink);
  box-shadow: 0 .3em 0 #0004;
  font-size: clamp(15px, 4cqmin, 24px);
  line-height: 1.2;
  text-align: center;
  text-shadow: none;
  overflow-wrap: anywhere;
  pointer-events: auto;
}
:where(.skitter-menu) h2 { margin: 0 0 clamp(6px, 2.5cqmin, 16px); font-size: 1.25em; white-space: pre-line; }
:where(.skitter-menu) h2:where(:empty) { display: none; }
div:where(.skitter-choices) { display: grid; gap: clamp(4px, 1.5cqmin, 10px); }
:where(.skitter-menu) button {
  box-sizing: border-box;
  min-height: 40px;
  padding: .3em .9em;
  border: 2px solid var(--ink);
  border-radius: .6em;
  background: none;
  color: inherit;
  font: inherit;
  font-weight: bold;
  cursor: pointer;
}
:where(.skitter-menu) small { display: block; font-size: max(12px, .75em); font-weight: normal; }
:where(.skitter-menu) button:where(.selected) {
  outline: 2px solid var(--ink);
  outline-offset: -4px;
  background: var(--accent);
  color: var(--skitter-accent-ink, #222);
}
:where(.skitter-menu) button:where([aria-disabled=true]) { border-style: dashed; opacity: .55; cursor: not-allowed; }
@container (max-height: 340px) and (min-width: 300px) {
  div:where(.skitter-menu.long) { max-width: min(100%, 36em); }
  :where(.skitter-menu.long) > div { grid-auto-flow: column; grid-auto-columns: 1fr; grid-template-rows: repeat(var(--rows), auto); }
}`;
