#include "ui/setting_words.h"

/* A list of these ends with WORD_NONE. The number fills the word's gap, if it has one. */
struct value_word {
	int number;
	enum word word;
};

struct setting_words {
	enum word label, note;
	const struct value_word *values;
	enum word other; /* for any number that is not among `values` */
	bool repeats;
};

static const struct value_word rules_choices[RULES_COUNT + 1] = {
#define RULES(id, ...) {RULES_##id, WORD_RULES_##id},
#include "kmsnake/game/rule_list.h"
#undef RULES
};

/* clang-format off */
#define SETTING(name, key, menu, values, ...) {menu, values},
#define MENU(page, its_label, its_note) .label = (its_label), .note = (its_note)
#define NO_MENU .label = WORD_NONE
#define SWITCH CHOICES({0, WORD_OFF}, {1, WORD_ON})
#define NUMBER(least, most, zero, any_other) \
	CHOICES({0, zero}), .other = (any_other), .repeats = (most) > 2
#define CHOICE(spelling, number, word, synonyms) {number, word}
#define CHOICES(...) .values = ((const struct value_word[]){__VA_ARGS__, {0}})
#define CHOICES_IN(array) .values = (array)
#define KIND(own) .values = NULL
/* clang-format on */

static const struct setting_words words[SETTING_COUNT] = {
#include "kmsnake/store/setting_list.h"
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
	return rules_choices[rules].word;
}

enum word rules_note(enum rules rules)
{
	static const enum word notes[RULES_COUNT] = {
#define RULES(id, ...) WORD_ABOUT_##id,
#include "kmsnake/game/rule_list.h"
#undef RULES
	};
	return notes[rules];
}

enum word setting_label(enum setting setting)
{
	return setting_is_binding(setting) ? action_word(setting_bind_action(setting))
					   : words[setting].label;
}

enum word setting_note(enum setting setting)
{
	return words[setting].note;
}

bool setting_repeats(enum setting setting)
{
	return words[setting].repeats;
}

static enum word value_word(enum setting setting, const struct setting_value *value)
{
	if (setting_is_binding(setting) && value->binding.count + value->binding.named_count == 0)
		return value->binding.replaces_default ? WORD_UNBOUND : WORD_DEFAULT;
	if (setting == SETTING_AUDIO && value->number != AUDIO_DEVICE)
		return value->number == AUDIO_OFF ? WORD_OFF : WORD_AUTO;
	if ((setting == SETTING_OUTPUT && !value->text[0]) ||
	    (setting == SETTING_ASPECT && !value->pair.x))
		return WORD_AUTO;
	for (const struct value_word *at = words[setting].values; at && at->word; at++) {
		if (at->number == value->number)
			return at->word;
	}
	return words[setting].other;
}

/* A row has no room for the devices that a binding names. */
static struct phrase binding_text(const struct binding *binding, const struct evdev_names *names)
{
	struct phrase text = {""};
	for (int i = 0; i < binding->count + binding->named_count; i++) {
		char name[CONTROL_NAME_SIZE];
		control_format(names,
			       i < binding->count ? binding->controls[i]
						  : binding->named[i - binding->count].control,
			       name);
		text = phrase_join(text, phrase_of(name));
	}
	return text;
}

/* A value that has no word is spelt as in the configuration file. */
struct phrase setting_value_text(enum language language, enum setting setting,
				 const struct setting_value *value, const struct evdev_names *names)
{
	enum word word = value_word(setting, value);
	if (word)
		return phrase_counting(language, word, value->number);
	if (setting == SETTING_LANGUAGE)
		return phrase_of(language_rows[value->number].name);
	if (setting_is_binding(setting))
		return binding_text(&value->binding, names);
	char text[SETTING_FORMAT_SIZE];
	setting_format(setting, value, names, text);
	return phrase_of(text);
}

struct phrase device_phrase(enum language language, const struct controls *controls, int device)
{
	int twin = controls_twin_number(controls, device);
	return phrase_join(phrase_counting(language, twin ? WORD_TWIN : WORD_NONE, twin),
			   phrase_of(controls_device_name(controls, device)));
}
