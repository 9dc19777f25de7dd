// Timings by row, column and scale, and their Markdown.
import { median } from '../lib/servers.js';

export const SCALES = [1, 10];

const shown = (millis) => (millis === undefined ? '' : Number(millis.toPrecision(2)).toLocaleString('en'));

export class Sheet {
  #rows = new Map();

  add(row, column, scale, millis) {
    if (!this.#rows.has(row)) this.#rows.set(row, {});
    ((this.#rows.get(row)[column] ??= {})[scale] ??= []).push(millis);
  }

  async time(row, column, scale, work) {
    const started = performance.now();
    await work();
    this.add(row, column, scale, performance.now() - started);
  }

  /** For each row and column, the median at each scale. */
  get figures() {
    const cell = (samples) => SCALES.map((scale) => samples[scale] && median(samples[scale]));
    return Object.fromEntries([...this.#rows].map(([row, columns]) =>
      [row, Object.fromEntries(Object.entries(columns).map(([column, samples]) => [column, cell(samples)]))]));
  }

  markdown(subject) {
    const rows = Object.entries(this.figures);
    const columns = [...new Set(rows.flatMap(([, cells]) => Object.keys(cells)))];
    const line = (cells) => `| ${cells.join(' | ')} |\n`;
    const body = rows.map(([row, cells]) => line([row, ...columns.map((column) => cells[column]?.map(shown).filter(Boolean).join(' → ') ?? '')]));
    return rows.length === 0 ? '' : `${line([subject, ...columns])}|---|${'--:|'.repeat(columns.length)}\n${body.join('')}`;
  }
}
