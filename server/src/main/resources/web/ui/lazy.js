import { useLayoutEffect, useState } from 'preact/hooks';
import { Loading } from './controls.js';
import { html } from './html.js';

/**
 * A module's default export, fetched when it is first shown, and given the other props.
 * @param {{load: () => Promise<{default: unknown}>}} props
 */
export function Lazy({ load, ...props }) {
  const [got, setGot] = useState(/** @type {{load?: unknown, component?: unknown, fault?: Error}} */ ({}));
  useLayoutEffect(() => {
    load().then((module) => setGot({ load, component: module.default }), (fault) => setGot({ fault }));
  }, [load]);
  if (got.fault) throw got.fault;
  return got.load === load ? html`<${got.component} ...${props} />` : html`<${Loading} />`;
}
