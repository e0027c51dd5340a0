#include "kmsnake/platform/report.h"

#include <inttypes.h>
#include <string.h>

#include "kmsnake/platform/devices.h"
#include "kmsnake/store/policy.h"

bool report_check_replay(struct record_replay *checked, const struct replay *replay,
			 const struct score_table *table)
{
	for (record_replay_set(checked, replay); record_replay_has_work(checked);)
		record_replay_work(checked, table);
	return checked->stage == REPLAY_READY;
}

static void print_table(FILE *out, const struct score_table *table, const char *name)
{
	fprintf(out, "\n%s\n", name);
	if (!table->count)
		fputs("  no scores yet\n", out);
	else
		fprintf(out, "  rank  initials  score  length  edges  cause%s\n",
			table->entries[0].maze ? "      maze" : "");
	for (int place = 0; place < table->count; place++) {
		const struct score *score = &table->entries[place];
		fprintf(out, "  %4d  %-8s  %5d  %6d  %-5s  %-*s", place + 1, score_initials(score),
			score->points, score->length, score->params.wrap ? "wrap" : "walls",
			score->maze ? (int)strlen("abandoned") : 0, fate_name(score->fate));
		if (score->maze)
			fprintf(out, "  %4d", score->maze);
		fputc('\n', out);
	}
}

static void print_duration(FILE *out, const char *label, int64_t ms)
{
	fprintf(out, "  %-17s %" PRId64 " h %d min %d s\n", label, ms / HOUR_MS,
		(int)(ms % HOUR_MS / MINUTE_MS), (int)(ms % MINUTE_MS / SECOND_MS));
}

static void print_count(FILE *out, const char *label, int64_t count)
{
	fprintf(out, "  %-17s %" PRId64 "\n", label, count);
}

void report_print_records(FILE *out, const struct records *records,
			  const struct replay replays[RULES_COUNT])
{
	const struct bookkeeping *books = &records->books;
	for (int rules = 0; rules < RULES_COUNT; rules++) {
		struct record_replay record;
		print_table(out, &records->tables[rules], rule_sets[rules].key);
		if (report_check_replay(&record, &replays[rules], &records->tables[rules]))
			fprintf(out, "  rank 1 has a replay: %d moves, %d s\n",
				record.replay.move_count, (int)(record.ms / SECOND_MS));
	}
	fprintf(out, "\nbookkeeping\n");
	print_count(out, "games", books->games);
	print_count(out, "coins", books->coins);
	print_count(out, "coins ever", records_coins_ever(records));
	print_count(out, "service credits", books->service_credits);
	fprintf(out, "  mean score        %.1f\n", bookkeeping_mean_score(books));
	print_duration(out, "mean game", bookkeeping_mean_game_ms(books));
	print_duration(out, "time played", books->played_ms);
	print_duration(out, "time switched on", books->switched_on_ms);
	print_count(out, "credits", records->wallet.credits);
	print_count(out, "toward the next", records->wallet.coins);
}

/* The menu saves a value that was changed back, too. The default language is not the same on
 * every machine, and the service turns `kiosk` on for itself. */
static bool was_changed(const struct settings *settings, enum setting setting)
{
	enum origin origin = settings_origin(settings, setting);
	if (origin == ORIGIN_COMMAND_LINE && setting == SETTING_KIOSK)
		return false;
	if (origin != ORIGIN_STATE || setting == SETTING_LANGUAGE)
		return origin != ORIGIN_DEFAULT;
	return !setting_values_equal(setting, settings_get(settings, setting),
				     &settings->layers[ORIGIN_DEFAULT].values[setting],
				     &devices_evdev_names);
}

static void export_setting(FILE *out, const struct settings *settings, enum setting setting)
{
	const struct setting_value *value = settings_get(settings, setting);
	char text[SETTING_FORMAT_SIZE];
	setting_format(setting, value, &devices_evdev_names, text);
	if (setting == SETTING_OPERATOR_PIN || !was_changed(settings, setting))
		return;
	if (setting_belongs_to_unit(setting, value))
		fprintf(out, "# %s is left out: set it on each machine.\n", setting_key(setting));
	else
		fprintf(out, "%s = %s\n", setting_key(setting), text);
}

void report_print_export(FILE *out, const struct settings *settings, bool has_copies)
{
	fputs("# Save this as kmsnake.conf on another machine's boot partition. It has no PIN.\n",
	      out);
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
		if (!has_copies || (setting != SETTING_MAZES && setting != SETTING_LOGO))
			export_setting(out, settings, setting);
}

static void print_faults(FILE *out, const struct backup_source *source)
{
	const struct config_faults *faults = &source->faults;
	fprintf(out, "\nFaults in the owner's files: %d\n", faults->count);
	for (int i = 0; i < min_int(faults->count, CONFIG_FAULTS_KEPT); i++) {
		const struct config_fault *fault = &faults->first[i];
		if (fault->line)
			fprintf(out, "  %s:%d: %s\n", fault->file, fault->line, fault->message);
		else
			fprintf(out, "  %s: %s\n", fault->file, fault->message);
	}
	if (policy_doubts_price(&source->settings, &source->records))
		fputs("The machine is out of order: its price is in doubt.\n", out);
	if (source->records.unseen_loss)
		fprintf(out, "The state was damaged, and was %s.\n",
			source->records.unseen_loss == LOSS_TOTAL ? "lost" : "rescued");
}

void report_print(FILE *out, const struct backup_source *source)
{
	fprintf(out, "kmsnake %s\nname: %s\nID: %s\ncoins a game: %d\n", KMSNAKE_VERSION,
		settings_get(&source->settings, SETTING_NAME)->owner_text, source->records.id,
		settings_number(&source->settings, SETTING_COINS_PER_GAME));
	print_faults(out, source);
	fputs(source->hardware, out);
	report_print_records(out, &source->records, source->replays);
}
