#include "config_warnings.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "store/owner_text.h"
#include "store/scan.h"
#include "store/settings/setting_table.h"

/* No message quotes the file, since a comment may hold a PIN. */
__attribute__((format(printf, 3, 4))) static void warn(const struct config_review *review, int line,
						       const char *format, ...)
{
	char message[CONFIG_MESSAGE_SIZE];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(message, sizeof(message), format, arguments);
	va_end(arguments);
	if (review->reader->warning)
		review->reader->warning(review->reader->context, line, message);
}

/* "volume = 3; wrap = on". With the same key it is an old value, kept as a note. */
static bool comment_is_setting(const struct lines *line, enum setting setting,
			       const struct evdev_names *names, enum setting *other)
{
	struct lines rest;
	struct setting_value value;
	lines_init(&rest, line->comment + 1, strlen(line->comment + 1));
	return lines_next(&rest) && rest.value && setting_find(rest.key, other) &&
	       *other != setting && setting_read(*other, rest.value, names, &value);
}

static bool comment_continues_value(const struct lines *line, enum setting setting,
				    const struct evdev_names *names)
{
	const char *rest = line->comment + 1;
	char name[CONTROL_NAME_SIZE];
	uint16_t control;
	if (setting_is_binding(setting))
		return scan_item(&rest, name, sizeof name) && !isdigit((unsigned char)name[0]) &&
		       control_parse(names, name, &control);
	bool is_text = setting == SETTING_OPERATOR_PIN || setting == SETTING_AUDIO;
	return line->comment_is_joined &&
	       (is_text ? *rest && *rest != ' ' : isdigit((unsigned char)*rest));
}

static void review_comment(const struct config_review *review, const struct lines *line,
			   enum setting setting)
{
	const struct evdev_names *names = review->reader->names;
	char mark = line->comment[0];
	enum setting other;
	/* A # after a space is meant as a comment, whatever follows. */
	if (!mark || (mark == '#' && !line->comment_is_joined))
		return;
	if (comment_is_setting(line, setting, names, &other))
		warn(review, line->number,
		     "\"%c\" starts a comment, so %s is not set; give it a line of its own", mark,
		     setting_key(other));
	else if (comment_continues_value(line, setting, names))
		warn(review, line->number, "\"%c\" starts a comment, so %s ends there; %s", mark,
		     setting_key(setting),
		     setting_is_binding(setting) ? "put commas between the controls"
						 : "if that is meant, put a space before it");
}

static void review_owner_text(const struct config_review *review, const struct lines *line,
			      enum setting setting)
{
	if (owner_text_read(line->verbatim).seems_commented)
		warn(review, line->number,
		     "a comment counts as part of the %s, unless the text is in quotes",
		     setting_key(setting));
}

static bool is_under_player_2(const struct lines *line)
{
	return word_index(WORDS("[p2]", "[player2]", "[player_2]", "[2p]"), line->section) >= 0;
}

void config_review_line(struct config_review *review, const struct lines *line,
			enum setting setting)
{
	const char *key = setting_key(setting);
	(setting_is_owner_text(setting) ? review_owner_text : review_comment)(review, line,
									      setting);
	if (setting_is_binding(setting) && review->given_on[setting])
		warn(review, line->number,
		     "this %s replaces that of line %d; to have both, list them on one line", key,
		     review->given_on[setting]);
	if (setting_is_binding(setting) && is_under_player_2(line) &&
	    strchr(line->key, '.') == strrchr(line->key, '.'))
		warn(review, line->number,
		     "sections are skipped, so %s is player 1's; player 2's is %s", key,
		     setting_key(setting_bind(1, setting_bind_action(setting))));
	review->given_on[setting] = line->number;
}

static bool may_share_control(enum action a, enum action b)
{
	unsigned both = ACTION_BIT(a) | ACTION_BIT(b);
	unsigned ones_own = ACTION_DIRECTIONS | ACTION_BIT(ACTION_START);
	return a == b ? !(both & ones_own)
		      : both == (ACTION_BIT(ACTION_PAUSE) | ACTION_BIT(ACTION_BACK));
}

static void review_pair(const struct config_review *review, enum setting earlier,
			enum setting later)
{
	const struct setting_value *values = review->layer->values;
	uint16_t control;
	char name[CONTROL_NAME_SIZE];
	if (may_share_control(setting_bind_action(earlier), setting_bind_action(later)) ||
	    !bindings_share_control(&values[earlier].binding, &values[later].binding, &control))
		return;
	control_format(review->reader->names, control, name);
	warn(review, review->given_on[later],
	     "%s has two jobs, %s and %s (line %d); take it from one of them", name,
	     setting_key(later), setting_key(earlier), review->given_on[earlier]);
}

void config_review_bindings(const struct config_review *review)
{
	const int *given_on = review->given_on;
	for (enum setting later = 0; later < SETTING_COUNT; later++)
		for (enum setting earlier = 0; earlier < SETTING_COUNT; earlier++)
			if (setting_is_binding(earlier) && setting_is_binding(later) &&
			    given_on[earlier] && given_on[earlier] < given_on[later])
				review_pair(review, earlier, later);
}
