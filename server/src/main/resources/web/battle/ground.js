// Draws the table, its terrain and its objectives. Each kind of terrain has a texture as well as a colour.
import { html } from '../ui/html.js';
import { seatClass } from '../ui/icons.js';
import { boxAround, pointList, spotOf } from '../ui/surface.js';
import { capitalised, counted } from '../ui/words.js';
import { INCH } from './scene.js';
/** @import {Piece} from 'protocol' */
/** @import {Objective} from 'protocol/battle' */

const GRID = 6 * INCH;
const GRAIN_PX = 96;

/** Each texture is an SVG path on a tile 200 units square. */
const TEXTURES = {
  'light-cover': 'M30 50l22-14 16 18-20 12zM120 130l26-6 8 20-24 8zM140 40l14 4-4 14-14-4zM50 150l14-4 4 14-14 4z',
  'medium-cover': [[52, 50, 22], [150, 142, 24], [146, 46, 13], [48, 152, 15]].map(([x, y, r]) =>
    `M${x - r} ${y - r}${[[2, 0], [0, 2], [-2, 0], [0, -2]].map(([dx, dy]) => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`).join('')}z`).join(''),
  'heavy-cover': 'M0 25h200M0 75h200M0 125h200M0 175h200M50 25v50M150 25v50M0 75v50M100 75v50M50 125v50M150 125v50M100 175v25M100 0v25',
  dangerous: 'M0 50l25-22 25 22 25-22 25 22 25-22 25 22 25-22 25 22M0 150l25-22 25 22 25-22 25 22 25-22 25 22 25-22 25 22',
  impassable: 'M0 0l200 200M200 0L0 200M100 0l100 100-100 100L0 100z',
  solid: 'M0 50h200M0 150h200',
};

/** Speckle for the table's surface. As a picture, it costs far less to repaint than a filter. */
function grain() {
  const canvas = Object.assign(document.createElement('canvas'), { width: GRAIN_PX, height: GRAIN_PX });
  const image = new ImageData(GRAIN_PX, GRAIN_PX);
  for (let i = 0; i < image.data.length; i += 4) {
    image.data.fill(Math.random() < 0.5 ? 0 : 255, i, i + 3);
    image.data[i + 3] = Math.random() * 13;
  }
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas.toDataURL();
}

const GRAIN = grain();

/** @param {{pieces: Piece[]}} props */
export function Ground({ pieces }) {
  const table = pointList(pieces.find(({ kind }) => kind === 'table')?.outline);
  return html`
    <defs>
      <clipPath id="table"><polygon points=${table} /></clipPath>
      <radialGradient id="lamp" r=".75"><stop stop-color="#4b4a3f" /><stop offset="1" stop-color="#2a2b28" /></radialGradient>
      <pattern id="mat" width=${GRID} height=${GRID} patternUnits="userSpaceOnUse">
        <image href=${GRAIN} width=${GRID} height=${GRID} /><path class="grid" d="M0 ${GRID}V0H${GRID}" />
      </pattern>
      ${Object.entries(TEXTURES).map(([kind, path]) => html`
        <pattern id=${kind} class="texture ${kind}" width="200" height="200" patternUnits="userSpaceOnUse"
          patternTransform=${kind === 'medium-cover' ? 'rotate(24) scale(1.7)' : undefined}><rect width="200" height="200" /><path d=${path} /></pattern>`)}
    </defs>
    <polygon class="rim" points=${table} fill="url(#lamp)" />
    <polygon points=${table} fill="url(#mat)" />
    ${pieces.filter(({ kind }) => kind === 'zone').map(({ seat = 0, outline }) => html`<polygon class="zone ${seatClass(seat)}" points=${pointList(outline)} />`)}
    ${pieces.filter(({ kind = '' }) => kind in TEXTURES).map((piece) => html`<${Terrain} piece=${piece} />`)}`;
}

/** @param {{piece: Piece}} props */
function Terrain({ piece: { kind = '', name, outline = [] } }) {
  const [points, box] = [pointList(outline), boxAround(outline)];
  const words = capitalised(kind.replace('-', ' '));
  return html`
    <g class="terrain ${kind}">
      <title>${name}: ${words}</title>
      <polygon class="shade" points=${points} />
      <polygon class="top" points=${points} fill="url(#${kind})" />
      <text x=${box.x + box.width / 2} y=${box.y + box.height * (box.height > 5 * INCH ? 0.8 : 0.5)}>${words}</text>
    </g>`;
}

/** @param {{objectives: Map<number, Objective>, range: number}} props */
export const Objectives = ({ objectives, range }) => [...objectives].map(([id, { position, value = 0 }]) => {
  const { x, y } = spotOf(position);
  return html`
    <g key=${id} class="objective" transform="translate(${x} ${y})">
      <title>Objective worth ${counted(value, 'point')}</title>
      <circle r=${range} /><path d="M0-95L82-48V48L0 95-82 48V-48z" /><text>${value}</text>
    </g>`;
});
