// A unit's profiles, weapons and rules, from the server's "sheet" and "rules" queries.
import { addressOf, useQuery } from '../match/game.js';
import { useReply } from '../net/session.js';
import { html } from '../ui/html.js';
/** @import {Fact} from 'protocol' */
/** @import {Squad} from './scene.js' */
/** @import {Battle} from './screen.js' */

/** @typedef {{name: string, count: number, facts: Fact[]}} Profile Models that are alike. */

/** @type {Record<string, string | undefined>} */
const HEADINGS = {
  M: 'Movement', WS: 'Weapon Skill', BS: 'Ballistic Skill', S: 'Strength', T: 'Toughness', W: 'Wounds', I: 'Initiative', A: 'Attacks',
  LD: 'Leadership', CL: 'Cool', WP: 'Willpower', IN: 'Intelligence', SAV: 'Armour save', INV: 'Invulnerable save',
  FRONT: 'Front armour', SIDE: 'Side armour', REAR: 'Rear armour', CAPACITY: 'Transport capacity',
};

/** A unit's profiles, the commonest first. @param {Battle} battle @param {Squad} squad @returns {Profile[]} */
export function useProfiles({ game, scene }, squad) {
  const { report } = useQuery(game, squad.models.some(({ wounds }) => wounds) && { kind: 'sheet', subjects: [squad.id] });
  /** @type {Map<string, Profile>} */
  const profiles = new Map();
  for (const id of new Set(report?.facts?.map(({ subject }) => subject))) {
    const facts = report?.facts?.filter(({ subject }) => subject === id) ?? [];
    const name = scene.nameOf(id).replace(/ \d+$/, '');
    const key = JSON.stringify([name, facts.map((fact) => [fact.name, fact.value])]);
    profiles.set(key, { name, facts, count: (profiles.get(key)?.count ?? 0) + 1 });
  }
  return [...profiles.values()].sort((a, b) => b.count - a.count);
}

/** @param {Profile} profile @param {string} name */
const valuesOf = ({ facts }, name) => [...new Set(facts.filter((fact) => fact.name === name).map(({ value = '' }) => value))];

/** A profile's characteristics. A modified value reads "5 (Ward +1)". @param {Profile} profile */
const statsOf = ({ facts }) => facts.filter(({ name = '' }) => HEADINGS[name]).map(({ name = '', value = '' }) => {
  const [, number, modifiers] = value.match(/^(\S+) ?(.*)/) ?? [];
  return { name, modifiers, number: ['SAV', 'INV'].includes(name) ? `${number}+` : number };
});

/** @param {{profile: Profile}} props */
export const StatLine = ({ profile }) => html`
  <dl class="stats">
    ${statsOf(profile).map(({ name, number, modifiers }) => html`
      <div class=${modifiers ? 'modified' : ''} title="${HEADINGS[name]} ${modifiers}"><dt>${name}</dt><dd>${number}${modifiers && '*'}</dd></div>`)}
  </dl>`;

/** @param {{battle: Battle, squad: Squad}} props */
export function Sheet({ battle, squad }) {
  return useProfiles(battle, squad).map((profile) => html`
    <div class="profile stack tight">
      <b>${profile.count > 1 && `${profile.count} × `}${profile.name}</b>
      <${StatLine} profile=${profile} />
      ${statsOf(profile).filter(({ modifiers }) => modifiers).map(({ name, modifiers }) => html`<small>* ${HEADINGS[name]} ${modifiers}</small>`)}
      ${valuesOf(profile, 'weapon').map((weapon) => {
        const split = weapon.lastIndexOf(': ');
        return html`<p>${weapon.slice(0, split)} <small>${weapon.slice(split + 2)}</small></p>`;
      })}
      ${valuesOf(profile, 'power').map((power) => html`<p class="power">${power} <small>${battle.briefing.textOf(power)}</small></p>`)}
      <small>${[...valuesOf(profile, 'rule'), ...valuesOf(profile, 'trait')].join(', ')}</small>
    </div>`);
}

/** Names with what each means, folded under a title. @param {{title: string, entries: {name?: string, text?: string}[]}} props */
export const Explained = ({ title, entries }) => entries.length > 0 && html`
  <details class="why-not">
    <summary>${title}</summary>
    <div class="stack tight">${entries.map(({ name, text }) => html`<p><b>${name}.</b> ${text}</p>`)}</div>
  </details>`;

/** @param {{battle: Battle, squad: Squad}} props */
export function UnitRules({ battle: { game }, squad }) {
  const { reply } = useReply({ inquire: { matchId: addressOf(game), query: { kind: 'rules', subjects: [squad.id] } } });
  // The sheet already explains each power, and only those have a usage.
  return html`<${Explained} title="What its rules do" entries=${reply?.report?.rules?.filter(({ usage }) => !usage) ?? []} />`;
}
