// Inlined into every built page. The site's root is not known until the page is served, so the tags that depend on
// it wait in a template. Where the first guess is wrong, as on a 404 page, each folder above is tried in turn.
{
  const { path, root } = document.documentElement.dataset;
  const here = location.pathname.replace(/index\.html$/, '');
  if (here !== location.pathname) history.replaceState(history.state, '', here + location.search + location.hash);
  const base = document.head.appendChild(document.createElement('base'));

  const tryRoot = (folder) => {
    base.href = location.origin + folder;
    const tags = [...document.importNode(document.querySelector('template').content, true).children];
    tags.find((tag) => tag.localName === 'script').onerror = () => {
      for (const tag of tags) tag.remove();
      if (folder !== '/') tryRoot(folder.replace(/[^/]*\/$/, ''));
      else
        document.querySelector('main').textContent =
          'Parlour could not be downloaded. Check the connection and reload.';
    };
    document.head.append(...tags);
  };

  tryRoot(root || here.replace(path ? new RegExp(`${path}/?$`) : /[^/]*$/, ''));
}
