/** @import {Welcome} from 'protocol' */

/** @param {string} [ruleset] */
export const isRoleplaying = (ruleset) => ruleset === 'd100' || ruleset === 'd20';

/** @param {Welcome} welcome */
export const roleplayingGames = ({ rulesets = [] }) => rulesets.filter(({ ruleset }) => isRoleplaying(ruleset));

/** @param {string} ruleset @param {{saved?: string, for?: string}} [more] */
export const characterLink = (ruleset, more) => `#${new URLSearchParams({ character: ruleset, ...more })}`;

/** The name of the bot that can play a game master's characters. @param {Welcome} welcome @param {string} [ruleset] */
export const characterRunner = ({ bots }, ruleset = '') => bots?.find(({ delegateRulesets }) => delegateRulesets?.includes(ruleset))?.name;
