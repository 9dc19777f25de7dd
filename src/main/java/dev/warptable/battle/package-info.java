/** The 2D6 wargame, as the engine and the server see it. */
@NullMarked
package dev.warptable.battle;

import org.jspecify.annotations.NullMarked;
