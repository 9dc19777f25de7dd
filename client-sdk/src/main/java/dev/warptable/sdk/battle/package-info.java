/** A typed view of a battle's entities. */
@NullMarked
package dev.warptable.sdk.battle;

import org.jspecify.annotations.NullMarked;
