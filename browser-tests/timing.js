// Times the first load, and a drag on a table of 200 models. `npm run timing` prints the figures.
import { centreOf, passUntil } from './battle-helpers.js';
import { DESKTOP, launchChromium, press, Server } from './harness.js';

const RUNS = 5;
const MOVES = 240;
const NETWORKS = { loopback: undefined, '20 Mbit/s, 40 ms': { offline: false, latency: 40, downloadThroughput: 2.5e6, uploadThroughput: 2.5e6 } };

const profile = { M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, LD: 7, CL: 7, WP: 7, IN: 7, SAV: '3+' };
const units = Array.from({ length: 10 }, (_, i) => ({ name: `Squad ${i + 1}`, points: 100, models: [{ name: 'Trooper', count: 10, profile }] }));
const ARMY = { name: 'hundred.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify({ name: 'Hundred', units })) };

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

async function open(browser, network) {
  const page = await (await browser.newContext(DESKTOP)).newPage();
  const tools = await page.context().newCDPSession(page);
  await Promise.all([tools.send('Network.enable'), tools.send('Performance.enable', { timeDomain: 'threadTicks' })]);
  if (network) await tools.send('Network.emulateNetworkConditions', network);
  await page.addInitScript(() => {
    window.seen = {};
    addEventListener('click', () => (window.seen.click = performance.now()), true);
    new MutationObserver(() => ['.hero', '.figure'].forEach((part) => document.querySelector(part) && (window.seen[part] ??= performance.now())))
      .observe(document, { childList: true, subtree: true });
  });
  return { page, tools };
}

async function load(browser, url, network) {
  const { page } = await open(browser, network);
  const fetched = () => page.evaluate(() => performance.getEntries().filter((entry) => entry.transferSize).map((entry) => entry.transferSize));
  await page.goto(url);
  await page.locator('.hero').waitFor();
  // The pause stands for the time that a person takes to find the button.
  await page.waitForTimeout(1500);
  await press(page, 'Play now');
  await page.locator('.figure').first().waitFor();
  const [seen, sizes] = [await page.evaluate(() => window.seen), await fetched()];
  await page.context().close();
  return { 'lobby, ms': seen['.hero'], 'click to table, ms': seen['.figure'] - seen.click, files: sizes.length, KiB: sizes.reduce((a, b) => a + b) / 1024 };
}

async function drag({ page, tools }, from) {
  const busy = async () => (await tools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.evaluate(() => {
    const frames = (window.frameTimes = []);
    const tick = (now) => window.frameTimes === frames && frames.push(now) && requestAnimationFrame(tick);
    requestAnimationFrame(tick);
  });
  const before = await busy();
  for (let i = 1; i <= MOVES; i++) await page.mouse.move(from.x + 70 * Math.sin(i / 12), from.y + 50 * Math.sin(i / 17));
  const [spent, frames] = [(await busy()) - before, await page.evaluate(() => window.frameTimes)];
  await page.mouse.up();
  const gaps = frames.slice(1).map((time, i) => time - frames[i]);
  return { 'main thread a move, ms': (spent * 1000) / MOVES, 'median frame, ms': percentile(gaps, 0.5), '95th percentile, ms': percentile(gaps, 0.95) };
}

async function drags(browser, url) {
  const opened = await open(browser);
  const { page } = opened;
  await page.goto(url);
  await press(page, /^Battle a bot/);
  for (const name of ['bring', 'against']) {
    await page.locator(`[name="${name}"]`).selectOption('file:');
    await page.locator(`[name="${name}-file"]`).setInputFiles(ARMY);
  }
  await press(page, 'Begin');
  await passUntil(page, 'move.SELECT');
  await page.waitForTimeout(3000);
  const models = await page.locator('.figure').count();
  const unit = await drag(opened, await centreOf(page.locator('.squad.seat-0 .base').nth(45)));
  await page.keyboard.press('Escape');
  return { [`a unit, among ${models} models`]: unit, 'the whole table': await drag(opened, await centreOf(page.locator('.squad.seat-1 .base').first())) };
}

const rounded = (rows) => JSON.parse(JSON.stringify(rows, (_, value) => (typeof value === 'number' ? Number(value.toFixed(1)) : value)));

const [browser, server] = await Promise.all([launchChromium(), new Server().start()]);
try {
  const loads = {};
  for (const [name, network] of Object.entries(NETWORKS)) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await load(browser, server.url, network));
    loads[name] = Object.fromEntries(Object.keys(runs[0]).map((key) => [key, percentile(runs.map((each) => each[key]), 0.5)]));
  }
  console.table(rounded(loads));
  console.table(rounded(await drags(browser, server.url)));
} finally {
  await Promise.all([browser.close(), server.discard()]);
}
