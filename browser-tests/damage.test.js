import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { invite, press, shows, site } from './harness.js';

const { server, visitor } = site();

test('a match whose history is damaged says so, and can be conceded', async (t) => {
  const restarting = { expected: /WebSocket/ };
  const red = await visitor(t, '', restarting);
  const blue = await visitor(t, await invite(red, { Scenario: 'duel' }), restarting);
  await press(blue, 'Join the match');
  // A page that is still fetching its screen when the server stops would fail to load it.
  for (const page of [red, blue]) await page.locator('.match[data-sequence]').waitFor();
  await server.stop();
  const file = join(server.data, 'warptable.db');
  writeFileSync(file, readFileSync(file, 'latin1').replaceAll('Amber', 'Umber'), 'latin1');
  await server.start();

  await shows(red, 'stored history is damaged');
  await press(red, 'Concede');
  await press(red.getByRole('dialog'), 'Concede');
  await shows(red, 'was conceded');
  await shows(blue, 'was conceded');
});
