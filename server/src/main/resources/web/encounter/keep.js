import { useState } from 'preact/hooks';
import { useQuery } from '../match/game.js';
import { useSession } from '../net/session.js';
import { Button } from '../ui/controls.js';
import { confirmed } from '../ui/dialog.js';
import { html } from '../ui/html.js';
/** @import {Game} from '../match/game.js' */
/** @import {Token} from './scene.js' */

/** Saves a character as the encounter has left it, for the next one. @param {{game: Game, token: Token}} props */
export function Keep({ game, token: { id, name } }) {
  const { request } = useSession();
  const [kept, setKept] = useState(false);
  const [document] = useQuery(game, { kind: 'export', subjects: [id] }).report?.documents ?? [];
  async function keep() {
    const saved = (await request({ documents: {} })).documents?.saved ?? [];
    if (saved.some((each) => each.name === name) && !(await confirmed(`Replace your saved ${name} with this one, harm and all?`, 'Replace'))) return;
    await request({ documents: { save: { name, ruleset: game.info.setup?.ruleset, document } } });
    setKept(true);
  }
  return document && html`
    <${Button} icon=${kept ? 'check' : 'person'} disabled=${kept} onClick=${keep}>${kept ? `${name} is saved` : `Keep ${name} for next time`}<//>`;
}
