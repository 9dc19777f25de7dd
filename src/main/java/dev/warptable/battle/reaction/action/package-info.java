/** The actions that a reaction's effects can have a unit take. */
@NullMarked
package dev.warptable.battle.reaction.action;

import org.jspecify.annotations.NullMarked;
