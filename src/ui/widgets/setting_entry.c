#include "ui/widgets/setting_entry.h"

#include <string.h>

struct setting_words {
	enum word label, note;
	enum word values[3]; /* for the numbers 0, 1 and 2; any other is counted in `unit` */
	enum word unit;
	bool repeats;
};

static const struct setting_words words[SETTING_BIND_FIRST] = {
	[SETTING_RULES] = {WORD_RULES, WORD_ABOUT_RULES, .values = {WORD_CLASSIC, WORD_STEADY}},
	[SETTING_WRAP] = {WORD_WRAP, WORD_ABOUT_WRAP, .values = {WORD_OFF, WORD_ON}},
	[SETTING_LANGUAGE] = {WORD_LANGUAGE, .values = {WORD_THIS_LANGUAGE, WORD_THIS_LANGUAGE}},
	[SETTING_PLAYERS] = {WORD_PLAYERS, .note = WORD_ABOUT_PLAYERS},
	[SETTING_INITIALS] = {WORD_INITIALS, WORD_ABOUT_INITIALS, .values = {WORD_OFF, WORD_ON}},
	[SETTING_COINS_PER_GAME] = {WORD_COINS_PER_GAME,
				    WORD_ABOUT_COINS,
				    {WORD_FREE},
				    .repeats = true},
	[SETTING_ATTRACT_AFTER] =
		{WORD_ATTRACT_AFTER, WORD_ABOUT_ATTRACT, {WORD_NEVER}, WORD_SECONDS, true},
	[SETTING_SLEEP_AFTER] =
		{WORD_SLEEP_AFTER, WORD_ABOUT_SLEEP, {WORD_NEVER}, WORD_MINUTES, true},
	[SETTING_KEYS] = {WORD_KEYS, WORD_ABOUT_KEYS,
			  .values = {WORD_AUTO, WORD_DESK, WORD_CABINET}},
	[SETTING_ROTATE] = {WORD_ROTATE, WORD_ABOUT_ROTATE, .unit = WORD_DEGREES},
	[SETTING_MARGIN] = {WORD_MARGIN, WORD_ABOUT_MARGIN, .unit = WORD_PER_CENT, .repeats = true},
	[SETTING_SMOOTH] = {WORD_SMOOTH, WORD_ABOUT_SMOOTH,
			    .values = {WORD_AUTO, WORD_ON, WORD_OFF}},
	[SETTING_VOLUME] = {WORD_VOLUME, .values = {WORD_OFF}, .repeats = true},
	[SETTING_AUDIO] = {.label = WORD_AUDIO},
};

enum word action_word(enum action action)
{
	static const enum word names[ACTION_COUNT] = {
		[ACTION_UP] = WORD_ACTION_UP,
		[ACTION_RIGHT] = WORD_ACTION_RIGHT,
		[ACTION_DOWN] = WORD_ACTION_DOWN,
		[ACTION_LEFT] = WORD_ACTION_LEFT,
		[ACTION_CONFIRM] = WORD_ACTION_CONFIRM,
		[ACTION_START] = WORD_ACTION_START,
		[ACTION_PAUSE] = WORD_PAUSE,
		[ACTION_BACK] = WORD_BACK,
		[ACTION_COIN] = WORD_ACTION_COIN,
		[ACTION_SERVICE] = WORD_ACTION_SERVICE,
		[ACTION_VOLUME_UP] = WORD_VOLUME,
		[ACTION_VOLUME_DOWN] = WORD_VOLUME,
		[ACTION_QUIT] = WORD_QUIT,
	};
	return names[action];
}

enum word rules_word(enum rules rules)
{
	return words[SETTING_RULES].values[rules];
}

static struct phrase value_text(enum language language, enum setting setting,
				const struct setting_value *value)
{
	const struct setting_words *row = &words[setting];
	if (setting == SETTING_AUDIO && strcmp(value->text, "off") == 0)
		return phrase_of_word(language, WORD_OFF);
	if (setting == SETTING_AUDIO && strcmp(value->text, "auto") != 0)
		return phrase_of(value->text);
	if (setting == SETTING_AUDIO || value->number == ROTATE_AUTO)
		return phrase_of_word(language, WORD_AUTO);
	if (value->number < COUNT_OF(row->values) && row->values[value->number])
		return phrase_of_word(language, row->values[value->number]);
	return row->unit ? phrase_counting(language, row->unit, value->number)
			 : phrase_of_number(value->number);
}

static struct phrase binding_text(const struct model *model, enum setting setting)
{
	const struct setting_value *value = settings_get(&model->settings, setting);
	if (value->binding.count == 0)
		return phrase_of_word(model_language(model), value->binding.replaces_default
								     ? WORD_UNBOUND
								     : WORD_DEFAULT);
	char text[SETTING_FORMAT_SIZE];
	setting_format(setting, value, &model->names, text);
	return phrase_of(text);
}

struct menu_entry *setting_entry_add(struct menu *menu, const struct model *model,
				     enum setting setting)
{
	int id = ENTRY_SETTING + (int)setting;
	if (setting >= SETTING_BIND_FIRST) {
		enum action action = (setting - SETTING_BIND_FIRST) % ACTION_BINDABLE_COUNT;
		struct menu_entry *entry = menu_add(menu, id, ENTRY_FACT, action_word(action));
		entry->value = binding_text(model, setting);
		return entry;
	}
	struct menu_entry *entry = menu_add(menu, id, ENTRY_OPTION, words[setting].label);
	entry->value = value_text(menu->language, setting, settings_get(&model->settings, setting));
	entry->note = words[setting].note;
	entry->repeats = words[setting].repeats;
	return entry;
}

void setting_entry_lock(struct menu_entry *entry, const struct model *model, enum setting setting)
{
	if (!settings_is_locked(&model->settings, setting))
		return;
	entry->style = ENTRY_FACT;
	entry->value =
		phrase_join(entry->value, phrase_of_word(model_language(model), WORD_LOCKED));
	entry->note = model->settings.layers[ORIGIN_COMMAND_LINE].is_set[setting]
			      ? WORD_LOCKED_BY_COMMAND
			      : WORD_LOCKED_BY_FILE;
}

struct request setting_entry_step(const struct model *model, struct menu_pick pick,
				  enum request_kind kind)
{
	enum setting setting = (enum setting)(pick.id - ENTRY_SETTING);
	return (struct request){
		.kind = kind,
		.setting = setting,
		.value = setting_step(setting, settings_get(&model->settings, setting), pick.step),
	};
}
