/* The command that makes a scenario a test. */

#include <stdlib.h>
#include <string.h>

#include "kmsnake/sound/cue.h"
#include "script.h"

/* Under the rules of the unfinished game, whose score counts, or else those that are chosen. */
static int best_score(const struct model *model)
{
	const struct game *game = &model->current.run.game;
	if (run_is_unfinished(&model->current.run) && !model_is_match(model))
		return max_int(game_score(game),
			       score_table_best(&model->records.tables[game->params.rules]));
	return score_table_best(&model->records.tables[model_setting(model, SETTING_RULES)]);
}

void expect_summarise(const struct machine *machine, char out[SCRIPT_LINE_SIZE])
{
	const struct model *model = &machine->app.model;
	const struct game *game = machine_game(machine);
	struct game next = {.params.rules = (enum rules)model_setting(model, SETTING_RULES)};
	snprintf(out, SCRIPT_LINE_SIZE, "screen=%s score=%d best=%d step_ms=%d credits=%d",
		 app_screen_name(&machine->app), game ? game_score(game) : 0, best_score(model),
		 game_step_ms(game ? game : &next), model->records.wallet.credits);
}

static void print_snake(FILE *out, const struct snake *snake, const char *suffix)
{
	fprintf(out, " head%s=%d,%d heading%s=%s length%s=%d fate%s=%s", suffix, snake->head.x,
		snake->head.y, suffix, action_name((enum action)snake->heading), suffix,
		snake->length, suffix, fate_name(snake->fate));
}

static void print_table(FILE *out, const struct score_table *table)
{
	fprintf(out, " table=%s", table->count ? "" : "empty");
	for (int i = 0; i < table->count; i++)
		fprintf(out, "%s%s%d", i ? "," : "", table->entries[i].initials,
			table->entries[i].points);
}

/* What the search finds in the end, however far it has come. */
static void print_way_out(FILE *out, const struct current_game *current)
{
	struct way_out way_out = current->way_out;
	while (way_out.result == SEARCH_GOES_ON)
		way_out_search(&way_out, &current->run.history);
	if (way_out.result == SEARCH_FOUND)
		fprintf(out, " way_out=%d", way_out.back);
	else
		fprintf(out, " way_out=none");
}

/* Every fact as KEY=VALUE, with a space on either side. */
static void print_facts(FILE *out, struct machine *machine)
{
	const struct model *model = &machine->app.model;
	const struct bookkeeping *books = &model->records.books;
	const struct game *game = machine_game(machine);
	char summary[SCRIPT_LINE_SIZE];
	expect_summarise(machine, summary);
	fprintf(out, " %s attract=%d exit=%d saves=%d moving=%d", summary, model->attracting,
		machine->iteration.effects.exit, machine->saves,
		model->has_display && app_scene(&machine->app)->moving);
	fprintf(out, " coins=%lld games=%lld played_ms=%lld rounds=%d-%d", (long long)books->coins,
		(long long)books->games, (long long)books->played_ms, model->current.match.wins[0],
		model->current.match.wins[1]);
	fprintf(out, " coins_ever=%lld service_credits=%lld",
		(long long)records_coins_ever(&model->records), (long long)books->service_credits);
	fprintf(out, " page=%s", machine_page_name(machine->app.ui.screen));
	fprintf(out, " powered=%d", !machine->iteration.effects.powers_down);
	if (run_has_computer(&model->current.run))
		fprintf(out, " computer=%d level=%d", 2 - run_lone_person(&model->current.run),
			model->current.run.computer.level);
	fprintf(out, " today=%d",
		model_todays_best(model, (enum rules)model_setting(model, SETTING_RULES)));
	fprintf(out, " waiting=%d", model->current.run.wait != WAIT_NONE);
	int64_t deadline = app_deadline(&machine->app);
	fprintf(out, " deadline=%lld",
		deadline == TIME_NEVER ? -1LL : (long long)(deadline - machine->now));
	print_table(out, &model->records.tables[model_setting(model, SETTING_RULES)]);
	fprintf(out, " replay=%d",
		model_has_replay(model, (enum rules)model_setting(model, SETTING_RULES)));
	print_way_out(out, &model->current);
	for (int player = 0; game && player < game->params.players; player++)
		print_snake(out, &game->snakes[player], player ? "2" : "");
	if (game)
		fprintf(out, " steps=%d lives=%d maze=%d", game->steps, game->lives, game->maze);
	fputc(' ', out);
}

static bool expect_facts(struct script *script, const char *wanted)
{
	char facts[2 * SCRIPT_LINE_SIZE] = "";
	FILE *out = fmemopen(facts, sizeof facts, "w");
	if (!out)
		return script_fail(script, "out of memory");
	print_facts(out, script->machine);
	fclose(out);
	do {
		char fact[SCRIPT_LINE_SIZE];
		char spaced[SCRIPT_LINE_SIZE + 2];
		wanted = script_word(wanted, fact);
		snprintf(spaced, sizeof spaced, " %s ", fact);
		if (!strstr(facts, spaced))
			return script_fail(script, "\"%s\" is not among:%s", fact, facts);
	} while (*wanted);
	return true;
}

/* A paragraph is several texts, so all are read as one. */
static bool screen_says(struct script *script, const char *text, char said[], size_t size)
{
	const struct scene *scene = app_scene(&script->machine->app);
	size_t used = 0;
	said[0] = '\0';
	for (int i = 0; i < scene->count && used < size; i++)
		if (scene->items[i].kind == ITEM_TEXT)
			used += (size_t)snprintf(said + used, size - used, "%s ",
						 scene->items[i].text);
	return strstr(said, text);
}

static bool expect_text(struct script *script, const char *text)
{
	char said[3 * SCRIPT_LINE_SIZE];
	return screen_says(script, text, said, sizeof said) ||
	       script_fail(script, "the screen says only: %s", said);
}

static bool expect_no_text(struct script *script, const char *text)
{
	char said[3 * SCRIPT_LINE_SIZE];
	return !screen_says(script, text, said, sizeof said) ||
	       script_fail(script, "the screen says: %s", said);
}

static bool expect_board(struct script *script, const char *arguments)
{
	char wanted[BOARD_TEXT_SIZE];
	char rows[BOARD_TEXT_SIZE] = "";
	if (machine_game(script->machine))
		board_format(&machine_game(script->machine)->board, '\n', rows);
	return script_numbers(script, arguments, 0, 0, 0, NULL) && script_rows(script, wanted) &&
	       (strcmp(wanted, rows) == 0 || script_fail(script, "the board is\n%s", rows));
}

static bool expect_setting(struct script *script, const char *arguments)
{
	char key[SCRIPT_LINE_SIZE];
	const char *wanted = script_word(arguments, key);
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		if (strcmp(setting_key(setting), key) != 0)
			continue;
		char value[SETTING_FORMAT_SIZE];
		setting_format(setting, settings_get(app_settings(&script->machine->app), setting),
			       &devices_evdev_names, value);
		return strcmp(value, wanted) == 0 || script_fail(script, "%s is %s", key, value);
	}
	return script_fail(script, "there is no such setting");
}

/* Since the last `expect log`. */
static bool expect_log(struct script *script, const char *text)
{
	char *log = script->machine->log;
	bool found = strcmp(text, "nothing") == 0 ? !log[0] : strstr(log, text) != NULL;
	if (!found)
		return script_fail(script, "the log is:\n%s", log);
	log[0] = '\0';
	return true;
}

/* Since the last `expect sound`. */
static bool expect_sound(struct script *script, const char *name)
{
	static const char *const names[CUE_COUNT] = {
		"select",   "count", "go",  "eat-1", "eat-2", "eat-3", "eat-4", "eat-5",
		"speed-up", "die",   "win", "coin",  "tone",  "best",  "bell",  "round"};
	unsigned heard = script->machine->cues;
	script->machine->cues = 0;
	for (enum cue cue = 0; cue < CUE_COUNT; cue++) {
		bool is_eating = cue >= CUE_EAT && cue < CUE_EAT + EAT_PITCHES;
		if (heard & CUE_BIT(cue) &&
		    (strcmp(names[cue], name) == 0 || (is_eating && strcmp(name, "eat") == 0)))
			return true;
	}
	return (!heard && strcmp(name, "nothing") == 0) ||
	       script_fail(script, "the cues heard are the bits %#x", heard);
}

bool expect_follow(struct script *script, const char *arguments)
{
	static const struct command kinds[] = {
		{"text", expect_text},       {"no-text", expect_no_text}, {"board", expect_board},
		{"setting", expect_setting}, {"log", expect_log},         {"sound", expect_sound},
	};
	char word[SCRIPT_LINE_SIZE];
	const char *rest = script_word(arguments, word);
	for (int i = 0; i < COUNT_OF(kinds); i++)
		if (strcmp(kinds[i].name, word) == 0)
			return kinds[i].follow(script, rest);
	return expect_facts(script, arguments);
}
