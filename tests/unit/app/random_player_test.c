#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

#include "app/backups.h"
#include "app/idle.h"
#include "random_player.h"
#include "runner/proofread.h"

#define WEEK_MS (7 * 24 * HOUR_MS)
#define COINS_PER_GAME 2

/* The PIN is not the file's, which would lock "Change the PIN". */
static struct player arrive(uint64_t seed, bool has_only_a_stick)
{
	struct player player = {machine_create(), .random = {seed}};
	struct machine *machine = player.machine;
	cr_assert(machine_set(machine, "kiosk", "on") &&
		  machine_set(machine, "coins_per_game", "2") &&
		  machine_set(machine, "attract_after", "20"));
	settings_edit_save(&machine->app.model, SETTING_OPERATOR_PIN,
			   &(struct setting_value){.number = PIN_SET, .text = PLAYER_PIN});
	settings_edit_save(&machine->app.model, setting_bind(0, ACTION_COIN),
			   &(struct setting_value){.binding = {true, 2, {KEY_5, BTN_SELECT}}});
	if (has_only_a_stick)
		machine_unplug(machine, machine->devices);
	machine_plug(machine, DEVICE_PAD, "one");
	if (!has_only_a_stick) {
		machine_plug(machine, DEVICE_PAD, "two");
		machine_plug(machine, DEVICE_TOUCHSCREEN, "panel");
	}
	return player;
}

/* A player who got nowhere would prove nothing. */
static void assert_seen(const struct player *player, bool (*is_in_reach)(enum screen_id screen))
{
	for (enum screen_id screen = SCREEN_NONE + 1; screen < SCREEN_COUNT; screen++)
		cr_expect(player->has_seen[screen] || !is_in_reach(screen), "%s never came up",
			  machine_page_name(screen));
}

/* Chance fills no board, and a machine that has a PIN offers neither a new one nor calibration. */
static bool is_for_visitors(enum screen_id screen)
{
	return screen == SCREEN_PIN ||
	       (screen != SCREEN_WON && !screen_has(screen, SCREEN_GATE | SCREEN_GUARDED));
}

static bool is_for_operators(enum screen_id screen)
{
	return screen_has(screen, SCREEN_GATE | SCREEN_GUARDED);
}

/* In coins: what came in, less what is left. */
static int64_t spent(const struct records *records)
{
	return records->books.coins - records->wallet.credits * COINS_PER_GAME -
	       records->wallet.coins;
}

/* Every coin is a credit, part of one, or a game that was played. */
static void act_and_audit(struct player *player)
{
	const struct model *model = &player->machine->app.model;
	int64_t games = model->records.books.games;
	int64_t spent_before = spent(&model->records);
	enum screen_id screen = player->machine->app.ui.screen;
	player_act(player);
	const struct seat *seats = model->current.run.seats;
	int people = (seats[0].kind == SEAT_CONTROLS) + (seats[1].kind == SEAT_CONTROLS);
	int64_t played = (model->records.books.games - games) * people;
	player->matches[people] += played && model_is_match(model);
	player->has_had_rounds[people] |= model->current.match.rounds > 1;
	bool may_have_edited = screen == SCREEN_HOUSEKEEPING || screen == SCREEN_CONFIRM;
	if (model->records.wallet.credits < 0 ||
	    (!may_have_edited && spent(&model->records) - spent_before != played * COINS_PER_GAME))
		cr_assert_fail("the books do not add up after %s", machine_page_name(screen));
}

/* The player rests for over an hour between bursts, unless TIRELESS is set: that takes a minute. */
Test(random_player, in_a_week_gets_no_free_game_and_never_passes_the_pin)
{
	struct player player = arrive(1, false);
	struct machine *machine = player.machine;
	cr_assert(machine_set(machine, "sleep_after", "2"));
	const struct game *game = &machine->app.model.current.run.game;
	int lives_lost = 0;
	for (int burst = 0; machine->now < WEEK_MS; burst++) {
		/* Visitors seldom leave the rules that the owner chose. */
		settings_edit_save(&machine->app.model, SETTING_RULES,
				   &(struct setting_value){.number = burst % RULES_COUNT});
		for (int actions = player_below(&player, 300); actions > 0; actions--) {
			int lives = game->lives;
			act_and_audit(&player);
			lives_lost += game->lives > 0 && game->lives < lives;
			if (screen_has(machine->app.ui.screen, SCREEN_GUARDED) ||
			    machine->iteration.effects.exit >= 0)
				cr_assert_fail("got out of the game at %lld",
					       (long long)machine->now);
		}
		int64_t spent_before = spent(&machine->app.model.records);
		bool rests = player_below(&player, 2) && !getenv("TIRELESS");
		machine_wait(machine, rests ? 90 * MINUTE_MS : player_below(&player, 60000));
		player.has_seen[machine->app.ui.screen] = true;
		cr_assert_eq(spent(&machine->app.model.records), spent_before);
	}
	cr_assert_gt(machine->app.model.records.books.games, 500);
	for (int people = 1; people <= PLAYERS_MAX; people++)
		cr_assert(player.matches[people] > 10 && player.has_had_rounds[people],
			  "%d matches of %d people", player.matches[people], people);
	cr_assert_gt(lives_lost, 20, "only %d games went on with a life less", lives_lost);
	assert_seen(&player, is_for_visitors);
	free(machine);
}

static void fail_with_bindings(const struct player *player, const char *what)
{
	const struct machine *machine = player->machine;
	for (enum setting setting = SETTING_BIND_FIRST; setting < SETTING_COUNT; setting++) {
		char text[SETTING_FORMAT_SIZE];
		setting_format(setting, settings_get(&machine->app.model.settings, setting),
			       &devices_evdev_names, text);
		if (strcmp(text, "default") != 0)
			cr_log_warn("%s = %s", setting_key(setting), text);
	}
	cr_assert_fail("%s; the screen is %s", what, machine_page_name(machine->app.ui.screen));
}

/* On a copy, so that the player goes on from where they were. The first press only wakes it. */
static void check_machine_recovers(const struct player *original)
{
	static struct machine copy;
	static struct machine attracting;
	struct player player = *original;
	copy = *original->machine;
	player.machine = &copy;
	for (int seconds = 0; seconds < 300 && !copy.app.model.attracting; seconds++)
		machine_wait(&copy, SECOND_MS);
	if (!copy.app.model.attracting)
		fail_with_bindings(&player, "left alone, it does not reach attract mode");
	attracting = copy;

	const struct records *records = &copy.app.model.records;
	int64_t coins = records->books.coins;
	struct key_on coin = player_find(&player, ACTION_COIN);
	player_press(&player, coin);
	if (coin.code && records->books.coins != coins + 1)
		fail_with_bindings(&player, "a sound coin switch did not count");

	copy = attracting;
	copy.app.model.records.wallet.credits++;
	int64_t games = records->books.games;
	struct key_on button =
		player_find(&player, player_below(&player, 2) ? ACTION_CONFIRM : ACTION_START);
	for (int presses = 0; presses < 2 && records->books.games == games; presses++)
		player_press(&player, button);
	if (button.code && records->books.games == games)
		fail_with_bindings(&player, "a sound button starts no game");

	copy = attracting;
	player_repair(&player);
	machine_stall(&copy, MINUTE_MS); /* the lock after wrong PINs */
	idle_end(&copy.app);
	copy.app.last_input = copy.now;
	if (!player_enter_menu(&player))
		fail_with_bindings(&player, "the operator cannot get back in");
}

/* Long enough for any time-out. A stall then passes a slide of attract mode without its thousands
 * of moves. */
static void walk_away(struct player *player)
{
	struct machine *machine = player->machine;
	for (int seconds = 0; seconds < 240 && !machine->app.model.attracting; seconds++)
		machine_wait(machine, SECOND_MS);
	for (int slides = player_below(player, 4); slides > 0; slides--)
		machine_stall(machine, MINUTE_MS);
}

/* Returns a count of the bindings that were in force at the checks. */
static int roam(struct player *player, int actions)
{
	struct machine *machine = player->machine;
	const struct settings_layer *saved = &machine->app.model.settings.layers[ORIGIN_STATE];
	int visits[SCREEN_COUNT] = {0};
	int rebound = 0;
	player->knows_pin = true;
	cr_assert(machine_set(machine, "sleep_after", "0"));
	while (actions-- > 0) {
		bool was_on_trial = machine->app.trial.is_on;
		int saves = machine->saves;
		act_and_audit(player);
		/* After Shut down or Restart, a real machine does not play on. */
		if (machine->app.exit_status != STATUS_NONE)
			machine_reboot(machine);
		settings_edit_save(&machine->app.model, SETTING_OPERATOR_PIN,
				   &(struct setting_value){.number = PIN_SET, .text = PLAYER_PIN});
		if (player_below(player, 200) == 0)
			walk_away(player);
		enum screen_id screen = machine->app.ui.screen;
		const char *fault = proofread(&machine->app);
		if (fault)
			cr_assert_fail("%s: %s", machine_page_name(screen), fault);
		bool was_kept = was_on_trial && !machine->app.trial.is_on && machine->saves > saves;
		for (enum setting setting = SETTING_BIND_FIRST; was_kept && setting < SETTING_COUNT;
		     setting++)
			rebound += saved->is_set[setting];
		if (was_kept || visits[screen]++ % 200 == 0)
			check_machine_recovers(player);
	}
	machine_reboot(machine);
	cr_assert_eq(machine->app.model.storage, STORAGE_FINE, "what was saved does not load");
	return rebound;
}

Test(random_player, whatever_an_operator_jams_rebinds_or_unplugs_the_machine_recovers)
{
	struct player player = arrive(2, false);
	player.machine->offers_stick = player.machine->app.model.offers_stick = true;
	player.machine->stick = STICK_DONE;
	/* Chance seldom saves a backup before it looks for one. */
	backups_begin(&player.machine->app, STICK_SAVE, "");
	machine_settle(player.machine);
	cr_assert_gt(roam(&player, 16000), 20);
	assert_seen(&player, is_for_operators);
	free(player.machine);
}

/* With no service key and no touchscreen, one bad binding could be the last. */
Test(random_player, a_cabinet_with_only_a_stick_and_buttons_recovers_too)
{
	int rebound = 0;
	for (uint64_t seed = 1; seed <= 4; seed++) {
		struct player player = arrive(seed, true);
		rebound += roam(&player, 3000);
		free(player.machine);
	}
	cr_assert_gt(rebound, 20);
}
