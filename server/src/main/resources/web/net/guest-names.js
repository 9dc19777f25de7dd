const EPITHETS = ['Ashen', 'Brass', 'Crimson', 'Dusk', 'Ember', 'Frost', 'Gilded', 'Hollow', 'Iron', 'Jade', 'Pale', 'Sable', 'Silent', 'Storm', 'Veiled', 'Winter'];
const RANKS = ['Augur', 'Captain', 'Castellan', 'Envoy', 'Herald', 'Lancer', 'Marshal', 'Oracle', 'Pilgrim', 'Ranger', 'Seer', 'Sentinel', 'Warden'];

/** A name to play under until the guest picks one. */
export const guestName = () => [EPITHETS, RANKS].map((words) => words[Math.floor(Math.random() * words.length)]).join(' ');
