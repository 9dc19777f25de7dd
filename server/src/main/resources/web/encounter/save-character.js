import { useState } from 'preact/hooks';
import { saveAsking } from '../lobby/saving.js';
import { useQuery } from '../match/game.js';
import { useSession } from '../net/session.js';
import { Button } from '../ui/controls.js';
import { html } from '../ui/html.js';
/** @import {Game} from '../match/game.js' */
/** @import {Token} from './scene.js' */

/** Saves a character as the encounter has left it, for the next one. @param {{game: Game, token: Token}} props */
export function SaveCharacter({ game, token: { id, name } }) {
  const { request } = useSession();
  const [kept, setKept] = useState(false);
  const [document] = useQuery(game, { kind: 'export', subjects: [id] }).report?.documents ?? [];
  const keep = async () => setKept(Boolean(await saveAsking(request, { name, ruleset: game.info.setup?.ruleset, document })));
  return document && html`
    <${Button} icon=${kept ? 'check' : 'person'} disabled=${kept} onClick=${keep}>${kept ? `${name} is saved` : `Keep ${name} for next time`}<//>`;
}
