import { test } from 'node:test';
import { invite, press, shows, site } from './harness.js';

const { visitor } = site();

test('a friend who follows the link takes the free seat, and a concession ends the match for both', async (t) => {
  const host = await visitor(t);
  const friend = await visitor(t, await invite(host, { Scenario: 'duel' }));
  await press(friend, 'Join the match');
  await shows(host, 'Your move');
  await friend.getByRole('tab', { name: 'Match' }).click();
  await press(friend, 'Concede');
  await press(friend.getByRole('dialog'), 'Concede');
  await shows(host, 'Victory');
  await shows(friend, 'Defeat');
});

test('a guest registers, and signs in from another browser', async (t) => {
  async function submit(page, form, verb) {
    await page.getByRole('region', { name: form }).getByLabel('Username').fill('ada');
    await page.getByRole('region', { name: form }).getByLabel('Password').fill('correct horse');
    await press(page, verb);
  }
  const first = await visitor(t, '#account');
  await submit(first, 'Create an account', 'Register');
  await shows(first, '@ada');
  const second = await visitor(t, '#account');
  await submit(second, 'Sign in', 'Sign in');
  await shows(second, 'Invite a friend');
  await second.locator('.who').click();
  await shows(second, '@ada');
  await press(second, 'Sign out');
  await shows(second, 'You are a guest');
});
