import { useLayoutEffect, useState } from 'preact/hooks';
import { Loading } from './controls.js';
import { html, styled } from './html.js';

/**
 * A module's default export, fetched when it is first shown, and given the other props.
 * @param {{load: () => Promise<{default: unknown}>}} props
 */
export function Lazy({ load, ...props }) {
  const [got, setGot] = useState(/** @type {{load?: unknown, component?: unknown, fault?: Error}} */ ({}));
  useLayoutEffect(() => {
    load()
      .then((module) => styled().then(() => setGot({ load, component: module.default })))
      .catch((fault) => setGot({ fault }));
  }, [load]);
  if (got.fault) throw got.fault;
  return got.load === load ? html`<${got.component} ...${props} />` : html`<${Loading} />`;
}
