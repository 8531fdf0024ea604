// Keeps one version of the site, whole, so that it loads without a network. A language is kept
// once the page has used it.
//
// `cargo xtask dist` fills in RELEASE. Left empty, as under `cargo xtask serve`, this worker keeps
// nothing and clears away any release that was once served from the same address.

const RELEASE = null;

const FOLDER = self.registration.scope;
const PAGE = new URL("index.html", FOLDER).href;
// Caches belong to the origin, where other folders may hold other copies of the site.
const PREFIX = `custodian ${FOLDER} `;
const CACHE = PREFIX + RELEASE?.version;

async function download(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // A copy, because a page may not be answered with a response that was redirected.
  return [file, new Response(await response.blob(), response)];
}

// The optional files that this release or an earlier one holds.
async function optionalInUse() {
  const kept = await Promise.all(RELEASE.optional.map((file) => caches.match(file)));
  return RELEASE.optional.filter((_, at) => kept[at]);
}

async function keepFolder(folder) {
  const cache = await caches.open(CACHE);
  const keep = async (file) => (await cache.match(file)) ?? cache.put(...(await download(file)));
  await Promise.all(RELEASE.optional.filter((file) => file.startsWith(folder)).map(keep));
}

async function keepRelease() {
  const wanted = [...RELEASE.files, ...(await optionalInUse())];
  const files = new Map(await Promise.all(wanted.map(download)));
  // The other files have their content's hash in their names. The page could be of another version.
  const page = await files.get("index.html").clone().text();
  const code = RELEASE.files.filter((file) => /\.(wasm|js|css)$/.test(file));
  if (!code.every((file) => page.includes(file))) throw new Error("The site is being replaced");
  const cache = await caches.open(CACHE);
  await Promise.all([...files].map(([file, response]) => cache.put(file, response)));
}

async function dropOtherReleases() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
  if (RELEASE || stale.length === 0) return;
  for (const tab of await tabs()) tab.navigate(FOLDER);
}

async function tabs() {
  const all = await self.clients.matchAll({ includeUncontrolled: true });
  return all.filter((tab) => tab.url.startsWith(FOLDER));
}

async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const kept = await caches.match(address === FOLDER ? PAGE : address, { cacheName: CACHE });
  return kept ?? fetch(request);
}

// Another tab may have a game open, which must go on with the version that it began with.
async function takeOver(asker) {
  if ((await tabs()).length > 1) asker.postMessage("refused");
  else await self.skipWaiting();
}

self.addEventListener("install", (event) => {
  event.waitUntil(RELEASE ? keepRelease() : self.skipWaiting());
});
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOver(event.source));
  else if (RELEASE) event.waitUntil(keepFolder(event.data));
});
if (RELEASE) {
  self.addEventListener("fetch", (event) => {
    if (event.request.method === "GET") event.respondWith(answer(event.request));
  });
}
