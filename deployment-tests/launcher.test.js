// The launcher in a checkout whose build only copies the packaged jar.
import assert from 'node:assert/strict';
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import test from 'node:test';
import { JAR, ROOT, run, workspace } from './programs.js';

const script = (path, body) => writeFile(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });

async function checkout(t) {
  const { folder } = await workspace(t);
  await cp(join(ROOT, 'warptable'), join(folder, 'warptable'));
  await cp(join(ROOT, 'cli'), join(folder, 'cli'), { recursive: true, filter: (path) => !/cli\/(src|target)$/.test(path) });
  await mkdir(join(folder, 'target/launcher'), { recursive: true });
  await script(join(folder, 'mvnw'), `echo built >>builds; sleep 1; mkdir -p cli/target; cp '${JAR}' cli/target`);
  const launch = (args, env = {}) => run(join(folder, 'warptable'), args, { env, timeout: 30_000 });
  return { folder, launch };
}

async function built(t) {
  const made = await checkout(t);
  await cp(JAR, join(made.folder, 'target/launcher/warptable.jar'));
  return made;
}

/** A JDK that only says what it was asked. */
async function standInJdk(folder) {
  await mkdir(join(folder, 'jdk/bin'), { recursive: true });
  await script(join(folder, 'jdk/bin/java'), 'echo "$@"');
  return { JAVA_HOME: join(folder, 'jdk') };
}

test('two launchers build once where no symbolic link can be made', async (t) => {
  const { folder, launch } = await checkout(t);
  await mkdir(join(folder, 'bin'));
  await script(join(folder, 'bin/ln'), 'exit 1');
  const env = { ...await standInJdk(folder), PATH: `${join(folder, 'bin')}:${process.env.PATH}` };
  for (const line of await Promise.all([launch(['--version'], env), launch(['--version'], env)])) assert.match(line, /warptable\.jar --version/);
  assert.equal(await readFile(join(folder, 'builds'), 'utf8'), 'built\n');
});

for (const [holder, text] of [['has died', await run('sh', ['-c', 'echo $$'])], ['never wrote its id', '']]) {
  test(`a lock whose holder ${holder} is cleared`, async (t) => {
    const { folder, launch } = await checkout(t);
    await writeFile(join(folder, 'target/launcher/builder.pid'), text);
    assert.match(await launch(['--version'], await standInJdk(folder)), /warptable\.jar --version/);
    await assert.rejects(readFile(join(folder, 'target/launcher/builder.pid')));
  });
}

test('JAVA_OPTS may choose a collector, and otherwise it is G1 even on one core', async (t) => {
  const { launch } = await built(t);
  for (const [option, collector] of [['-XX:+UseSerialGC', 'Serial'], ['-XX:+UseParallelGC', 'Parallel'], ['-XX:ActiveProcessorCount=1', 'G1']]) {
    assert.match(await launch(['--version'], { JAVA_OPTS: `${option} -Xlog:gc` }), new RegExp(`Using ${collector}[^]*Warptable`));
  }
});

test('only short commands go without the optimising compiler, and only a server trims its native heap', async (t) => {
  const { launch } = await built(t);
  for (const [command, level, trims] of [['army', 1, false], ['bench', 4, false], ['arena', 4, false], ['serve', 4, true]]) {
    const flags = await launch([command, '--help'], { JAVA_OPTS: '-XX:+PrintFlagsFinal' });
    assert.match(flags, new RegExp(`TieredStopAtLevel += ${level} `));
    assert.equal(/TrimNativeHeapInterval += 10000/.test(flags), trims);
  }
});

test('the launcher for Windows sets no variable that the server would take for a setting', async () => {
  assert.doesNotMatch(await readFile(join(ROOT, 'warptable.cmd'), 'utf8'), /set "?WARPTABLE_/i);
});

// These change what is mounted, in a namespace of their own.
const skip = await run('unshare', ['--map-root-user', '--mount', 'true']).then(() => false, () => 'it needs unshare');
const afterMounting = (mount, folder, command) =>
  run('unshare', ['--map-root-user', '--mount', 'sh', '-c', `mount ${mount} && ${command} 2>&1; echo "status $?"`], { cwd: folder, timeout: 60_000 });

test('huge pages that are turned off draw no warning', { skip }, async (t) => {
  const { folder } = await built(t);
  await writeFile(join(folder, 'never'), 'always madvise [never]\n');
  const said = await afterMounting('--bind never /sys/kernel/mm/transparent_hugepage/enabled', folder, './warptable --version');
  assert.match(said, /^Warptable .*\nstatus 0\n$/);
});

test('a temporary folder that is mounted noexec is named, with the remedy', { skip }, async (t) => {
  const { folder } = await built(t);
  await mkdir(join(folder, 'tmp'));
  const said = await afterMounting('-t tmpfs -o noexec none tmp', folder, 'JAVA_OPTS=-Djava.io.tmpdir=tmp ./warptable serve --http-port=0 --tcp-port=0');
  assert.match(said, /warptable: .* folder tmp, .*noexec.*-Djava\.io\.tmpdir=FOLDER.*\nstatus 2\n$/);
});
