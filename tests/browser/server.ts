// Serves dist/ as a plain static host would, under a sub-folder, for the length of a test run.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const HOST = "127.0.0.1";
const FOLDER = "/games/custodian";
const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/** Starts the server on a free port, and returns the function that stops it. */
export default async function serve(): Promise<() => void> {
  const sendFile = sirv(DIST);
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
  process.env.SITE_URL = `http://${HOST}:${String(port)}${FOLDER}/`;
  return () => {
    server.close();
    server.closeAllConnections();
  };
}
