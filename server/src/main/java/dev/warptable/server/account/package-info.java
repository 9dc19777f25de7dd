/** Who a client is. */
@NullMarked
package dev.warptable.server.account;

import org.jspecify.annotations.NullMarked;
