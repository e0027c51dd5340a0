#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/platform/devices.h"
#include "kmsnake/store/config.h"
#include "store/settings/setting_table.h"
#include "support/scratch.h"

static struct settings settings;

static void start(void)
{
	settings_init(&settings, LANGUAGE_ENGLISH);
}

TestSuite(settings, .init = start);

static const char *spelling(enum setting setting, const struct setting_value *value)
{
	static char text[SETTING_FORMAT_SIZE];
	setting_format(setting, value, &devices_evdev_names, text);
	return text;
}

static int stepped(enum setting setting, int from, int step)
{
	return setting_step(setting, &(struct setting_value){.number = from}, step).number;
}

static void refuse_fault(void *context, int line, const char *message)
{
	(void)context;
	cr_assert_fail("line %d: %s", line, message);
}

static void assert_reads_back(enum setting setting, const struct setting_value *value)
{
	struct settings_layer layer = {0};
	char line[2 * SETTING_FORMAT_SIZE];
	snprintf(line, sizeof(line), "%s=%s", setting_key(setting), spelling(setting, value));
	config_assign(&layer, line,
		      &(struct config_reader){&devices_evdev_names, .fault = refuse_fault});
	cr_assert_eq(layer.is_set[setting], strcmp(line, "operator_pin=unset") != 0, "%s", line);
	cr_assert_arr_eq(&layer.values[setting], value, sizeof(*value), "%s", line);
}

Test(settings, every_default_reads_back_from_its_spelling)
{
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
		assert_reads_back(setting, settings_get(&settings, setting));
}

Test(settings, every_setting_can_say_what_it_allows)
{
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		const struct setting_row *row = setting_row(setting);
		cr_expect(row->allowed || row->choices, "%s needs .allowed in setting_list.h",
			  setting_key(setting));
	}
}

Test(settings, the_sample_file_shows_every_default)
{
	const char *sample = file_text("packaging/kmsnake.conf");
	char line[2 * SETTING_FORMAT_SIZE];
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		snprintf(line, sizeof(line), "\n#%s = %s\n", setting_key(setting),
			 spelling(setting, settings_get(&settings, setting)));
		assert_contains(sample, line);
	}
	int shown = 0;
	for (const char *at = sample; (at = strstr(at + 1, "\n#"));)
		shown += at[2] >= 'a' && at[2] <= 'z';
	cr_assert_eq(shown, SETTING_COUNT);
}

/* Anything that it set would be locked in the operator menu. */
Test(settings, the_sample_file_sets_nothing)
{
	const char *sample = file_text("packaging/kmsnake.conf");
	config_parse(&settings.layers[ORIGIN_FILE], sample, strlen(sample),
		     &(struct config_reader){&devices_evdev_names, .fault = refuse_fault});
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
		cr_assert_not(settings_is_locked(&settings, setting));
}

Test(settings, both_manuals_name_every_key)
{
	char entry[SETTING_FORMAT_SIZE];
	for (enum setting setting = 0; setting < SETTING_BIND_FIRST; setting++) {
		snprintf(entry, sizeof(entry), "\n| `%s` |", setting_key(setting));
		assert_contains(file_text("docs/settings.md"), entry);
		snprintf(entry, sizeof(entry), "\n.BR %s ", setting_key(setting));
		assert_contains(file_text("packaging/kmsnake.conf.5"), entry);
	}
}

Test(settings, the_strongest_layer_wins_and_the_next_returns_without_it)
{
	for (enum origin origin = ORIGIN_COUNT - 1; origin > ORIGIN_DEFAULT; origin--)
		settings_set(&settings, origin, SETTING_VOLUME,
			     &(struct setting_value){.number = (int)origin});
	static const enum origin order[] = {ORIGIN_TEMPORARY, ORIGIN_COMMAND_LINE, ORIGIN_FILE,
					    ORIGIN_STATE};
	for (int i = 0; i < COUNT_OF(order); i++) {
		cr_assert_eq(settings_origin(&settings, SETTING_VOLUME), order[i]);
		cr_assert_eq(settings_number(&settings, SETTING_VOLUME), (int)order[i]);
		cr_assert_eq(settings_is_locked(&settings, SETTING_VOLUME),
			     order[i] != ORIGIN_STATE);
		settings_unset(&settings, order[i], SETTING_VOLUME);
	}
	cr_assert_eq(settings_number(&settings, SETTING_VOLUME), 6);
}

Test(settings, every_menu_row_goes_round_through_values_that_can_be_saved)
{
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		/* The values of `output` come from the display. */
		if (setting_page(setting) == SETTING_PAGE_NONE || setting == SETTING_OUTPUT)
			continue;
		const struct setting_value *first = settings_get(&settings, setting);
		struct setting_value value = *first;
		int stops = 0;
		do {
			struct setting_value next = setting_step(setting, &value, +1);
			struct setting_value back = setting_step(setting, &next, -1);
			cr_assert_arr_eq(&back, &value, sizeof(value), "%s", setting_key(setting));
			assert_reads_back(setting, &next);
			value = next;
			cr_assert_leq(++stops,
				      setting == SETTING_COINS_PER_GAME ? PRICE_MAX + 1 : 16,
				      "%s has too many values for the menu: give it .stops",
				      setting_key(setting));
		} while (value.number != first->number || strcmp(value.text, first->text) != 0);
		cr_assert_geq(stops, 2, "%s", setting_key(setting));
	}
}

Test(settings, a_number_between_two_stops_steps_to_its_neighbours)
{
	cr_assert_eq(stepped(SETTING_ATTRACT_AFTER, 25, +1), 30);
	cr_assert_eq(stepped(SETTING_ATTRACT_AFTER, 25, -1), 20);
	cr_assert_eq(stepped(SETTING_ATTRACT_AFTER, 5000, +1), 0);
	cr_assert_eq(stepped(SETTING_ATTRACT_AFTER, 5000, -1), 300);
}

Test(settings, only_what_could_lock_the_operator_out_is_put_on_trial)
{
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
		cr_assert_eq(setting_needs_trial(setting),
			     setting == SETTING_ROTATE || setting == SETTING_TOUCH_MATRIX ||
				     setting == SETTING_KEYS || setting == SETTING_SLEEP_SCREEN ||
				     setting == SETTING_OUTPUT || setting == SETTING_ASPECT ||
				     setting == SETTING_MODE || setting_is_binding(setting),
			     "%s", setting_key(setting));
}

Test(settings, a_calibration_reads_back_to_the_last_bit)
{
	assert_reads_back(SETTING_TOUCH_MATRIX,
			  &(struct setting_value){.number = 1,
						  .matrix = {{1.0F / 3, -1e-7F, 0.1F, 2.0F / 7,
							      -1.0000001F, 999.99994F}}});
}
