import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { nextDecision, pass } from './battle-helpers.js';
import { invite, press, Server, shows, site } from './harness.js';

const POSTGRES = process.env.TEST_POSTGRES_URL;
const { visitor } = site();

test('a page follows its match when the server that owns it is killed', { skip: !POSTGRES && 'needs .ci/postgres' }, async (t) => {
  const name = `browser_${process.pid}`;
  execFileSync('psql', [POSTGRES.replace('jdbc:', ''), '--command', `CREATE DATABASE ${name}`]);
  const [owner, other] = [0, 1].map(() => new Server(['--database', POSTGRES.replace('/postgres?', `/${name}?`)]));
  await Promise.all([owner.start(), other.start()]);
  try {
    const red = await visitor(t, owner.url);
    const link = await invite(red, { Scenario: 'first-light' });
    const blue = await visitor(t, other.url + new URL(link).hash);
    await press(blue, 'Join the match');
    while (!(await blue.locator('[data-decision]').count())) {
      await Promise.any([red, blue].map((page) => page.locator('[data-decision]').waitFor()));
      if (await red.locator('[data-decision]').count()) await pass(await nextDecision(red));
    }
    await red.close();

    const sequence = Number(await blue.locator('.match').getAttribute('data-sequence'));
    await owner.stop('SIGKILL');
    await pass(await nextDecision(blue));
    await blue.locator(`[data-sequence="${sequence + 1}"]`).waitFor();
    await shows(blue.getByRole('log'), 'deploys');
  } finally {
    // The servers stop after the pages have closed, since an open page would log the lost connection.
    t.after(() => Promise.all([owner.discard(), other.discard()]));
  }
});
