#include <inttypes.h>
#include <stdio.h>

#include "cli/commands.h"
#include "kmsnake/base/utf8.h"
#include "kmsnake/platform/report.h"

static void print_text(const struct startup *startup, const struct inspection *inspection)
{
	inspection_print_files(inspection, startup, "");
	report_print_records(stdout, &startup->records, startup->replays);
}

static void print_json_string(const char *text)
{
	putchar('"');
	for (uint32_t character; (character = utf8_next(&text));) {
		char bytes[4];
		if (character < ' ' || character == '"' || character == '\\')
			printf("\\u%04" PRIx32, character);
		else
			fwrite(bytes, 1, utf8_encode(character, bytes), stdout);
	}
	putchar('"');
}

static void print_json_score(const struct score *score, int place)
{
	printf("      {\"rank\": %d, \"initials\": \"%s\", \"score\": %d, \"length\": %d, "
	       "\"wrap\": %s, \"cause\": \"%s\", ",
	       place + 1, score->initials, score->points, score->length,
	       score->params.wrap ? "true" : "false", fate_name(score->fate));
	if (score->maze)
		printf("\"maze\": %d, ", score->maze);
	printf("\"board\": [");
	char rows[BOARD_TEXT_SIZE];
	int width = score->board.width;
	board_format(&score->board, '\n', rows);
	for (int y = 0; y < score->board.height; y++)
		printf("%s\"%.*s\"", y ? ", " : "", width, rows + y * (width + 1));
	printf("]}");
}

static void print_json_table(const struct score_table *table, const char *name)
{
	printf("    \"%s\": [", name);
	for (int place = 0; place < table->count; place++) {
		puts(place ? "," : "");
		print_json_score(&table->entries[place], place);
	}
	printf("%s]", table->count ? "\n    " : "");
}

static void print_json_replays(const struct startup *startup)
{
	printf("  \"replays\": {");
	for (int rules = 0; rules < RULES_COUNT; rules++) {
		struct record_replay record;
		printf("%s\"%s\": ", rules ? ", " : "", rule_sets[rules].key);
		if (report_check_replay(&record, &startup->replays[rules],
					&startup->records.tables[rules]))
			printf("{\"moves\": %d, \"seconds\": %d}", record.replay.move_count,
			       (int)(record.ms / SECOND_MS));
		else
			printf("null");
	}
	printf("},\n");
}

static void print_json(const struct startup *startup, const struct inspection *inspection)
{
	const struct records *records = &startup->records;
	const struct bookkeeping *books = &records->books;
	printf("{\n  \"state_file\": ");
	print_json_string(inspected_path(startup));
	printf(",\n  \"service_state_file\": %s,\n  \"scores\": {\n",
	       inspection->service_has_state ? "\"" SYSTEM_STATE_PATH "\"" : "null");
	for (int rules = 0; rules < RULES_COUNT; rules++) {
		print_json_table(&records->tables[rules], rule_sets[rules].key);
		puts(rules + 1 < RULES_COUNT ? "," : "");
	}
	printf("  },\n");
	print_json_replays(startup);
	printf("  \"credits\": %d,\n  \"coins_toward_credit\": %d,\n", records->wallet.credits,
	       records->wallet.coins);
	printf("  \"bookkeeping\": {\"games\": %" PRId64 ", \"coins\": %" PRId64
	       ", \"mean_score\": %.2f, \"seconds_played\": %" PRId64
	       ", \"seconds_switched_on\": %" PRId64,
	       books->games, books->coins, bookkeeping_mean_score(books),
	       books->played_ms / SECOND_MS, books->switched_on_ms / SECOND_MS);
	printf(", \"coins_ever\": %" PRId64 ", \"service_credits\": %" PRId64
	       ", \"mean_seconds\": %" PRId64 "}\n}\n",
	       records_coins_ever(records), books->service_credits,
	       bookkeeping_mean_game_ms(books) / SECOND_MS);
}

int command_scores(struct startup *startup, bool system, bool json)
{
	struct inspection inspection = inspect_state(startup, system);
	log_diagnosis(&inspection.loading);
	/* Empty tables would tell a script that nobody has played. */
	if (inspection.loading.status != STORAGE_FINE && !startup->state_source[0])
		return STATUS_FAILURE;
	(json ? print_json : print_text)(startup, &inspection);
	return STATUS_FINE;
}
