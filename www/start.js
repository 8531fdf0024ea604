// Starts the app. Trunk would write this into the page, where the content security policy allows no
// script. Its preload links give the names of the files, which change with each build.

const address = (selector) => document.querySelector(selector).href;

import(address('link[rel="modulepreload"]')).then((glue) =>
  glue.default({ module_or_path: address('link[type="application/wasm"]') }),
);
