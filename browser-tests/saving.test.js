import assert from 'node:assert/strict';
import test from 'node:test';
import { anotherTab, drop, press, roster, shows, site } from './harness.js';

const { visitor } = site();

const question = (page) => page.getByRole('dialog', { name: /^Replace/ });

test('a name that differs only in spacing asks, and the roster that replaces an army keeps its bases', async (t) => {
  const page = await visitor(t, '#armies');
  await drop(page, 'My list.ros', roster('First'));
  await page.getByText('Correct the base sizes').click();
  await page.getByLabel('Base of Scout').fill('28');
  await press(page, 'Done');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await drop(page, 'My list .ros', roster('Second'));
  await press(question(page), 'Cancel');
  await shows(page, 'First');
  await drop(page, 'My list .ros', roster('Second'));
  await press(question(page), 'Replace');
  await page.getByRole('dialog', { name: 'Second' }).getByText('Correct the base sizes').click();
  assert.equal(await page.getByLabel('Base of Scout').inputValue(), '28');
});

test('a tab asks before it replaces what another tab saved, and can keep both', async (t) => {
  const first = await visitor(t, '#armies');
  await shows(first, 'Drop a roster here');
  const second = await anotherTab(first, '#armies');
  await shows(second, 'Drop a roster here');
  await drop(first, 'Mine.ros', roster('First'));
  await press(first, 'Done');
  await drop(second, 'Mine.ros', roster('Second'));
  await press(question(second), 'Keep both');
  await press(second, 'Done');
  await shows(second, 'Mine (2)');
  await second.getByRole('heading', { name: 'First' }).waitFor();
});

test('a character that was edited in another tab is not overwritten, nor dropped by a change of name', async (t) => {
  const page = await visitor(t, '#character=d100');
  await page.getByRole('combobox', { name: 'Start from' }).selectOption({ index: 1 });
  const nameField = (tab) => tab.getByRole('textbox', { name: 'Name', exact: true }).first();
  await page.waitForFunction(() => document.querySelector('.character-form input')?.value);
  await nameField(page).fill('Vex');
  await press(page, 'Save the character');
  await shows(page, 'Vex is saved');
  const tabs = [];
  for (let i = 0; i < 3; i++) {
    tabs.push(await anotherTab(page, '#character=d100&saved=Vex'));
    await tabs[i].getByRole('spinbutton').first().fill(String(21 + i));
  }
  await press(tabs[0], 'Save the character');
  await shows(tabs[0], 'Vex is saved');
  await press(tabs[1], 'Save the character');
  await press(question(tabs[1]), 'Keep both');
  await shows(tabs[1], 'Vex (2) is saved');
  await nameField(tabs[2]).fill('Wren');
  await press(tabs[2], 'Save the character');
  for (const name of ['Vex', 'Vex (2)', 'Wren']) await tabs[2].getByRole('link', { name: `Edit ${name}`, exact: true }).waitFor();
});
