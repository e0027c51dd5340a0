#include <criterion/criterion.h>
#include <string.h>

#include "kmsnake/platform/devices.h"
#include "kmsnake/store/config.h"
#include "kmsnake/store/policy.h"

/* Each row has every fact of the rows below it against it, so it passes only by coming first. */
Test(policy, the_first_row_of_the_table_that_matches_decides_who_may_open_the_menu)
{
	static const struct {
		struct access_facts facts;
		enum menu_access access;
	} rows[] = {
		{{PIN_SET, PIN_LOST, true, true, 99 * HOUR_MS, HOUR_MS}, ACCESS_BY_PIN},
		{{PIN_OFF, PIN_SET, true, true, 99 * HOUR_MS, HOUR_MS}, ACCESS_BY_SERVICE_KEY},
		{{PIN_OFF, PIN_UNREADABLE, true, true, 99 * HOUR_MS, HOUR_MS},
		 ACCESS_BY_SERVICE_KEY},
		{{PIN_UNSET, PIN_SET, true, true, 99 * HOUR_MS, HOUR_MS}, ACCESS_BY_PIN},
		{{PIN_UNSET, PIN_LOST, true, true, 99 * HOUR_MS, HOUR_MS}, ACCESS_LOCKED_BY_LOSS},
		{{PIN_UNSET, PIN_UNREADABLE, true, true, 99 * HOUR_MS, HOUR_MS},
		 ACCESS_LOCKED_BY_LOSS},
		{{PIN_UNSET, PIN_UNSET, true, true, 99 * HOUR_MS, HOUR_MS}, ACCESS_LOCKED_BY_FAULT},
		{{PIN_UNSET, PIN_UNSET, false, true, 99 * HOUR_MS, HOUR_MS},
		 ACCESS_LOCKED_BY_MONEY},
		{{PIN_UNSET, PIN_UNSET, false, false, 12 * HOUR_MS, HOUR_MS}, ACCESS_LOCKED_BY_AGE},
		{{PIN_UNSET, PIN_UNSET, false, false, 12 * HOUR_MS - 1, 2 * MINUTE_MS},
		 ACCESS_LOCKED_UNTIL_RESTART},
		{{PIN_UNSET, PIN_UNSET, false, false, 12 * HOUR_MS - 1, 2 * MINUTE_MS - 1},
		 ACCESS_BY_CHOOSING_PIN},
	};
	for (int i = 0; i < COUNT_OF(rows); i++)
		cr_expect_eq(policy_menu_access(rows[i].facts), rows[i].access, "row %d", i);
}

static struct settings settings;
static struct records records;

static void ignore_fault(void *context, int line, const char *message)
{
	(void)context, (void)line, (void)message;
}

static void configure(const char *file)
{
	struct config_reader reader = {&devices_evdev_names, .fault = ignore_fault};
	settings_init(&settings, LANGUAGE_ENGLISH);
	config_assign(&settings.layers[ORIGIN_COMMAND_LINE], "kiosk=on", &reader);
	config_parse(&settings.layers[ORIGIN_FILE], file, strlen(file), &reader);
}

Test(policy, the_facts_come_from_the_files_lines)
{
	static const struct {
		const char *file;
		enum menu_access access;
	} cases[] = {
		{"", ACCESS_BY_CHOOSING_PIN},
		{"operator_pin = unset", ACCESS_BY_CHOOSING_PIN},
		{"operator_pin = 2580\noperator_pin = unset", ACCESS_BY_PIN},
		{"operator_pin = 2580\noperator = Joe\noperator_pin = 12", ACCESS_BY_PIN},
		{"theme = pink", ACCESS_LOCKED_BY_FAULT},
		{"wrap = on; operator_pin = 2580", ACCESS_LOCKED_BY_FAULT},
		{"{\\rtf1 operator_pin = 2580}", ACCESS_LOCKED_BY_FAULT},
		{"coins_per_game = 1", ACCESS_BY_CHOOSING_PIN},
		{"coins_per_game = 1\nbind.coin = none", ACCESS_BY_CHOOSING_PIN},
		{"bind.coin = KEY_5", ACCESS_BY_CHOOSING_PIN},
		{"coins_per_game = 1\nbind.coin = KEY_5", ACCESS_LOCKED_BY_MONEY},
		{"coins_per_game = 1\nbind.p2.coin = KEY_6@d209:0420", ACCESS_LOCKED_BY_MONEY},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		configure(cases[i].file);
		cr_expect_eq(policy_menu_access(policy_access_facts(&settings, &records, 0)),
			     cases[i].access, "%s", cases[i].file);
	}
}

Test(policy, a_price_is_in_doubt_if_its_line_is_faulty_or_may_have_been_missed)
{
	static const char *const doubtful[] = {
		"coins_per_game = $1",
		"coins_per_game = 0.50",
		"coins_per_game = 100",
		"coins_per_game 2",
		"coins_per_game =",
		"coins = 2",
		"coin_per_game = 2",
		"coins per play = 2",
		"coins_per_game = 1\ncoins_per_game = two",
		"wrap = oncoins_per_game = 2",
		"name = Joecoins_per_game = 2",
		"wrap = on; coins per game: 2",
		"bind.coin = KEY_5\nprice = 2",
	};
	static const char *const sure[] = {
		"",
		"theme = pink",
		"bind.coin = KEY_5",
		"bind.coin = KEY_5\ntheme = pink\ncoins_per_game = free",
		"bind.coin = KEY_5\ntheme = pink\ncoins_per_game = 1 coin",
		"wrap = on # coins_per_game = 2",
		"message = Two coins per game",
	};
	for (int i = 0; i < COUNT_OF(doubtful); i++) {
		configure(doubtful[i]);
		cr_expect(policy_doubts_price(&settings, &records), "%s", doubtful[i]);
	}
	for (int i = 0; i < COUNT_OF(sure); i++) {
		configure(sure[i]);
		cr_expect_not(policy_doubts_price(&settings, &records), "%s", sure[i]);
	}
}

Test(policy, a_machine_that_ever_counted_a_coin_doubts_a_missing_price_in_a_faulty_file)
{
	records.earlier_coins = 1;
	configure("");
	cr_assert_not(policy_doubts_price(&settings, &records));
	configure("theme = pink");
	cr_assert(policy_doubts_price(&settings, &records));
	settings_unset(&settings, ORIGIN_COMMAND_LINE, SETTING_KIOSK);
	cr_assert_not(policy_doubts_price(&settings, &records), "only a kiosk goes out of order");
}

Test(policy, a_lost_state_may_have_held_the_price_of_a_machine_that_knows_its_coin)
{
	records.unseen_loss = LOSS_TOTAL;
	configure("");
	cr_assert_not(policy_doubts_price(&settings, &records));
	configure("bind.coin = KEY_5");
	cr_assert(policy_doubts_price(&settings, &records));
}
