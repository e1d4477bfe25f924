/** The bundler wraps each `import()` in this, with the scripts and stylesheets that it needs, so they load together. */

const asked = new Map<string, Promise<unknown>>();

export async function __vitePreload<T>(load: () => Promise<T>, files: string[] = []): Promise<T> {
  for (const file of files) if (!asked.has(file)) asked.set(file, link(file));
  await Promise.all(files.flatMap((file) => asked.get(file) ?? []));
  return load();
}

/** Only a stylesheet is waited for. If it fails, the next import asks for it again. */
function link(file: string): Promise<unknown> {
  const isStylesheet = file.endsWith(".css");
  const rel = isStylesheet ? "stylesheet" : "modulepreload";
  const tag = document.head.appendChild(Object.assign(document.createElement("link"), { rel, href: `/${file}` }));
  if (!isStylesheet) return Promise.resolve();
  return new Promise((resolve, reject) => {
    tag.onload = resolve;
    tag.onerror = () => {
      asked.delete(file);
      reject(new Error(`${file} did not load`));
    };
  });
}
