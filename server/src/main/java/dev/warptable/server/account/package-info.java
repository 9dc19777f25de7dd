/** Who a connection is: guests, accounts, tokens and roles. */
@NullMarked
package dev.warptable.server.account;

import org.jspecify.annotations.NullMarked;
