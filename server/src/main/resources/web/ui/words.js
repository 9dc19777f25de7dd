// Formats values for display.

/** A count with its noun: "1 model", "3 models". @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** STATUS_PINNED as "Pinned". @param {string} value an enum's @param {string} prefix such as "STATUS_" */
export const enumWords = (value, prefix) => capitalised(value.slice(prefix.length).toLowerCase().replaceAll('_', ' '));

/** A duration as a clock shows it. @param {number} seconds */
export function clockTime(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const pad = (/** @type {number} */ part) => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(whole % 60)}`;
}

/** A number with its sign: "+2", "-1". @param {number} amount */
export const signed = (amount) => (amount < 0 ? `${amount}` : `+${amount}`);
