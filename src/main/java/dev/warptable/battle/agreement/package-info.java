/** What the players settle between them: adjustments, take-backs and standing answers. */
@NullMarked
package dev.warptable.battle.agreement;

import org.jspecify.annotations.NullMarked;
