/** The arithmetic of tests, psy rating and hits, as plain functions that matches, rulings and odds share. */
@NullMarked
package dev.warptable.d100.check;

import org.jspecify.annotations.NullMarked;
