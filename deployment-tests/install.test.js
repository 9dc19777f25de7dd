import assert from 'node:assert/strict';
import { copyFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { JAR, ROOT, run, startsFromArchive, workspace } from './programs.js';

async function servesAndPlays({ folder, start }, program, ...args) {
  const server = start(program, [...args, 'serve', '--json', '--http-port=0', '--tcp-port=0']);
  const { http } = JSON.parse(await server.firstLine());
  assert.match(await (await fetch(http)).text(), /<title>Warptable/);
  assert.ok((await stat(join(folder, 'data/warptable.db'))).size > 0);
  const demo = JSON.parse(await run(program, [...args, 'demo', '--json', '--mission=duel'], { cwd: folder }));
  assert.deepEqual([demo.finished, demo.refused], [true, 0]);
}

test('the one jar runs from any folder', async (t) => {
  const space = await workspace(t);
  await copyFile(JAR, join(space.folder, 'warptable.jar'));
  await servesAndPlays(space, 'java', '-jar', 'warptable.jar');
});

test('a fresh clone builds itself and runs from another folder', async (t) => {
  const space = await workspace(t);
  await run('git', ['clone', '--quiet', pathToFileURL(ROOT).href, 'clone'], { cwd: space.folder });
  await servesAndPlays(space, join(space.folder, 'clone/warptable'));
  assert.ok(await startsFromArchive(join(space.folder, 'clone/warptable')));
});
