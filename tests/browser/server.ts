// Serves dist/ as a plain static host would, under a sub-folder, for the length of a test run.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const HOST = "127.0.0.1";
const FOLDER = "/games/custodian";
export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/** Serves a folder on a free port, as it is at each request. */
export async function host(site: string): Promise<{ url: string; stop: () => void }> {
  const sendFile = sirv(site, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(`${FOLDER}/`)) {
      request.url = request.url.slice(FOLDER.length);
      sendFile(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, HOST), "listening");

  const { port } = server.address() as AddressInfo;
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://${HOST}:${String(port)}${FOLDER}/`, stop };
}

/** Starts the server that all tests share, and returns the function that stops it. */
export default async function serve(): Promise<() => void> {
  const { url, stop } = await host(DIST);
  process.env.SITE_URL = url;
  return stop;
}
