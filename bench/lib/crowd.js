// Spectators who follow whichever match is live. Arguments: the WebSocket's URL, and how many.
import { setTimeout } from 'node:timers/promises';
import { connect, repeat } from './player.js';

const [url, size] = process.argv.slice(2);
const crowd = [];
await repeat(Number(size), async () => crowd.push(await connect(url)));
console.log('READY');
for (let watched; ; await setTimeout(200)) {
  const matchId = (await crowd[0].ask({ list: { status: 'MATCH_STATUS_LIVE' } })).matches.matches?.[0].matchId;
  if (matchId && matchId !== watched) await repeat(crowd.length, (index) => crowd[index].ask({ watch: { matchId } }), 8);
  watched = matchId;
}
