/** The content of a battle as data: powers, disciplines, missions and settings. */
@NullMarked
package dev.warptable.battle.pack;

import org.jspecify.annotations.NullMarked;
