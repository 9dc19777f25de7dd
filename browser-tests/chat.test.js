import assert from 'node:assert/strict';
import { test } from 'node:test';
import { invite, press, shows, site } from './harness.js';

const { server, visitor } = site();

const HOSTILE = '<img src=x onerror="document.title=1"><script>alert(1)</script> **not bold** &amp;';
const lines = (page) => page.getByRole('log', { name: 'Chat' });
const openChat = (page) => page.getByRole('tab', { name: 'Chat' }).click();

async function say(page, text) {
  await page.getByLabel('Say something').fill(text);
  await page.keyboard.press('Enter');
}

test('chat stays text, keeps spectators from the players, mutes, and survives a restart', async (t) => {
  const restarting = { expected: /WebSocket/ };
  const host = await visitor(t, '', restarting);
  const link = await invite(host, { Scenario: 'duel' });
  await shows(host, 'This link works only on this computer');
  await say(host, HOSTILE);
  const friend = await visitor(t, link, restarting);
  await press(friend, 'Join the match');
  await openChat(host);
  await say(host, 'Welcome');
  await friend.getByRole('tab', { name: /^Chat ?[12]$/ }).click();
  await lines(friend).getByText(HOSTILE, { exact: true }).waitFor();
  assert.equal(await lines(friend).locator('img, script').count(), 0);

  const fan = await visitor(t, link, restarting);
  await openChat(fan);
  await say(fan, 'Curse the pair on the left');
  await shows(lines(fan), 'Curse the pair on the left');
  await say(friend, 'Good luck');
  await shows(lines(host), 'Good luck');
  await shows(lines(fan), 'Good luck');
  assert.equal(await host.getByText('Curse the pair').count(), 0);

  await say(host, 'x'.repeat(501));
  await shows(host, 'at most 500 characters');
  assert.equal((await host.getByLabel('Say something').inputValue()).length, 501);

  await lines(host).locator('.said', { hasText: 'Good luck' }).getByRole('button').click();
  await press(host, 'Mute');
  await lines(host).getByText('Good luck').waitFor({ state: 'detached' });
  await server.stop();
  await say(friend, 'Still there?');
  await server.start();
  await shows(lines(fan), 'Still there?');
  await host.getByText('Muted (1)').click();
  await press(host, /^Unmute/);
  await shows(lines(host), 'Good luck');
  await shows(lines(host), 'Still there?');
});
