// What a server can store on, besides SQLite on this machine's disk.
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { prepare } from './servers.js';

/** The environment of a server whose every sync takes 2 ms longer. */
export function slowDisk() {
  prepare('gcc', '-shared', '-fPIC', '-O2', '-Wall', '-o', 'target/slow-sync.so', 'lib/slow-sync.c');
  return { LD_PRELOAD: resolve('target/slow-sync.so') };
}

/** `use` gets the folder and the JDBC address of a new PostgreSQL. */
export async function withPostgres(use) {
  const exports = execFileSync('../.ci/postgres', ['create'], { encoding: 'utf8' });
  const [folder, url] = [/_DIR=(.*)/, /_URL='(.*)'/].map((pattern) => exports.match(pattern)[1]);
  try {
    return await use({ folder, url });
  } finally {
    execFileSync('../.ci/postgres', ['remove'], { env: { ...process.env, TEST_POSTGRES_DIR: folder } });
  }
}

export const sql = (url, statement) => execFileSync('psql', [url.replace('jdbc:', ''), '-Atc', statement]);
