#ifndef KMSNAKE_APP_CREDITS_H
#define KMSNAKE_APP_CREDITS_H

/* Coins in, games out. `price` is the coins that a credit costs. */

#include "kmsnake/store/records.h"

void credits_add(struct wallet *wallet, int credits);

/* With no price yet, it is kept until there is one. */
void credits_insert_coin(struct wallet *wallet, int price);

/* Returns whether the coins made a credit. */
bool credits_convert_coins(struct wallet *wallet, int price);

/* How many more coins so many credits take, or 0. */
int credits_coins_short(const struct wallet *wallet, int price, int credits);

#endif
