/** Text as HTML, also fit for a quoted attribute. */
export const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (found) => `&#${found.charCodeAt(0)};`);

/** Puts HTML in the place of each `<!--name-->` of a template. */
export const fill = (template: string, parts: Readonly<Record<string, string>>): string =>
  template.replace(/<!--(\w+)-->/g, (comment, name) => parts[name] ?? comment);
