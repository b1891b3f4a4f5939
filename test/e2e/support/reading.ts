/** Runs in the page. Gives all that can be read or heard there, and what of it is cut off. With `mustFit`, a game may not scroll. */
export async function readPage(mustFit: boolean) {
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const SPOKEN = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'data-tip', 'label'];
  const [texts, cut] = [[document.title], []];
  const above = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;

  /** Whether a box is hidden, in part, by anything around it that cannot be scrolled to show it. */
  function isCut(box, from) {
    let [across, down, isPinned] = [true, true, false];
    for (let holder = from; holder && (across || down); holder = above(holder)) {
      const style = getComputedStyle(holder);
      if (style.display === 'contents' || style.display === 'inline') continue;
      // It is for the ear alone, or is shortened on purpose.
      if (style.clipPath === 'inset(50%)' || style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none')
        return false;
      const edge = holder.getBoundingClientRect();
      // A badge may be pinned over a control's edge.
      const isControl =
        !isPinned && holder.matches('button, .button, .part, .tab, .plate, .message, .figures > div, label, .sheet');
      const isPage = holder.matches('.scroll, .scroller, .sheet, .sheet-body, .result-scroll');
      const holds = (overflow) => isControl || ['hidden', 'clip'].includes(overflow);
      if (across && (isPage || holds(style.overflowX)) && (box.left < edge.left - 2 || box.right > edge.right + 2))
        return true;
      // A line's box is taller than its ink.
      const slack = box.height / 4;
      const scrolls = style.overflowY === 'auto';
      if (
        down &&
        !scrolls &&
        holds(style.overflowY) &&
        (box.top < edge.top - slack || box.bottom > edge.bottom + slack)
      )
        return true;
      isPinned ||= style.position === 'absolute';
      [across, down] = [across && style.overflowX !== 'auto', down && !scrolls];
    }
    return false;
  }

  function visit(node) {
    if (node.nodeType === Node.TEXT_NODE && node.data.trim()) {
      const holder = above(node);
      texts.push(node.data.trim());
      const range = document.createRange();
      range.selectNode(node);
      const isSeen = holder.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      if (isSeen && [...range.getClientRects()].some((box) => box.width > 0 && isCut(box, holder)))
        cut.push(node.data.trim());
    }
    // A language's name, a word in play and a snippet are not in the interface's language.
    if (!(node instanceof Element) || node.matches('style, script, noscript, [translate=no], .notes bdi, .word, .keys'))
      return;
    if (node.failed === true) cut.push('the whole screen, which did not load');
    if (node.matches('.in-play > *') && mustFit) {
      const { scrollHeight, clientHeight } = node.shadowRoot?.querySelector('.scroller') ?? {};
      if (scrollHeight > clientHeight + 1) cut.push(`${node.localName}, which scrolls`);
    }
    texts.push(...SPOKEN.flatMap((name) => node.getAttribute(name) ?? []));
    for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])]) visit(child);
  }
  visit(document.body);
  return { texts, cut };
}
