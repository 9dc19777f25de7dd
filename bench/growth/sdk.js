// The SDK, in a program of its own.
import { writeFileSync } from 'node:fs';
import { runLoad } from '../lib/processes.js';
import { jdk, withFolder } from '../lib/servers.js';
import { file, RULESETS, settings } from './inputs.js';

export const measure = ({ server, scale, sheet }) => withFolder(async (folder) => {
  const games = RULESETS.flatMap((ruleset) => {
    writeFileSync(`${folder}/${ruleset}.json`, file(ruleset, scale));
    return [ruleset, `${folder}/${ruleset}.json`, settings(ruleset, scale).players ?? ''];
  });
  const samples = await runLoad([jdk('java'), '-XX:TieredStopAtLevel=1', '-cp', '../target/launcher/warptable.jar', 'growth/Sdk.java', server.tcp, 100 * scale, ...games]);
  for (const [row, ruleset, millis] of samples) sheet.add(row, `\`${ruleset}\``, scale, millis);
});
