#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "kmsnake/base/utf8.h"
#include "kmsnake/store/record_replay.h"

/* NULL unless the game would play it. It lasts until the next call. */
static const struct record_replay *checked_replay(const struct setup *setup, int rules)
{
	static struct record_replay record;
	for (record_replay_set(&record, &setup->replays[rules]); record_replay_has_work(&record);)
		record_replay_work(&record, &setup->records.tables[rules]);
	return record.stage == REPLAY_READY ? &record : NULL;
}

static void print_table(const struct score_table *table, const char *name)
{
	printf("\n%s\n", name);
	if (!table->count)
		puts("  no scores yet");
	else
		printf("  rank  initials  score  length  edges  cause%s\n",
		       table->entries[0].maze ? "      maze" : "");
	for (int place = 0; place < table->count; place++) {
		const struct score *score = &table->entries[place];
		printf("  %4d  %-8s  %5d  %6d  %-5s  %-*s", place + 1, score_initials(score),
		       score->points, score->length, score->params.wrap ? "wrap" : "walls",
		       score->maze ? (int)strlen("abandoned") : 0, fate_name(score->fate));
		if (score->maze)
			printf("  %4d", score->maze);
		putchar('\n');
	}
}

static void print_duration(const char *label, int64_t ms)
{
	printf("  %-17s %" PRId64 " h %d min %d s\n", label, ms / HOUR_MS,
	       (int)(ms % HOUR_MS / MINUTE_MS), (int)(ms % MINUTE_MS / SECOND_MS));
}

static void print_text(const struct setup *setup, const struct inspection *inspection)
{
	const struct records *records = &setup->records;
	inspection_print_files(inspection, setup, "");
	for (int rules = 0; rules < RULES_COUNT; rules++) {
		print_table(&records->tables[rules], rule_sets[rules].key);
		const struct record_replay *record = checked_replay(setup, rules);
		if (record)
			printf("  rank 1 has a replay: %d moves, %d s\n", record->replay.move_count,
			       (int)(record->ms / SECOND_MS));
	}
	printf("\nbookkeeping\n");
	printf("  games             %" PRId64 "\n", records->books.games);
	printf("  coins             %" PRId64 "\n", records->books.coins);
	printf("  mean score        %.1f\n", bookkeeping_mean_score(&records->books));
	print_duration("time played", records->books.played_ms);
	print_duration("time switched on", records->books.switched_on_ms);
	printf("  credits           %d\n", records->wallet.credits);
	printf("  toward the next   %d\n", records->wallet.coins);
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

static void print_json_replays(const struct setup *setup)
{
	printf("  \"replays\": {");
	for (int rules = 0; rules < RULES_COUNT; rules++) {
		const struct record_replay *record = checked_replay(setup, rules);
		printf("%s\"%s\": ", rules ? ", " : "", rule_sets[rules].key);
		if (record)
			printf("{\"moves\": %d, \"seconds\": %d}", record->replay.move_count,
			       (int)(record->ms / SECOND_MS));
		else
			printf("null");
	}
	printf("},\n");
}

static void print_json(const struct setup *setup, const struct inspection *inspection)
{
	const struct records *records = &setup->records;
	const struct bookkeeping *books = &records->books;
	printf("{\n  \"state_file\": ");
	print_json_string(inspected_path(setup));
	printf(",\n  \"service_state_file\": %s,\n  \"scores\": {\n",
	       inspection->service_has_state ? "\"" SYSTEM_STATE_PATH "\"" : "null");
	for (int rules = 0; rules < RULES_COUNT; rules++) {
		print_json_table(&records->tables[rules], rule_sets[rules].key);
		puts(rules + 1 < RULES_COUNT ? "," : "");
	}
	printf("  },\n");
	print_json_replays(setup);
	printf("  \"credits\": %d,\n  \"coins_toward_credit\": %d,\n", records->wallet.credits,
	       records->wallet.coins);
	printf("  \"bookkeeping\": {\"games\": %" PRId64 ", \"coins\": %" PRId64
	       ", \"mean_score\": %.2f, \"seconds_played\": %" PRId64
	       ", \"seconds_switched_on\": %" PRId64 "}\n}\n",
	       books->games, books->coins, bookkeeping_mean_score(books),
	       books->played_ms / SECOND_MS, books->switched_on_ms / SECOND_MS);
}

int command_scores(struct setup *setup, bool system, bool json)
{
	struct inspection inspection = inspect_state(setup, system);
	log_diagnosis(&inspection.loading);
	/* Empty tables would tell a script that nobody has played. */
	if (inspection.loading.status != STORAGE_FINE && !setup->state_source[0])
		return STATUS_FAILURE;
	(json ? print_json : print_text)(setup, &inspection);
	return STATUS_FINE;
}
