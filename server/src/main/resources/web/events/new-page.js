import { useSession } from '../net/session.js';
import { html } from '../ui/html.js';
import { PlanForm } from './plan-form.js';
import { eventLink } from './words.js';

/** @import {TournamentPlan} from 'protocol' */

/** @type {TournamentPlan} */
const USUAL = { reviewPairings: true, roundSeconds: 9000, overtimeSeconds: 900, noShowSeconds: 900 };

export default function NewPage() {
  const { request } = useSession();
  const create = async (/** @type {TournamentPlan} */ plan) => location.assign(eventLink((await request({ tournament: { create: plan } })).tournament?.tournamentId));
  return html`
    <div class="stack loose">
      <div><h1>New tournament</h1><p class="muted">Only the name is needed, and nearly all of this can be changed later.</p></div>
      <${PlanForm} plan=${USUAL} submit="Create the tournament" onSubmit=${create} />
    </div>`;
}
