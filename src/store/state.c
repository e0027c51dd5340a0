#include "kmsnake/store/state.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "scan.h"
#include "score_line.h"
#include "state_lines.h"
#include "store/settings/setting_table.h"

#define END_MARK "end = %08" PRIx32
#define NUMBER_SIZE 24
#define COUNTER_MAX (INT64_MAX / 2) /* leaves room to count on */

static const char *const score_keys[RULES_COUNT + 1] = {
#define RULES(id, key, ...) "score." key,
#include "kmsnake/game/rule_list.h"
#undef RULES
};

static const struct {
	const char *key;
	size_t offset;
	bool is_optional; /* left out while it is 0 */
} counters[] = {
	{"books.games", offsetof(struct records, books.games), false},
	{"books.coins", offsetof(struct records, books.coins), false},
	{"books.scored_games", offsetof(struct records, books.scored_games), false},
	{"books.points", offsetof(struct records, books.points), false},
	{"books.played_ms", offsetof(struct records, books.played_ms), false},
	{"books.switched_on_ms", offsetof(struct records, books.switched_on_ms), false},
	{"books.service_credits", offsetof(struct records, books.service_credits), true},
	{"earlier_coins", offsetof(struct records, earlier_coins), true},
	{"unguarded_ms", offsetof(struct records, unguarded_ms), true},
	{"save_number", offsetof(struct records, save_number), true},
};

static const char loss_key[] = "unseen_loss";
static const char *const loss_names[] = {"none", "rescued", "lost", NULL};

_Static_assert(SCORE_LINE_SIZE + 64 < LINE_SIZE, "a score fits on a line");
_Static_assert((RULES_COUNT * SCORES_MAX + 2) * LINE_SIZE +
			       SETTING_COUNT * 2 * SETTING_FORMAT_SIZE + UNKNOWN_SIZE <
		       STATE_SIZE_MAX,
	       "any state fits");

static bool next_before_end(struct state_lines *lines)
{
	return state_lines_next(lines) && strcmp(lines->pair.key, "end") != 0;
}

enum state_verdict state_judge(const char *bytes, size_t size)
{
	struct state_lines lines;
	state_lines_init(&lines, bytes, size);
	if (lines.format > STATE_FORMAT || (lines.format == STATE_FORMAT && size > STATE_SIZE_MAX))
		return STATE_NEWER;
	char end[NUMBER_SIZE];
	do
		snprintf(end, sizeof(end), END_MARK, lines.sum);
	while (next_before_end(&lines));
	bool is_sealed = lines.format > 0 && !lines.is_malformed && strcmp(lines.text, end) == 0;
	return is_sealed && !state_lines_next(&lines) && !lines.is_malformed ? STATE_WHOLE
									     : STATE_DAMAGED;
}

/* It goes into a directory's name and a spreadsheet. */
static bool take_id(struct records *records, const char *value)
{
	size_t length = strspn(value, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
	if (length != MACHINE_ID_SIZE - 1 || value[length])
		return false;
	memcpy(records->id, value, MACHINE_ID_SIZE);
	return true;
}

static bool take_record(struct records *records, const char *key, const char *value)
{
	struct score score;
	int rules = word_index(score_keys, key);
	if (rules >= 0)
		return score_line_parse(&score, (enum rules)rules, value) &&
		       score_table_add(&records->tables[rules], &score) >= 0;
	if (strcmp(key, "last_initials") == 0)
		return initials_parse(records->last_initials, value);
	if (strcmp(key, "id") == 0)
		return take_id(records, value);
	int loss = strcmp(key, loss_key) == 0 ? word_index(loss_names, value) : -1;
	if (loss >= 0) {
		records->unseen_loss = (enum state_loss)loss;
		return true;
	}
	int64_t count;
	if (!scan_count(&value, COUNTER_MAX, &count) || *value)
		return false;
	for (int i = 0; i < COUNT_OF(counters); i++) {
		if (strcmp(key, counters[i].key) == 0) {
			memcpy((char *)records + counters[i].offset, &count, sizeof(count));
			return true;
		}
	}
	bool is_coins = strcmp(key, "coins") == 0;
	if (count > CREDITS_MAX || (!is_coins && strcmp(key, "credits") != 0))
		return false;
	*(is_coins ? &records->wallet.coins : &records->wallet.credits) = (int)count;
	return true;
}

static void set_pin(struct state *state, enum pin_state pin)
{
	state->settings.is_set[SETTING_OPERATOR_PIN] = true;
	state->settings.values[SETTING_OPERATOR_PIN] = (struct setting_value){.number = (int)pin};
}

/* An older copy may be from just before the PIN was chosen. */
void state_note_loss(struct state *state, enum storage_status loading)
{
	if (loading == STORAGE_DAMAGED)
		state->records.unseen_loss = LOSS_TOTAL;
	if (loading == STORAGE_RECOVERED && state->records.unseen_loss == LOSS_NONE)
		state->records.unseen_loss = LOSS_RESCUED;
	if (loading != STORAGE_FINE && !state->settings.is_set[SETTING_OPERATOR_PIN])
		set_pin(state, storage_never_saves(loading) ? PIN_UNREADABLE : PIN_LOST);
}

static bool take_line(struct state *state, const struct lines *pair,
		      const struct evdev_names *names)
{
	enum setting setting;
	if (!setting_find(pair->key, &setting))
		return pair->value && take_record(&state->records, pair->key, pair->value);
	if (pair->value && setting_parse(&state->settings, setting, pair->value, names))
		return true;
	if (setting != SETTING_OPERATOR_PIN)
		return false;
	bool is_lost = pair->value && strcmp(pair->value, "lost") == 0;
	set_pin(state, is_lost ? PIN_LOST : PIN_UNREADABLE);
	return is_lost;
}

enum state_verdict state_parse(struct state *state, const char *bytes, size_t size,
			       const struct evdev_names *names)
{
	enum state_verdict verdict = state_judge(bytes, size);
	if (verdict != STATE_WHOLE)
		return verdict;

	/* In a whole file, a line that means nothing here is no damage: a later version wrote it,
	 * or it names a key that this machine's libevdev does not know. */
	struct state read = {0};
	struct state_lines lines;
	size_t carried = 0;
	state_lines_init(&lines, bytes, size);
	state_lines_next(&lines); /* the format */
	while (next_before_end(&lines)) {
		if (!take_line(&read, &lines.pair, names))
			carried += (size_t)snprintf(read.records.unknown + carried,
						    UNKNOWN_SIZE - carried, "%s\n", lines.text);
		if (carried >= UNKNOWN_SIZE)
			return STATE_NEWER;
	}
	*state = read;
	return STATE_WHOLE;
}

bool state_holds_pin(const char *bytes, size_t size)
{
	struct state_lines lines;
	for (state_lines_init(&lines, bytes, size); state_lines_next(&lines);) {
		if (strcmp(lines.pair.key, setting_key(SETTING_OPERATOR_PIN)) == 0 &&
		    strpbrk(lines.text, "0123456789"))
			return true;
	}
	return false;
}

/* The first of `lines` whose key is the first `length` bytes of `key`, or NULL. */
static const char *find_key(const char *lines, const char *key, size_t length)
{
	for (; *lines; lines += strcspn(lines, "\n") + 1) {
		if (strncmp(lines, key, length) == 0 && strncmp(lines + length, " = ", 3) == 0)
			return lines;
	}
	return NULL;
}

/* Each of these writes at `out`, and returns the new end of the text. */
static char *put(char *out, const char *key, const char *value)
{
	out += state_line_format(out, key, value);
	return out + snprintf(out, sizeof("\n"), "\n");
}

/* A 0 must not take the place of a number that this version could not read. */
static char *put_count(char *out, const struct records *records, const char *key, int64_t count)
{
	char value[NUMBER_SIZE];
	snprintf(value, sizeof(value), "%" PRId64, count);
	return count || !find_key(records->unknown, key, strlen(key)) ? put(out, key, value) : out;
}

static char *put_records(char *out, const struct records *records)
{
	static const char initials[] = "last_initials";
	out = put_count(out, records, "credits", records->wallet.credits);
	out = put_count(out, records, "coins", records->wallet.coins);
	if (records->last_initials[0] || !find_key(records->unknown, initials, strlen(initials)))
		out = put(out, initials, initials_format(records->last_initials));
	for (int i = 0; i < COUNT_OF(counters); i++) {
		int64_t count;
		memcpy(&count, (const char *)records + counters[i].offset, sizeof(count));
		if (count || !counters[i].is_optional)
			out = put_count(out, records, counters[i].key, count);
	}
	if (records->id[0])
		out = put(out, "id", records->id);
	if (records->unseen_loss)
		out = put(out, loss_key, loss_names[records->unseen_loss]);
	for (int rules = 0; rules < RULES_COUNT; rules++) {
		for (int place = 0; place < records->tables[rules].count; place++) {
			char value[SCORE_LINE_SIZE];
			score_line_format(&records->tables[rules].entries[place], value);
			out = put(out, score_keys[rules], value);
		}
	}
	return out;
}

/* A line yields to one of this version's own, unless its key is that of a list. */
static char *put_unknown(char *out, const char *own, const char *line)
{
	const char *own_end = out;
	for (; *line; line += strcspn(line, "\n") + 1) {
		const char *same = find_key(own, line, (size_t)(strstr(line, " = ") - line));
		if (!same || same >= own_end || strncmp(line, "score.", strlen("score.")) == 0)
			out += snprintf(out, UNKNOWN_SIZE, "%.*s\n", (int)strcspn(line, "\n"),
					line);
	}
	return out;
}

size_t state_format(const struct state *state, const struct evdev_names *names,
		    char out[STATE_SIZE_MAX])
{
	char *end = out + snprintf(out, STATE_SIZE_MAX, "format = %d\n", STATE_FORMAT);
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		const struct setting_value *value = &state->settings.values[setting];
		bool is_carried =
			setting == SETTING_OPERATOR_PIN && value->number == PIN_UNREADABLE;
		if (!state->settings.is_set[setting] || is_carried)
			continue;
		char text[SETTING_FORMAT_SIZE];
		setting_format(setting, value, names, text);
		end = put(end, setting_key(setting), text);
	}
	end = put_records(end, &state->records);
	end = put_unknown(end, out, state->records.unknown);
	end += snprintf(end, NUMBER_SIZE, END_MARK "\n", checksum_add(0, out));
	return (size_t)(end - out);
}
