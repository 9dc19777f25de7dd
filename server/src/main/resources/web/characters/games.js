/** @import {Welcome} from 'protocol' */

/** @param {string} [ruleset] */
export const isRoleplaying = (ruleset) => ruleset === 'd100' || ruleset === 'd20';

/** @param {Welcome} welcome */
export const roleplayingGames = ({ rulesets = [] }) => rulesets.filter(({ ruleset }) => isRoleplaying(ruleset));

/** @param {string} ruleset @param {{saved?: string, for?: string}} [more] */
export const characterLink = (ruleset, more) => `#${new URLSearchParams({ character: ruleset, ...more })}`;

/** How long a bot takes over each decision, so that people can follow it. */
export const BOT_PACE_MS = 600;
