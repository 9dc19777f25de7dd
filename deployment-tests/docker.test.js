// No container engine is needed: the files are checked, and then their commands and settings run on loopback.
import assert from 'node:assert/strict';
import { copyFile, cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import test from 'node:test';
import dockerfile from 'dockerfile-utils';
import { parse } from 'yaml';
import { eventually, freePort, JAR, ROOT, run, startsFromArchive, workspace } from './programs.js';

const DOCKER = join(ROOT, 'docker');
const DOCKERFILE = await readFile(join(DOCKER, 'Dockerfile'), 'utf8');

const instruction = (name) => JSON.parse(DOCKERFILE.match(new RegExp(`^${name} .*?(\\[.*\\])$`, 'm'))[1]);
const project = async (file, env) => parse(await run('docker-compose', ['--file', join(DOCKER, file), 'config'], { env }));
const compose = async (file, env) => (await project(file, env)).services;

/** A workspace with the image's scripts beside the same jar. */
async function image(t) {
  const { folder, start } = await workspace(t);
  await copyFile(JAR, join(folder, 'warptable.jar'));
  await copyFile(join(ROOT, 'cli/java.options'), join(folder, 'java.options'));
  await cp(join(ROOT, 'cli/options'), join(folder, 'options'), { recursive: true });
  for (const script of DOCKERFILE.match(/docker\/(warptable|is-ready)/g)) await copyFile(join(ROOT, script), join(folder, script.split('/')[1]));
  return { folder, start };
}

/** Starts what the image would. */
async function container(t, environment) {
  const { folder, start } = await image(t);
  const port = await freePort();
  const env = { ...environment, PATH: `${folder}:${process.env.PATH}`, WARPTABLE_DATA: join(folder, 'data'), WARPTABLE_HTTP_PORT: port, WARPTABLE_TCP_PORT: 0 };
  const [entry] = instruction('ENTRYPOINT');
  const isReady = () => run(instruction('HEALTHCHECK')[0], [], { env });
  await assert.rejects(isReady);
  const server = start(entry, instruction('CMD'), { env });
  await eventually(isReady);
  return { server, folder, address: `127.0.0.1:${port}`, exec: (...args) => run(entry, args, { env, cwd: folder }) };
}

test('the Dockerfile passes the linter', () => {
  assert.deepEqual(dockerfile.validate(DOCKERFILE), []);
});

test('the image\'s commands start from the classes that its build archives', async (t) => {
  const { folder } = await image(t);
  const launcher = join(folder, 'warptable');
  assert.equal(await startsFromArchive(launcher), false);
  const step = DOCKERFILE.match(/^RUN (JAVA_OPTS=(?:.*\\\n)*.*)/m)[1];
  await run('sh', ['-c', step.replace('/opt/warptable/classes', 'classes').replace('/opt/warptable', '"$0"'), folder], { cwd: folder });
  assert.ok(await startsFromArchive(launcher));
});

test('the single server becomes healthy, is backed up while it runs, and stops cleanly', async (t) => {
  const { warptable } = await compose('compose.yaml');
  const { server, exec } = await container(t, warptable.environment);
  assert.ok(JSON.parse(await exec('backup', '--json', 'backup.db')).bytes > 0);
  await server.stop('SIGTERM');
  assert.doesNotMatch(server.log, /WARN|ERROR/);
});

test('the cluster does not start without a password', async () => {
  await assert.rejects(compose('compose.cluster.yaml', { SITE: 'localhost' }), /docker\/\.env/);
});

test('IPv6 reaches the cluster\'s proxy directly, and the servers trust both of its addresses', async () => {
  const { services: { one, proxy }, networks } = await project('compose.cluster.yaml', { SITE: 'localhost', POSTGRES_PASSWORD: 'unused' });
  assert.equal(networks.default.enable_ipv6, true);
  const { ipv4_address: v4, ipv6_address: v6 } = proxy.networks.default;
  assert.deepEqual(one.environment.WARPTABLE_TRUSTED_PROXY.split(','), [v4, v6]);
});

test('matches go on through the TLS proxy when one of two servers is killed', async (t) => {
  const site = `localhost:${await freePort()}`;
  const { one, two, proxy } = await compose('compose.cluster.yaml', { SITE: site, POSTGRES_PASSWORD: 'unused' });
  const name = `compose_${process.pid}`;
  await run('psql', [process.env.TEST_POSTGRES_URL.replace('jdbc:', ''), '--command', `CREATE DATABASE ${name}`]);
  const local = {
    WARPTABLE_DATABASE: process.env.TEST_POSTGRES_URL.replace('/postgres?', `/${name}?`),
    WARPTABLE_TRUSTED_PROXY: `${one.environment.WARPTABLE_TRUSTED_PROXY},127.0.0.1`,
    WARPTABLE_LOG_LEVEL: 'debug',
  };
  const servers = await Promise.all([one, two].map(({ environment }) => container(t, { ...environment, ...local })));

  const { folder, start } = await workspace(t);
  const caddyfile = await readFile(join(DOCKER, 'Caddyfile'), 'utf8');
  await writeFile(join(folder, 'Caddyfile'), caddyfile.replace('{\n', '{\n\tdefault_bind 127.0.0.1\n'));
  const SERVERS = servers.map(({ address }) => address).join(' ');
  start('caddy', ['run'], { env: { ...proxy.environment, SERVERS, HTTP_PORT: await freePort(), XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder } });
  const authority = join(folder, 'caddy/pki/authorities/local/root.crt');
  const status = (path) => run('curl', ['--silent', '--noproxy', '*', '--cacert', authority, '--output', '/dev/null', '--write-out', '%{http_code}', `https://${site}${path}`]);
  await eventually(async () => assert.equal(await status('/readyz'), '200'));
  assert.equal(await status('/metrics'), '403');

  const bench = run('java', ['-jar', JAR, 'bench', '--json', `--connect=wss://${site}/ws`, `--trust=${authority}`, '--matches=8', '--rate=200', '--warmup=0', '--seconds=20']);
  await eventually(() => assert.ok(servers.every(({ server }) => server.log.includes('has begun'))));
  await servers[0].server.stop('SIGKILL');
  const { lost, repeated, stalled, reconnects } = JSON.parse(await bench);
  assert.deepEqual({ lost, repeated, stalled }, { lost: 0, repeated: 0, stalled: 0 });
  assert.ok(reconnects > 0);

  const lines = servers[1].server.log.trim().split('\n').map((line) => JSON.parse(line));
  assert.ok(lines.some(({ mdc }) => mdc?.match));
  assert.ok(lines.some(({ formattedMessage }) => formattedMessage.includes('is gone')));
});
