// Inlined into every built page. The site's root is not known until the page is served, so the script and the icon
// are added here. Where the first guess is wrong, as on a 404 page, each folder above is tried in turn.
{
  const { path, root, script: src } = document.documentElement.dataset;
  const here = location.pathname.replace(/index\.html$/, '');
  if (here !== location.pathname) history.replaceState(history.state, '', here + location.search + location.hash);
  const add = (tag, properties) => document.head.appendChild(Object.assign(document.createElement(tag), properties));
  const base = add('base');

  const tryRoot = (folder) => {
    base.href = location.origin + folder;
    // Only the worker gives a root. It has the script at hand, so painting an empty page first would only delay it.
    const script = add('script', { type: 'module', src, blocking: root ? 'render' : '' });
    const icon = add('link', { rel: 'icon', href: 'icons/icon-64.png' });
    script.onerror = () => {
      script.remove();
      icon.remove();
      if (folder !== '/') tryRoot(folder.replace(/[^/]*\/$/, ''));
      else
        document.querySelector('main').textContent =
          'Parlour could not be downloaded. Check the connection and reload.';
    };
  };

  tryRoot(root || here.replace(path ? new RegExp(`${path}/?$`) : /[^/]*$/, ''));
}
