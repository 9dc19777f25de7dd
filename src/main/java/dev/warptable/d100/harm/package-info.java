/** What befalls a character: tests, hits, damage, death, and the steps that tables and powers are made of. */
@NullMarked
package dev.warptable.d100.harm;

import org.jspecify.annotations.NullMarked;
