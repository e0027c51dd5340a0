/* An owner who edits the configuration at random and reboots, and a visitor who tries everything
 * in between. The test keeps its own account of what the owner meant. */

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "random_player.h"

#define BOOTS 120
#define VISITOR_ACTIONS 60
#define NO_PRICE (-1)
#define FAULTY_PRICE (-2)

struct line {
	const char *text;
	int meaning;
};

static const struct line price_lines[] = {
	{"", NO_PRICE},
	{"coins_per_game = 1", 1},
	{"Coins per game: 2 coins", 2},
	{"coins_per_game = free", 0},
	{"coins_per_game = $1", FAULTY_PRICE},
	{"coins_per_gmae = 1", FAULTY_PRICE},
	{"wrap = offcoins_per_game = 1", FAULTY_PRICE},
};
/* The meaning of these is whether they give a PIN, or a coin. */
static const struct line pin_lines[] = {
	{"", false},
	{"operator_pin = unset", false},
	{"operator_pin = 12", false},
	{"admin_pin = 1234", false},
	{"operator_pin = " PLAYER_PIN, true},
};
static const struct line coin_lines[] = {{"", false},
					 {"bind.coin = KEY_5", true},
					 {"bind.coin = 5", false},
					 {"bind.coin = none", false}};
static const struct line other_lines[] = {{"", 0},
					  {"", 0},
					  {"theme = pink", 0},
					  {"operator = Joe", 0},
					  {"dtoverlay=x,gpio_pin=17", 0}};

#define PICK(player, lines) (&(lines)[player_below(player, COUNT_OF(lines))])

struct intent {
	int price;
	bool has_coin, has_pin;
	char file[256];
};

static struct intent edit_and_boot(struct player *player, const char *last_line)
{
	const struct line *price = PICK(player, price_lines);
	const struct line *pin = PICK(player, pin_lines);
	const struct line *coin = PICK(player, coin_lines);
	struct intent intent = {price->meaning, coin->meaning, pin->meaning, ""};
	snprintf(intent.file, sizeof intent.file, "kiosk = on\n%s\n%s\n%s\n%s\n%s", price->text,
		 pin->text, coin->text, PICK(player, other_lines)->text, last_line);
	player_repair(player);
	machine_forget_configuration(player->machine);
	machine_boot_with(player->machine, intent.file);
	return intent;
}

struct tally_of_boots {
	int paid_games, refused_boots, guarded_boots, first_pins_offered;
};

static void visit(struct player *player, const struct intent *intent, bool has_saved_pin,
		  struct tally_of_boots *tally)
{
	const struct app *app = &player->machine->app;
	const struct records *records = &app->model.records;
	bool charges = intent->price > 0 || intent->price == FAULTY_PRICE;
	bool is_guarded = intent->has_pin || has_saved_pin || (charges && intent->has_coin);
	int64_t games = records->books.games;
	int64_t coins = records->books.coins;
	struct wallet wallet = records->wallet;
	for (int i = 0; i < VISITOR_ACTIONS; i++) {
		if (i == 0)
			player_press(player, player_find(player, ACTION_SERVICE));
		else
			player_act(player);
		bool got_in = screen_has(app->ui.screen, SCREEN_GUARDED) ||
			      app->ui.screen == SCREEN_NEW_PIN;
		if (got_in && is_guarded)
			cr_assert_fail("a visitor got past the PIN with:\n%s", intent->file);
		tally->first_pins_offered += got_in;
		if (got_in)
			break;
	}
	coins = records->books.coins - coins;
	games = records->books.games - games;
	cr_assert(intent->has_coin || coins == 0, "a coin came from nowhere:\n%s", intent->file);
	int64_t bought = intent->price > 0 ? (wallet.coins + coins) / intent->price : 0;
	cr_assert(!charges || games <= wallet.credits + bought - records->wallet.credits,
		  "a game was free with:\n%s", intent->file);
	tally->paid_games += charges ? (int)games : 0;
	tally->refused_boots += charges && wallet.credits + bought == 0;
	tally->guarded_boots += is_guarded;
}

/* On a copy, unless the PIN is to be saved by it. */
static void check_owner_gets_in(struct player *original, bool on_copy)
{
	static struct machine copy;
	struct player player = *original;
	if (on_copy) {
		copy = *original->machine;
		player.machine = &copy;
	}
	player_repair(on_copy ? &player : original);
	memset(player.jams, 0, sizeof player.jams);
	struct intent intent = edit_and_boot(&player, "operator_pin = " PLAYER_PIN);
	cr_assert(player_enter_menu(&player), "the owner is locked out with:\n%s", intent.file);
}

static void live(uint64_t seed, struct tally_of_boots *tally)
{
	struct player player = {machine_create(), .random = {seed}};
	struct machine *machine = player.machine;
	machine_plug(machine, DEVICE_PAD, "visitor");
	machine_plug(machine, DEVICE_TOUCHSCREEN, "panel");
	bool has_saved_pin = false;
	bool has_lost_state = false;
	for (int boot = 0; boot < BOOTS; boot++) {
		int chance = player_below(&player, 40);
		if (chance == 0) {
			machine->disk = STORAGE_LOST;
			has_lost_state = true;
		}
		struct intent intent = edit_and_boot(&player, "");
		visit(&player, &intent, has_saved_pin || has_lost_state, tally);
		check_owner_gets_in(&player, chance != 1);
		has_saved_pin |= chance == 1;
	}
	free(machine);
}

Test(random_owner, no_edit_gives_a_free_game_lets_a_visitor_in_or_locks_the_owner_out)
{
	struct tally_of_boots tally = {0};
	for (uint64_t seed = 1; seed <= 4; seed++)
		live(seed, &tally);
	/* A visitor who got nowhere would prove nothing. */
	cr_expect_gt(tally.paid_games, 5);
	cr_expect_gt(tally.refused_boots, 50);
	cr_expect_gt(tally.guarded_boots, 200);
	cr_expect_gt(tally.first_pins_offered, 2);
}
