/** The addresses of the scripts and styles that this page names. */
export function pageFiles(): string[] {
  const scripts = [...document.scripts].map(({ src }) => src);
  const styles = [...document.styleSheets].map(({ href }) => href ?? '');
  return [...scripts, ...styles].filter(Boolean);
}
