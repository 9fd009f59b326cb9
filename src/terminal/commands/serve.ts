import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { type Subcommand, wholeNumberOption } from '../cli/call.ts';
import { Failure } from '../cli/errors.ts';
import { causeOf } from '../cli/files.ts';
import { print } from '../platform/output.ts';
import { siteServer } from '../platform/siteServer.ts';

const LOOPBACK = '127.0.0.1';
/** A browser keeps saved games by address, so the port stays the same unless another is asked for. */
const DEFAULT_PORT = 4747;
/** Every file of the built command lies directly in dist/command. */
const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../web/', import.meta.url));

export default {
  options: ['port'],

  async run(call) {
    const wording = call.wording.serve;
    const port = wholeNumberOption(call, 'port', 0, 65535) ?? DEFAULT_PORT;
    if (!existsSync(`${SITE}index.html`)) throw new Failure(wording.notBuilt(SITE));
    const server = siteServer(SITE).listen(port, LOOPBACK);
    await once(server, 'listening').catch((error) => {
      const isBusy = error.code === 'EADDRINUSE';
      throw new Failure(isBusy ? wording.busy(port) : wording.cannotListen(port, causeOf(error, call.wording)));
    });
    const bound = server.address() as AddressInfo;
    print(wording.listening(`http://${bound.address}:${bound.port}/`));
  },
} satisfies Subcommand;
