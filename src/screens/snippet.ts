export interface Snippet {
  script: string;
  tag: string;
  attributes: Record<string, string>;
  /** The element's own text. */
  text?: string;
}

/** Everything that could end an attribute, start markup, or be taken for a template by the page's framework. */
function escaped(text: string): string {
  return text.replace(/[&<>"'`{}]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** HTML to paste into a page. Whatever was typed stays text in it. */
export function snippetOf({ script, tag, attributes, text = '' }: Snippet): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === '' ? ` ${name}` : ` ${name}="${escaped(value)}"`,
  );
  const content = text.trim() && `\n${escaped(text.trim())}\n`;
  return `<script type="module" src="${escaped(script)}"></script>\n<${tag}${written.join('')}>${content}</${tag}>`;
}
