#include "credits.h"

void credits_add(struct wallet *wallet, int credits)
{
	wallet->credits = min_int(CREDITS_MAX, wallet->credits + credits);
}

void credits_insert_coin(struct wallet *wallet, int price)
{
	wallet->coins = min_int(CREDITS_MAX, wallet->coins + 1);
	credits_convert_coins(wallet, price);
}

bool credits_convert_coins(struct wallet *wallet, int price)
{
	if (price == 0 || wallet->coins < price)
		return false;
	credits_add(wallet, wallet->coins / price);
	wallet->coins %= price;
	return true;
}

int credits_coins_short(const struct wallet *wallet, int price, int credits)
{
	return max_int(0, (credits - wallet->credits) * price - wallet->coins);
}
