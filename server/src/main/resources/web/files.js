// Files on their way to and from the server.
import { element } from './dom.js';
/** @import {Brought} from './protocol.js' */

const MAX_UPLOAD_MIB = 5;

/** @param {File} file @returns {Promise<Brought>} */
export async function uploaded(file) {
  if (file.size === 0) throw new Error(`${file.name} is empty.`);
  if (file.size > MAX_UPLOAD_MIB * 2 ** 20) throw new Error(`${file.name} is larger than the limit of ${MAX_UPLOAD_MIB} MiB.`);
  return { name: file.name, content: await base64(file) };
}

/** @param {File} file @returns {Promise<string>} */
const base64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ''));
    reader.onerror = () => reject(new Error(`${file.name} could not be read. If it has changed, choose it again.`));
    reader.readAsDataURL(file);
  });

/** @param {Brought} file */
export function download({ name, content = '' }) {
  element('a', { download: name, href: `data:application/octet-stream;base64,${content}` }).click();
}
