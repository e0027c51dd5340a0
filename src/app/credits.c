#include "parts.h"

static int coins_per_game(const struct app *app)
{
	return model_setting(&app->model, SETTING_COINS_PER_GAME);
}

void credits_add(struct app *app, int credits)
{
	struct records *records = &app->model.records;
	records->credits = min_int(CREDITS_MAX, records->credits + credits);
	autosave_want(app);
}

void credits_convert_coins(struct app *app)
{
	struct records *records = &app->model.records;
	int price = coins_per_game(app);
	if (price == 0 || records->coins < price)
		return;
	credits_add(app, records->coins / price);
	records->coins %= price;
}

void credits_insert_coin(struct app *app)
{
	struct records *records = &app->model.records;
	records->books.coins++;
	records->coins += coins_per_game(app) > 0;
	credits_convert_coins(app);
	autosave_want(app);
	app_cue(app, CUE_COIN);
	navigation_notify(app, NOTICE_CREDITS, 0);
}

bool credits_suffice(struct app *app, int credits)
{
	const struct records *records = &app->model.records;
	if (coins_per_game(app) == 0 || records->credits >= credits)
		return true;
	navigation_notify(app, NOTICE_COINS_SHORT,
			  (credits - records->credits) * coins_per_game(app) - records->coins);
	return false;
}

void credits_take(struct app *app, int credits)
{
	if (coins_per_game(app) > 0)
		credits_add(app, -credits);
}
