import compression from 'compression';
import express from 'express';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';

export interface Site {
  readonly url: string;
  readonly close: () => void;
}

/** Serves a folder as a plain static host would, gzipped, on a free port of this machine. */
export async function serveSite(folder: string, path = '/'): Promise<Site> {
  const app = express().use(compression()).use(path, express.static(folder));
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}${path}`,
    close: () => server.close().closeAllConnections(),
  };
}
