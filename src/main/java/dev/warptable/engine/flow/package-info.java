/** Runs a ruleset's procedures, stage by stage, until one asks for a decision. */
@NullMarked
package dev.warptable.engine.flow;

import org.jspecify.annotations.NullMarked;
