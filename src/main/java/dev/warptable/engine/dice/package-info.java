/** Dice as inputs: the keyed stream that matches use, and exact odds. */
@NullMarked
package dev.warptable.engine.dice;

import org.jspecify.annotations.NullMarked;
