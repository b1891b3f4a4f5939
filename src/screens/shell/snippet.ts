/** An element as the Embed page has set it up. */
export interface Embedding {
  /** The site's root. */
  site: string;
  /** A game's id, or `arcade`. */
  name: string;
  title: string;
  attributes: Record<string, string>;
}

/**
 * Everything that could end an attribute, start markup, or be taken for a template by the page's framework. Line breaks
 * too, which blog editors and Markdown turn into paragraphs, and all that a page with no charset would garble.
 */
function escaped(text: string): string {
  return text.replace(/[&<>"'`{}]|[^ -~]/gu, (sign) => `&#${sign.codePointAt(0)};`);
}

/** Words go in an attribute. As the element's own text they would be on show if the script did not load. */
export function scriptSnippet({ site, name, attributes }: Embedding): string {
  const written = Object.entries(attributes).map(([option, value]) =>
    value === '' ? ` ${option}` : ` ${option}="${escaped(value)}"`,
  );
  return `<script type="module" src="${escaped(`${site}embed/parlour.js`)}"></script>\n<parlour-${name}${written.join('')}></parlour-${name}>`;
}

/** With the closing slash, which saves a redirect on most hosts. */
export function frameAddress({ site, name, attributes }: Embedding): string {
  return `${site}frame/#${new URLSearchParams({ game: name, ...attributes })}`;
}

function iframeOf(address: string, title: string): string {
  // The address is percent-encoded, so only its ampersands mean anything to HTML.
  return `<iframe src="${address.replaceAll('&', '&amp;')}" title="${escaped(title)}" width="100%" height="600" frameborder="0" allow="clipboard-write; web-share"></iframe>`;
}

export const iframeSnippet = (embedding: Embedding): string => iframeOf(frameAddress(embedding), embedding.title);

/** `packed` is what follows the # in the lesson's link. */
export const lessonSnippet = (site: string, packed: string, title: string): string =>
  iframeOf(`${site}frame/#lesson=${packed}`, title);
