#include "kmsnake/store/state.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "lines.h"
#include "scan.h"
#include "score_line.h"
#include "store/settings/setting_table.h"

#define FORMAT 1
#define CRC32_POLYNOMIAL 0xedb88320U
#define NUMBER_SIZE 24
#define COUNTER_MAX (INT64_MAX / 2) /* leaves room to count on */

static const char *const score_keys[RULES_COUNT + 1] = {
	[RULES_CLASSIC] = "score.classic",
	[RULES_STEADY] = "score.steady",
};

static const struct {
	const char *key;
	size_t offset;
} counters[] = {
	{"books.games", offsetof(struct bookkeeping, games)},
	{"books.coins", offsetof(struct bookkeeping, coins)},
	{"books.scored_games", offsetof(struct bookkeeping, scored_games)},
	{"books.points", offsetof(struct bookkeeping, points)},
	{"books.played_ms", offsetof(struct bookkeeping, played_ms)},
	{"books.switched_on_ms", offsetof(struct bookkeeping, switched_on_ms)},
};

_Static_assert(SCORE_LINE_SIZE + 64 < LINE_SIZE, "a score fits on a line");
_Static_assert((RULES_COUNT * SCORES_MAX + 2) * LINE_SIZE +
			       SETTING_COUNT * 2 * SETTING_FORMAT_SIZE <
		       STATE_SIZE_MAX,
	       "any state fits");

static uint32_t crc32_add(uint32_t crc, const char *text)
{
	crc = ~crc;
	for (; *text; text++) {
		crc ^= (unsigned char)*text;
		for (int bit = 0; bit < 8; bit++)
			crc = crc >> 1 ^ (crc & 1 ? CRC32_POLYNOMIAL : 0);
	}
	return ~crc;
}

/* The sum is of the lines as they are written, so a backup that comes home with CRLF is whole. */
static uint32_t checksum_add(uint32_t sum, const char *key, const char *value)
{
	return crc32_add(crc32_add(crc32_add(crc32_add(sum, key), " = "), value), "\n");
}

static const char *checksum_format(uint32_t sum, char out[NUMBER_SIZE])
{
	snprintf(out, NUMBER_SIZE, "%08" PRIx32, sum);
	return out;
}

static bool next_pair(struct lines *lines)
{
	return lines_next(lines) && lines->value && !lines->too_long;
}

enum state_verdict state_judge(const char *bytes, size_t size)
{
	struct lines lines;
	lines_init(&lines, bytes, size);
	if (!next_pair(&lines) || strcmp(lines.key, "format") != 0)
		return STATE_DAMAGED;
	const char *number = lines.value;
	int64_t format;
	if (!scan_count(&number, INT64_MAX, &format) || format < FORMAT)
		return STATE_DAMAGED;
	if (format > FORMAT)
		return STATE_NEWER;

	uint32_t sum = 0;
	while (strcmp(lines.key, "end") != 0) {
		sum = checksum_add(sum, lines.key, lines.value);
		if (!next_pair(&lines))
			return STATE_DAMAGED;
	}
	char expected[NUMBER_SIZE];
	bool matches = strcmp(lines.value, checksum_format(sum, expected)) == 0;
	return matches && !lines_next(&lines) ? STATE_WHOLE : STATE_DAMAGED;
}

static void take_record(struct records *records, const char *key, const char *value)
{
	struct score score;
	int64_t count;
	int rules = word_index(score_keys, key);
	if (rules >= 0 && score_line_parse(&score, (enum rules)rules, value))
		score_table_add(&records->tables[rules], &score);
	else if (strcmp(key, "credits") == 0)
		scan_int(&value, CREDITS_MAX, &records->credits);
	else if (strcmp(key, "coins") == 0)
		scan_int(&value, CREDITS_MAX, &records->coins);
	else if (strcmp(key, "last_initials") == 0)
		initials_parse(records->last_initials, value);
	for (int i = 0; i < COUNT_OF(counters); i++) {
		if (strcmp(key, counters[i].key) == 0 && scan_count(&value, COUNTER_MAX, &count))
			memcpy((char *)&records->books + counters[i].offset, &count, sizeof(count));
	}
}

enum state_verdict state_parse(struct state *state, const char *bytes, size_t size,
			       const struct evdev_names *names)
{
	enum state_verdict verdict = state_judge(bytes, size);
	if (verdict != STATE_WHOLE)
		return verdict;

	/* In a whole file, a line that means nothing here is no damage, and must not cost the
	 * scores: it may name a key that this machine's libevdev does not know. */
	memset(state, 0, sizeof(*state));
	struct lines lines;
	for (lines_init(&lines, bytes, size); next_pair(&lines);) {
		enum setting setting;
		if (setting_find(lines.key, &setting))
			setting_parse(&state->settings, setting, lines.value, names);
		else
			take_record(&state->records, lines.key, lines.value);
	}
	return STATE_WHOLE;
}

bool state_holds_pin(const char *bytes, size_t size)
{
	struct lines lines;
	for (lines_init(&lines, bytes, size); next_pair(&lines);) {
		if (strcmp(lines.key, setting_key(SETTING_OPERATOR_PIN)) == 0)
			return strpbrk(lines.value, "0123456789") != NULL;
	}
	return false;
}

struct writer {
	char *out;
	size_t length;
	uint32_t sum;
};

static void put(struct writer *writer, const char *key, const char *value)
{
	writer->length +=
		(size_t)snprintf(writer->out + writer->length, STATE_SIZE_MAX - writer->length,
				 "%s = %s\n", key, value);
	writer->sum = checksum_add(writer->sum, key, value);
}

static void put_count(struct writer *writer, const char *key, int64_t count)
{
	char value[NUMBER_SIZE];
	snprintf(value, sizeof(value), "%" PRId64, count);
	put(writer, key, value);
}

static void put_records(struct writer *writer, const struct records *records)
{
	put_count(writer, "credits", records->credits);
	put_count(writer, "coins", records->coins);
	put(writer, "last_initials", initials_format(records->last_initials));
	for (int i = 0; i < COUNT_OF(counters); i++) {
		int64_t count;
		memcpy(&count, (const char *)&records->books + counters[i].offset, sizeof(count));
		put_count(writer, counters[i].key, count);
	}
	for (int rules = 0; rules < RULES_COUNT; rules++) {
		for (int place = 0; place < records->tables[rules].count; place++) {
			char value[SCORE_LINE_SIZE];
			score_line_format(&records->tables[rules].entries[place], value);
			put(writer, score_keys[rules], value);
		}
	}
}

size_t state_format(const struct state *state, const struct evdev_names *names,
		    char out[STATE_SIZE_MAX])
{
	struct writer writer = {0};
	writer.out = out;
	char value[SETTING_FORMAT_SIZE];
	put_count(&writer, "format", FORMAT);
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		if (!state->settings.is_set[setting])
			continue;
		setting_format(setting, &state->settings.values[setting], names, value);
		put(&writer, setting_key(setting), value);
	}
	put_records(&writer, &state->records);
	put(&writer, "end", checksum_format(writer.sum, value));
	return writer.length;
}
