import htm from 'htm';
import { h } from 'preact';

/** Markup as a tagged template. What is interpolated is always text or a node, never markup. */
export const html = htm.bind(h);

/** The names whose values are true, for a class attribute. @param {Record<string, unknown>} names */
export const classes = (names) => Object.keys(names).filter((name) => names[name]).join(' ');

/** @type {Record<string, Promise<unknown>>} */
const stylesheets = {};

/** Loads a module's own stylesheet, once: `stylesheet(import.meta.resolve('./own.css'))`. @param {string} href */
export function stylesheet(href) {
  stylesheets[href] ??= new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror }));
  });
}

/** Settles when every stylesheet that has been asked for is in. */
export const styled = () => Promise.all(Object.values(stylesheets));
