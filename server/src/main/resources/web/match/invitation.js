import { Copyable } from '../ui/controls.js';
import { html } from '../ui/html.js';
/** @import {MatchInfo} from 'protocol' */

/** The link that brings someone to a match. @param {{info: MatchInfo, address?: string}} props */
export const Invitation = ({ info, address = info.matchId }) =>
  html`<${Copyable} label="Link to this match" text=${new URL(`#match=${info.invitation ?? address}`, location.href).href} />`;
