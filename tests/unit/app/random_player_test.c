/* Somebody who presses, holds and touches anything. */

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

#include "scenario/machine.h"
#include "scenario/proofread.h"

#define WEEK_MS (7 * 24 * HOUR_MS)
#define COINS_PER_GAME 2

struct player {
	struct machine *machine;
	struct random random;
	bool explores;
	bool has_seen[SCREEN_COUNT];
};

static int below(struct player *player, int bound)
{
	return random_below(&player->random, bound);
}

static struct player arrive(uint64_t seed)
{
	struct player player = {machine_create(), {seed}, false, {0}};
	machine_plug(player.machine, DEVICE_PAD, "one");
	machine_plug(player.machine, DEVICE_PAD, "two");
	machine_plug(player.machine, DEVICE_TOUCHSCREEN, "panel");
	return player;
}

static void press_something(struct player *player)
{
	static const int keys[] = {KEY_UP,    KEY_DOWN, KEY_LEFT, KEY_RIGHT,   KEY_ENTER,
				   KEY_ENTER, KEY_DOWN, KEY_ESC,  KEY_P,       KEY_F2,
				   KEY_1,     KEY_2,    KEY_5,    KEY_R,       KEY_D,
				   KEY_F,     KEY_G,    KEY_C,    KEY_LEFTCTRL};
	static const int buttons[] = {BTN_DPAD_UP,    BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_SOUTH,
				      BTN_DPAD_RIGHT, BTN_START,     BTN_SELECT,    BTN_EAST};
	struct machine *machine = player->machine;
	machine->switches = below(player, 3);
	int code = machine->switches ? buttons[below(player, COUNT_OF(buttons))]
				     : keys[below(player, COUNT_OF(keys))];
	if (below(player, 20) == 0)
		code = below(player, KEY_CNT);
	machine_switch(machine, code, true);
	if (below(player, 30) > 0)
		machine_switch(machine, code, false);
}

/* Anywhere, or on something that is drawn. */
static void touch_something(struct player *player)
{
	struct machine *machine = player->machine;
	struct point size = machine->display.size;
	struct point at = {below(player, size.x), below(player, size.y)};
	const struct scene *scene = app_scene(&machine->app);
	if (scene->count && below(player, 2))
		at = view_layout_to_panel(
			&scene->view, rect_centre(scene->items[below(player, scene->count)].box));
	int finger = below(player, 3);
	int gesture = below(player, 10);
	machine_finger(machine, gesture == 0 ? DEVICE_EVENT_TOUCH_MOVE : DEVICE_EVENT_TOUCH_DOWN,
		       finger, at);
	if (gesture > 1)
		machine_finger(machine, DEVICE_EVENT_TOUCH_UP, finger, at);
}

/* Single presses seldom get three menus deep. */
static void explore(struct player *player)
{
	struct machine *machine = player->machine;
	machine->switches = 0;
	if (machine->app.ui.screen == SCREEN_TITLE && below(player, 2)) {
		machine_key(machine, KEY_F2);
		return;
	}
	for (int moves = below(player, 9); moves > 0; moves--)
		machine_key(machine, KEY_DOWN);
	machine_key(machine, KEY_ENTER);
}

static void act(struct player *player)
{
	struct machine *machine = player->machine;
	int choice = below(player, 300);
	if (choice == 0) {
		machine_unplug(machine, &machine->devices[2]);
		machine_plug(machine, DEVICE_PAD, "two");
	} else if (choice == 1) {
		machine_stall(machine, below(player, 2000));
	} else if (choice < 100) {
		touch_something(player);
	} else if (choice < 160 && player->explores) {
		explore(player);
	} else {
		press_something(player);
	}
	machine_wait(machine, below(player, 50) ? below(player, 400) : below(player, 7000));
	player->has_seen[machine->app.ui.screen] = true;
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

/* With the PIN off, nothing asks for it. */
static bool is_for_operators(enum screen_id screen)
{
	return screen != SCREEN_PIN && screen_has(screen, SCREEN_GATE | SCREEN_GUARDED);
}

static bool has_seen_menu(const struct player *player)
{
	for (enum screen_id screen = SCREEN_NONE + 1; screen < SCREEN_COUNT; screen++)
		if (is_for_operators(screen) && !player->has_seen[screen])
			return false;
	return true;
}

/* Every coin is a credit, part of one, or a game that was played. */
static void assert_paid_for(const struct model *model, int64_t *games, int64_t *credits_used)
{
	const struct records *records = &model->records;
	if (records->books.games > *games)
		*credits_used += model->session.run.game.params.players;
	*games = records->books.games;
	cr_assert_geq(records->wallet.credits, 0);
	cr_assert_eq(records->books.coins,
		     (*credits_used + records->wallet.credits) * COINS_PER_GAME +
			     records->wallet.coins);
}

/* The player rests for hours between bursts, unless TIRELESS is set: that takes a minute. */
Test(random_player, in_a_week_gets_no_free_game_and_never_passes_the_pin)
{
	struct player player = arrive(1);
	struct machine *machine = player.machine;
	cr_assert(machine_set(machine, "kiosk", "on") &&
		  machine_set(machine, "coins_per_game", "2") &&
		  machine_set(machine, "operator_pin", "73902845") &&
		  machine_set(machine, "sleep_after", "5"));
	int64_t games = 0;
	int64_t credits_used = 0;
	while (machine->now < WEEK_MS) {
		for (int actions = below(&player, 300); actions > 0; actions--) {
			act(&player);
			if (screen_has(machine->app.ui.screen, SCREEN_GUARDED) ||
			    machine->turn.effects.exit >= 0)
				cr_assert_fail("got out of the game at %lld",
					       (long long)machine->now);
			if (machine->app.model.records.books.games != games)
				assert_paid_for(&machine->app.model, &games, &credits_used);
		}
		bool rests = below(&player, 2) && !getenv("TIRELESS");
		machine_wait(machine, rests ? 2 * HOUR_MS : below(&player, 60000));
		player.has_seen[machine->app.ui.screen] = true;
	}
	assert_paid_for(&machine->app.model, &games, &credits_used);
	cr_assert_gt(games, 500);
	assert_seen(&player, is_for_visitors);
	free(machine);
}

/* The service key opens the menu here, so the player roams through it too. */
Test(random_player, leaves_no_screen_that_does_not_fall_back_to_attract_mode)
{
	struct player player = arrive(2);
	struct machine *machine = player.machine;
	struct machine *alone = machine_create();
	cr_assert(machine_set(machine, "kiosk", "on") &&

		  machine_set(machine, "attract_after", "20") &&
		  machine_set(machine, "sleep_after", "0"));
	/* Not from the file, which would lock "Change the PIN". */
	settings_edit_save(&machine->app.model, SETTING_OPERATOR_PIN,
			   &(struct setting_value){.number = PIN_OFF});
	player.explores = true;
	int visits[SCREEN_COUNT] = {0};
	for (int actions = 0; actions < 12000 || (actions < 48000 && !has_seen_menu(&player));
	     actions++) {
		act(&player);
		if (below(&player, 200) == 0)
			machine_wait(machine, 4 * MINUTE_MS);
		enum screen_id screen = machine->app.ui.screen;
		const char *fault = proofread(&machine->app);
		if (fault)
			cr_assert_fail("screen %d: %s", screen, fault);
		if (visits[screen]++ % 100 > 0)
			continue;
		memcpy(alone, machine, sizeof *alone);
		machine_wait(alone, 5 * MINUTE_MS);
		cr_assert(alone->app.model.attracting, "stuck after screen %d", screen);
	}
	assert_seen(&player, is_for_operators);
	machine_reboot(machine);
	cr_assert_eq(machine->app.model.storage, STORAGE_FINE, "what was saved does not load");
	free(alone);
	free(machine);
}
