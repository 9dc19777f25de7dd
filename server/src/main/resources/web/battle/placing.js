import { useRef, useState } from 'preact/hooks';
import { useQuery } from '../match/game.js';
import { INCH, verbOf } from './scene.js';
/** @import {Option, Report, Route} from 'protocol' */
/** @import {Draft} from '../match/draft.js' */
/** @import {Game} from '../match/game.js' */
/** @import {Spot} from '../ui/camera.js' */

/** @param {Option} option */
export const isPlacement = ({ parameters = [] }) => parameters.some(({ placement }) => placement);

/** Where the server would put the models of the move that is being chosen. @param {Game} game @param {Draft} draft */
export function usePlacing(game, draft) {
  const { option, values, answer } = draft;
  const name = option?.parameters?.find(({ placement }) => placement)?.name ?? '';
  const given = values[name]?.placement;
  const intervention = draft.intervention ? { option: option?.id, arguments: given && [{ name, placement: given }] } : undefined;
  const { report, problem, fresh } = useQuery(game, Boolean(name) && { kind: 'preview', answer, intervention });
  const [singly, setSingly] = useState(/** @type {unknown} */ (undefined));

  // The last preview stays on the map while the next is on its way.
  const kept = useRef(/** @type {{option?: unknown, report?: Report}} */ ({}));
  if (report || kept.current.option !== option) kept.current = { option, report };
  // A fresh preview shows the way round to a place that a model was dragged to.
  /** @type {Route[]} */
  const routes = (fresh && report?.routes) || (given?.routes ?? kept.current.report?.routes ?? []);

  const steering = verbOf(option?.id ?? '') === 'steer';

  return {
    active: Boolean(name),
    /** Whether the player has pointed anywhere yet. */
    aimed: Boolean(given),
    routes,
    /** How far the unit may move, in hundredths of an inch. Zero when it is being set down on the table. */
    reach: Number(kept.current.report?.facts?.find((fact) => fact.name === 'reach')?.value ?? 0) * INCH,
    /** Why the models cannot stand as the player has put them. */
    problem: given?.routes ? problem : undefined,
    stuck: Boolean(given) && fresh && Boolean(report) && routes.length === 0,
    /** Whether the option is "steer", in which the server's places for the models stand unless one is dragged. */
    steering,
    singly: steering || (Boolean(option) && singly === option),
    /** Whether there is a preview to adjust. */
    previewed: Boolean(kept.current.report),
    setSingly: (/** @type {boolean} */ on) => setSingly(on ? option : undefined),
    /** @param {number} entity @param {Spot} to */
    placeModel: (entity, to) => draft.set({
      [name]: { placement: { routes: [...routes.filter((route) => route.entity !== entity), { entity, points: [to] }] } },
    }),
  };
}
