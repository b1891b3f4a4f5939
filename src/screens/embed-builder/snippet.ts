export interface Snippet {
  script: string;
  tag: string;
  attributes: Record<string, string>;
}

/**
 * Everything that could end an attribute, start markup, or be taken for a template by the page's framework.
 * Line breaks too, which blog editors and Markdown turn into paragraphs.
 */
function escaped(text: string): string {
  return text.replace(/[&<>"'`{}\n]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** HTML to paste into a page. Whatever was typed stays text in it. */
export function snippetOf({ script, tag, attributes }: Snippet): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === '' ? ` ${name}` : ` ${name}="${escaped(value)}"`,
  );
  return `<script type="module" src="${escaped(script)}"></script>\n<${tag}${written.join('')}></${tag}>`;
}
