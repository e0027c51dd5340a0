#include "kmsnake/store/settings.h"

#include <stdio.h>
#include <string.h>

#include "setting_table.h"
#include "store/scan.h"

const char *setting_key(enum setting setting)
{
	return setting_row(setting)->key;
}

const char *setting_allowed(enum setting setting, char out[SETTING_ALLOWED_SIZE])
{
	const struct setting_row *row = setting_row(setting);
	if (row->allowed)
		return row->allowed;
	snprintf(out, SETTING_ALLOWED_SIZE, "%s", row->choices[0].word);
	for (const struct choice *choice = row->choices + 1; choice->word; choice++) {
		size_t length = strlen(out);
		snprintf(out + length, SETTING_ALLOWED_SIZE - length, "%s%s",
			 choice[1].word ? ", " : " or ", choice->word);
	}
	return out;
}

bool setting_belongs_to_unit(enum setting setting, const struct setting_value *value)
{
	for (int i = 0; setting_is_binding(setting) && i < value->binding.named_count; i++)
		if (value->binding.named[i].device.port[0])
			return true;
	return setting == SETTING_TOUCH_MATRIX || setting == SETTING_OUTPUT ||
	       (setting == SETTING_AUDIO && value->number == AUDIO_DEVICE);
}

enum setting_page setting_page(enum setting setting)
{
	return setting_row(setting)->page;
}

bool setting_needs_trial(enum setting setting)
{
	return setting_row(setting)->needs_trial;
}

struct setting_value setting_step(enum setting setting, const struct setting_value *value, int step)
{
	const struct setting_row *row = setting_row(setting);
	return row->kind->step ? row->kind->step(row, value, step) : *value;
}

void setting_format(enum setting setting, const struct setting_value *value,
		    const struct evdev_names *names, char out[SETTING_FORMAT_SIZE])
{
	const struct setting_row *row = setting_row(setting);
	row->kind->format((struct value_sink){out, row, names}, value);
}

/* By their spelling, since the unused bytes of two equal values may differ. */
bool setting_values_equal(enum setting setting, const struct setting_value *one,
			  const struct setting_value *other, const struct evdev_names *names)
{
	char spellings[2][SETTING_FORMAT_SIZE];
	setting_format(setting, one, names, spellings[0]);
	setting_format(setting, other, names, spellings[1]);
	return strcmp(spellings[0], spellings[1]) == 0;
}

static void layer_set(struct settings_layer *layer, enum setting setting,
		      const struct setting_value *value)
{
	layer->values[setting] = *value;
	layer->is_set[setting] = true;
}

bool setting_read(enum setting setting, const char *text, const struct evdev_names *names,
		  struct setting_value *value)
{
	const struct setting_row *row = setting_row(setting);
	bool is_default = word_index(row->kind->default_words, text) >= 0;
	*value = is_default && row->initial ? *row->initial : (struct setting_value){0};
	return is_default || row->kind->parse((struct value_source){text, row, names}, value);
}

bool setting_parse(struct settings_layer *layer, enum setting setting, const char *text,
		   const struct evdev_names *names)
{
	struct setting_value value;
	bool good = setting_read(setting, text, names, &value);
	/* The sample's "operator_pin = unset" must not hide a PIN that was chosen in the menu. */
	if (good && (setting != SETTING_OPERATOR_PIN || value.number != PIN_UNSET))
		layer_set(layer, setting, &value);
	return good;
}

void settings_init(struct settings *settings, enum language locale)
{
	memset(settings, 0, sizeof(*settings));
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		const struct setting_value *initial = setting_row(setting)->initial;
		settings_set(settings, ORIGIN_DEFAULT, setting,
			     initial ? initial : &(struct setting_value){0});
	}
	settings->layers[ORIGIN_DEFAULT].values[SETTING_LANGUAGE].number = (int)locale;
}

enum origin settings_origin(const struct settings *settings, enum setting setting)
{
	enum origin origin = ORIGIN_COUNT - 1;
	while (origin > ORIGIN_DEFAULT && !settings->layers[origin].is_set[setting])
		origin--;
	return origin;
}

const struct setting_value *settings_get(const struct settings *settings, enum setting setting)
{
	return &settings->layers[settings_origin(settings, setting)].values[setting];
}

int settings_number(const struct settings *settings, enum setting setting)
{
	return settings_get(settings, setting)->number;
}

void settings_set(struct settings *settings, enum origin origin, enum setting setting,
		  const struct setting_value *value)
{
	layer_set(&settings->layers[origin], setting, value);
}

void settings_unset(struct settings *settings, enum origin origin, enum setting setting)
{
	settings->layers[origin].is_set[setting] = false;
	settings->layers[origin].values[setting] = (struct setting_value){0};
}

bool settings_is_locked(const struct settings *settings, enum setting setting)
{
	return settings->layers[ORIGIN_FILE].is_set[setting] ||
	       settings->layers[ORIGIN_COMMAND_LINE].is_set[setting];
}
