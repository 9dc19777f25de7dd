/** The d20 content as files give it: powers, conditions, gear, characters and encounters. */
@NullMarked
package dev.warptable.d20.pack;

import org.jspecify.annotations.NullMarked;
