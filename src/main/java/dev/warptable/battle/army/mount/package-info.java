/** Where a vehicle's guns are fixed: as files write it, and as an owner corrects it. */
@NullMarked
package dev.warptable.battle.army.mount;

import org.jspecify.annotations.NullMarked;
