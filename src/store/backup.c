#include "kmsnake/store/backup.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/base/utf8.h"
#include "kmsnake/store/stick.h"
#include "lines.h"

#define HANGUL_FIRST 0xac00
#define HANGUL_LAST 0xd7a3
#define LETTERS_FIRST 0xc0 /* accented Latin and Cyrillic */
#define LETTERS_LAST 0x4ff

void backup_make_id(char id[MACHINE_ID_SIZE], struct random *random)
{
	static const char letters[] = "BCDFGHJKLMNPQRSTVWXZ"; /* which spell no word */
	for (int i = 0; i < MACHINE_ID_SIZE - 1; i++)
		id[i] = letters[random_below(random, (int)strlen(letters))];
	id[MACHINE_ID_SIZE - 1] = '\0';
}

bool backup_carries(enum setting setting)
{
	return setting != SETTING_OPERATOR_PIN && setting != SETTING_KIOSK &&
	       setting != SETTING_MAZES && setting != SETTING_LOGO;
}

/* A PIN that this version could not read is carried along with the other such lines. */
static void drop_carried_pin(char *lines)
{
	const char *key = setting_key(SETTING_OPERATOR_PIN);
	while (*lines) {
		char *next = lines + strcspn(lines, "\n") + 1;
		if (strncmp(lines, key, strlen(key)) == 0)
			memmove(lines, next, strlen(next) + 1);
		else
			lines = next;
	}
}

void backup_make_state(struct state *out, const struct settings *settings,
		       const struct records *records)
{
	memset(&out->settings, 0, sizeof out->settings);
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
		if (backup_carries(setting))
			out->settings.is_set[setting] = settings_lasting_value(
				settings, setting, &out->settings.values[setting]);
	out->records = *records;
	out->records.unseen_loss = LOSS_NONE;
	drop_carried_pin(out->records.unknown);
}

static const char *machine_name(const struct state *state)
{
	return state->settings.values[SETTING_NAME].owner_text;
}

void backup_directory_name(const struct state *state, char out[BACKUP_NAME_SIZE])
{
	char name[NAME_LENGTH_MAX + 2];
	size_t length = 0;
	const char *text = machine_name(state);
	for (uint32_t character; length < NAME_LENGTH_MAX && (character = utf8_next(&text));) {
		if (character < 0x80 && isalnum((int)character))
			name[length++] = (char)character;
		else if (length && name[length - 1] != '-' && lines_as_meant(character) != '\'')
			name[length++] = '-';
	}
	length -= length && name[length - 1] == '-';
	name[length] = '\0';
	snprintf(out, BACKUP_NAME_SIZE, "%s-%s", length ? name : "snake", state->records.id);
}

static bool is_letter(uint32_t character)
{
	return character < 0x80 ? isalpha((int)character)
				: (character >= LETTERS_FIRST && character <= LETTERS_LAST) ||
					  (character >= HANGUL_FIRST && character <= HANGUL_LAST);
}

/* Quotes do not stop a spreadsheet from running "=1+1", or from making a date of "1/2". An
 * apostrophe does. */
static size_t put_text_field(char *out, const char *text)
{
	size_t length = 0;
	const char *first = text;
	out[length++] = '"';
	if (*text && !is_letter(utf8_next(&first)))
		out[length++] = '\'';
	for (; *text; text++) {
		if (*text == '"')
			out[length++] = '"';
		out[length++] = *text;
	}
	out[length++] = '"';
	return length;
}

void backup_csv_row(const struct state *state, char out[BACKUP_ROW_SIZE])
{
	const struct records *records = &state->records;
	const struct bookkeeping *books = &records->books;
	size_t length = put_text_field(out, machine_name(state));
	snprintf(out + length, BACKUP_ROW_SIZE - length,
		 ",%s,%s,%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 "\r\n",
		 records->id, KMSNAKE_VERSION, books->switched_on_ms / HOUR_MS, books->games,
		 books->coins, records_coins_ever(records), books->service_credits);
}

void backup_restore_records(struct records *records, const struct records *backup)
{
	int64_t own = records_coins_ever(records);
	int64_t restored = records_coins_ever(backup);
	int64_t coins_ever = own + restored;
	if (strcmp(records->id, backup->id) == 0)
		coins_ever = own > restored ? own : restored;
	memcpy(records->tables, backup->tables, sizeof records->tables);
	memcpy(records->last_initials, backup->last_initials, sizeof records->last_initials);
	memcpy(records->unknown, backup->unknown, strlen(backup->unknown) + 1);
	drop_carried_pin(records->unknown);
	if (backup->id[0])
		memcpy(records->id, backup->id, sizeof records->id);
	records->wallet = backup->wallet;
	records->books = backup->books;
	records->earlier_coins = coins_ever - backup->books.coins;
	records->unseen_loss = LOSS_NONE;
}

void backup_summarise(struct backup_summary *summary, const struct state *state)
{
	const struct records *records = &state->records;
	utf8_copy(summary->name, sizeof summary->name, machine_name(state));
	summary->best = 0;
	for (enum rules rules = 0; rules < RULES_COUNT; rules++)
		summary->best = max_int(summary->best, score_table_best(&records->tables[rules]));
	summary->credits = records->wallet.credits;
	summary->games = records->books.games;
}
