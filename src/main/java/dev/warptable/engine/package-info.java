/** Stages, decisions, patches and audiences: how any ruleset is played. Knows no ruleset. */
@NullMarked
package dev.warptable.engine;

import org.jspecify.annotations.NullMarked;
