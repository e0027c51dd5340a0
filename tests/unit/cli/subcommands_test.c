/* config, scores and --licenses, through the real binary. The VM tests run doctor. */

#include <cjson/cJSON.h>
#include <criterion/criterion.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include "kmsnake/base/numbers.h"
#include "kmsnake/game/params.h"
#include "support/scratch.h"
#include "support/state_text.h"

#define KMSNAKE " \"$KMSNAKE\" "
#define WITH_SAMPLE " --config /dev/null --state samples/state/format-1"

static void start(void)
{
	cr_assert(getenv("KMSNAKE"), "KMSNAKE must name the binary, as it does under make test");
	scratch_enter();
}

TestSuite(subcommands, .init = start, .fini = scratch_leave);

/* In an empty environment but for HOME. The outputs go to the files "out" and "log". */
static int run(const char *command)
{
	char line[512];
	snprintf(line, sizeof(line), "env -i HOME=home %s >out 2>log", command);
	int status = system(line);
	cr_assert(WIFEXITED(status));
	return WEXITSTATUS(status);
}

static void assert_prints(const char *command, int status, const char *part)
{
	cr_assert_eq(run(command), status, "%s", file_text("log"));
	assert_contains(file_text("out"), part);
}

Test(subcommands, config_says_where_each_value_came_from)
{
	file_write("conf", "volume = 9\nmargin = 9\n");
	assert_prints(KMSNAKE "config --config conf --state samples/state/format-1 --set margin=1",
		      0, "# configuration: conf\n# state: samples/state/format-1\n");
	const char *out = file_text("out");
	assert_contains(out, "\nmargin = 1                      # command line\n");
	assert_contains(out, "\nvolume = 9                      # conf\n");
	assert_contains(out, "\nrotate = 270                    # samples/state/format-1\n");
	assert_contains(out, "\nbind.left = default             # default\n");
	assert_contains(out, "\noperator_pin = (hidden)");
	cr_assert_null(strstr(out, "0420"));
}

Test(subcommands, config_prints_a_valid_configuration_file)
{
	run(KMSNAKE "config --config samples/config/typed.conf --set operator_pin=off");
	rename("out", "conf");
	assert_prints(KMSNAKE "config --config conf", 0, "\nmode = 1280x720@60 ");
}

#define EXPORTED "# Save this as kmsnake.conf on another machine's boot partition. It has no PIN.\n"

Test(subcommands, export_prints_what_was_changed_but_for_the_pin_and_what_is_one_units)
{
	file_write("conf",
		   "name = Bar #1 \"A\"\noperator_pin = 7319\ntouch_matrix = 0 1 0 1 0 0\n"
		   "audio = hw:1\nbind.coin = KEY_5@d209:0420\nbind.up = KEY_W@d209:0420@usb-1\n");
	cr_assert_eq(run(KMSNAKE "config --export --config conf --set kiosk=on --set volume=2"), 0);
	cr_assert_str_eq(file_text("out"),
			 EXPORTED "volume = 2\nname = \"Bar #1 \"A\"\"\n"
				  "# touch_matrix is left out: set it on each machine.\n"
				  "# audio is left out: set it on each machine.\n"
				  "# bind.up is left out: set it on each machine.\n"
				  "bind.coin = KEY_5@d209:0420\n");
	rename("out", "copy");
	assert_prints(KMSNAKE "config --export --config copy", 0,
		      EXPORTED
		      "volume = 2\nname = \"Bar #1 \"A\"\"\nbind.coin = KEY_5@d209:0420\n");
}

Test(subcommands, export_has_the_menus_changes_and_fails_if_they_cannot_be_read)
{
	assert_prints(KMSNAKE "config --export" WITH_SAMPLE, 0, "\nrotate = 270\n");
	cr_assert(!strstr(file_text("out"), "0420\n") && !strstr(file_text("out"), "operator_pin"));
	file_write("state", "garbage");
	cr_assert_eq(run(KMSNAKE "config --export --config /dev/null --state state"), 1);
	cr_assert_str_empty(file_text("out"));
}

Test(subcommands, config_fails_on_a_fault_and_still_prints_the_rest)
{
	file_write("conf", "wrap = on\nvolum = 2\n");
	assert_prints(KMSNAKE "config --config conf", 1, "\nwrap = on ");
	cr_assert_str_eq(file_text("log"),
			 "kmsnake: conf:2: unknown key \"volum\"; the nearest is volume\n");
}

Test(subcommands, a_warning_is_logged_and_is_no_failure)
{
	file_write("conf", "bind.coin = KEY_5; KEY_6\n");
	assert_prints(KMSNAKE "config --config conf", 0, "\nbind.coin = KEY_5 ");
	assert_contains(file_text("log"), "kmsnake: conf:1: warning: \";\" starts a comment");
}

Test(subcommands, a_named_configuration_file_must_be_a_small_text)
{
	static const char *const cases[][2] = {
		{KMSNAKE "config --config missing", "missing: cannot read it: No such file"},
		{KMSNAKE "config --config .", "Is a directory"},
		{KMSNAKE "config --config /dev/zero", "over 64 KiB"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		assert_prints(cases[i][0], 1, "\noperator_pin = unset");
		assert_contains(file_text("log"), cases[i][1]);
	}
}

Test(subcommands, a_state_that_is_no_file_locks_the_menu)
{
	assert_prints(KMSNAKE "config --config /dev/null --state .", 0, "\noperator_pin = faulty");
}

Test(subcommands, rescue_replaces_only_an_older_or_damaged_state_and_counts_no_pin_as_lost)
{
	char copy[128] = "junk format = 2\ncredits = 9\nsave_number = 1\n";
	state_text_seal(copy + strlen("junk "), strlen(copy) - strlen("junk "));
	file_write("partition", copy);
	cr_assert_eq(run(KMSNAKE "rescue /dev/null --state state"), 1);
	cr_assert_not(file_exists("state"));

	file_write("state", file_text("samples/state/format-2"));
	cr_assert_eq(run(KMSNAKE "rescue partition --state state"), 0);
	assert_contains(file_text("state"), "\noperator_pin = lost\ncredits = 9\n");
	assert_contains(file_text("state"), "\nunseen_loss = rescued\n");

	cr_assert_eq(run(KMSNAKE "rescue state.previous --state state"), 0);
	assert_contains(file_text("state"), "\ncredits = 9\n");
	cr_assert_eq(run(KMSNAKE "rescue partition"), 2);
}

static const char *restore_command(const char *flags)
{
	static char command[256];
	snprintf(command, sizeof command,
		 KMSNAKE "restore stick/kmsnake/Hall-* --config /dev/null %s", flags);
	return command;
}

static void back_up_the_sample(void)
{
	file_write("old", file_text("samples/state/format-2"));
	file_write("conf", "name = Hall\ncoins_per_game = 5\nmazes = samples/maze\n");
	assert_prints(KMSNAKE "backup stick --config conf --state old", 0,
		      "to stick/kmsnake/Hall-");
}

Test(subcommands, a_restored_machine_has_the_backups_records_and_price_and_its_own_pin)
{
	back_up_the_sample();
	assert_prints(KMSNAKE "backup stick --config conf --state old", 0, "books.csv");
	char own[128] =
		"format = 2\noperator_pin = 7319\nwrap = off\ntheme = night\nbooks.coins = 3\n";
	state_text_seal(own, strlen(own));
	file_write("new", own);
	assert_prints(restore_command("--state new"), 0, "This machine now replaces Hall, ID ");
	assert_contains(file_text("out"), "Copy by hand: stick/kmsnake/Hall-");
	assert_contains(file_text("new"), "\ncoins_per_game = 5\n");
	assert_contains(file_text("new"), "\noperator_pin = 7319\n");
	assert_contains(file_text("new"), "\nwrap = on\n");
	cr_assert_null(strstr(file_text("new"), "theme"));
	assert_prints(KMSNAKE "scores --json --state new", 0,
		      "\"coins_ever\": 90, \"service_credits\": 0");
	assert_contains(file_text("out"), "\"initials\": \"KIM\"");
	cr_assert_eq(run("grep -c '^Display\\|^Controls\\|KIM' stick/kmsnake/Hall-*/report.txt"),
		     0);
	cr_assert_str_eq(file_text("out"), "3\n");
}

Test(subcommands, restore_changes_nothing_under_a_running_game_or_from_a_damaged_backup)
{
	back_up_the_sample();
	file_write("new", file_text("samples/state/format-1"));
	int lock = open("new.lock", O_RDONLY | O_CREAT | O_CLOEXEC, 0644);
	cr_assert_eq(flock(lock, LOCK_EX), 0);
	cr_assert_eq(run(restore_command("--state new")), 1);
	assert_contains(file_text("log"), "stop the game first");
	assert_prints(KMSNAKE "backup stick --config /dev/null --state new", 0, "Backed up");
	close(lock);
	cr_assert_eq(run("sed -i s/KIM/TIM/ stick/kmsnake/Hall-*/state"), 0);
	cr_assert_eq(run(restore_command("--state new")), 1);
	assert_contains(file_text("log"), "is damaged");
	cr_assert_eq(run(KMSNAKE "restore stick --state new"), 1);
	assert_contains(file_text("log"), "stick is not a backup");
	cr_assert_eq(run("cmp new samples/state/format-1"), 0);
}

Test(subcommands, restore_takes_a_state_file_that_was_copied_by_hand)
{
	assert_prints(KMSNAKE "restore samples/state/format-1 --config /dev/null --state new", 0,
		      "credits 3");
	cr_assert_null(strstr(file_text("new"), "operator_pin"));
}

Test(subcommands, backup_never_writes_empty_tables_for_a_damaged_state)
{
	file_write("state", "garbage");
	cr_assert_eq(run(KMSNAKE "backup stick --config /dev/null --state state"), 1);
	cr_assert_not(file_exists("stick"));
}

Test(subcommands, a_bad_set_is_wrong_usage)
{
	cr_assert_eq(run(KMSNAKE "config --set volume=11"), 2);
	assert_contains(file_text("log"), "--set: volume cannot be \"11\"; it must be 0 to 10");
}

Test(subcommands, the_environment_places_the_state_and_picks_the_language)
{
	static const char *const cases[][2] = {
		{"", "# state: home/.local/state/kmsnake/state (nothing saved yet)"},
		{"XDG_STATE_HOME=relative", "# state: home/.local/state/kmsnake/state"},
		{"XDG_STATE_HOME=\"$PWD/xdg\"", "/xdg/kmsnake/state (nothing"},
		{"XDG_STATE_HOME=\"$PWD/xdg\" STATE_DIRECTORY=a:b", "# state: a/state"},
		{"LANG=ko_KR.UTF-8", "\nlanguage = ko "},
		{"LANG=ko_KR.UTF-8 LC_ALL=C", "\nlanguage = en "},
		{"LANG=C LC_MESSAGES=de_AT@euro", "\nlanguage = de "},
		{"LANG=kok_IN", "\nlanguage = en "},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		char command[256];
		snprintf(command, sizeof(command), "%s" KMSNAKE "config --config /dev/null",
			 cases[i][0]);
		assert_prints(command, 0, cases[i][1]);
	}
	cr_assert_not(file_exists("home"), "a subcommand only reads");
}

Test(subcommands, scores_prints_the_tables_and_the_bookkeeping)
{
	assert_prints(KMSNAKE "scores" WITH_SAMPLE, 0,
		      "\nclassic\n"
		      "  rank  initials  score  length  edges  cause\n"
		      "     1  KIM           4       7  walls  wall\n"
		      "     2  ---           2       5  wrap   self\n");
	assert_contains(file_text("out"), "time played       1 h 2 min 3 s\n");
}

static void assert_field(const cJSON *object, const char *name, const char *expected)
{
	char *text = cJSON_PrintUnformatted(cJSON_GetObjectItemCaseSensitive(object, name));
	cr_assert_str_eq(text, expected);
	free(text);
}

Test(subcommands, scores_json_keeps_its_fields)
{
	cr_assert_eq(run(KMSNAKE "scores --json" WITH_SAMPLE), 0);
	cJSON *json = cJSON_ParseWithOpts(file_text("out"), NULL, true);
	assert_field(json, "credits", "3");
	assert_field(json, "coins_toward_credit", "1");
	assert_field(
		json, "bookkeeping",
		"{\"games\":41,\"coins\":87,\"mean_score\":6.25,\"seconds_played\":3723,"
		"\"seconds_switched_on\":5000000,\"coins_ever\":87,\"service_credits\":0,\"mean_seconds\":90}");
	assert_field(cJSON_GetObjectItem(json, "scores"), "steady",
		     "[{\"rank\":1,\"initials\":\"ANA\",\"score\":10,\"length\":4,\"wrap\":false,"
		     "\"cause\":\"abandoned\",\"board\":[\"....\",\">>>@\",\"....\",\"*...\"]}]");
	cJSON_Delete(json);
}

static void assert_replays(const char *classic)
{
	cr_assert_eq(run(KMSNAKE "scores --json --state state"), 0);
	cJSON *json = cJSON_ParseWithOpts(file_text("out"), NULL, true);
	assert_field(cJSON_GetObjectItem(json, "replays"), "classic", classic);
	assert_field(cJSON_GetObjectItem(json, "replays"), "steady", "null");
	cJSON_Delete(json);
}

Test(subcommands, scores_tells_of_a_replay_only_if_it_ends_in_the_records_board)
{
	cr_assert_eq(run("cp samples/replay/state samples/replay/state.replay-classic ."), 0);
	assert_prints(KMSNAKE "scores --state state", 0,
		      "\n  rank 1 has a replay: 311 moves, 45 s\n");
	assert_replays("{\"moves\":311,\"seconds\":45}");
	cr_assert_eq(run("cp samples/replay/five-moves state.replay-classic"), 0);
	assert_replays("null");
}

Test(subcommands, scores_gives_the_maze_of_a_maze_entry_and_its_walls)
{
	char state[256] =
		"format = 2\nscore.maze = 63 4 KIM walls wall right 4 ##../##../>>>@/*...\n";
	state_text_seal(state, strlen(state));
	file_write("state", state);
	assert_prints(KMSNAKE "scores --state state", 0,
		      "\nmaze\n  rank  initials  score  length  edges  cause      maze\n"
		      "     1  KIM          63       4  walls  wall          4\n");
	cr_assert_eq(run(KMSNAKE "scores --json --state state"), 0);
	cJSON *json = cJSON_ParseWithOpts(file_text("out"), NULL, true);
	assert_field(
		cJSON_GetObjectItem(json, "scores"), "maze",
		"[{\"rank\":1,\"initials\":\"KIM\",\"score\":63,\"length\":4,\"wrap\":false,"
		"\"cause\":\"wall\",\"maze\":4,\"board\":[\"##..\",\"##..\",\">>>@\",\"*...\"]}]");
	cJSON_Delete(json);
}

Test(subcommands, config_counts_the_mazes_and_fails_on_a_faulty_one)
{
	assert_prints(KMSNAKE "config --config /dev/null --set mazes=samples/maze", 0,
		      "# mazes: 2 in samples/maze\n");
	file_write("short.maze", "name = Short\n\n.........\n");
	assert_prints(KMSNAKE "config --config /dev/null --set mazes=.", 1, "mazes = . ");
	cr_assert_str_eq(
		file_text("log"),
		"kmsnake: ./short.maze:3: this row has 9 characters; a maze is ten rows of ten, # for a wall and . for open\n");
}

Test(subcommands, scores_json_is_valid_with_nothing_saved_under_any_name)
{
	cr_assert_eq(run(KMSNAKE "scores --json --state '점수 \"a\\b\t\xff'"), 0);
	cJSON *json = cJSON_ParseWithOpts(file_text("out"), NULL, true);
	assert_field(json, "state_file", "\"점수 \\\"a\\\\b\\t\xef\xbf\xbd\"");
	const cJSON *scores = cJSON_GetObjectItem(json, "scores");
	cr_assert_eq(cJSON_GetArraySize(scores), RULES_COUNT);
	for (int rules = 0; rules < RULES_COUNT; rules++)
		assert_field(scores, rule_sets[rules].key, "[]");
	cJSON_Delete(json);
}

Test(subcommands, scores_never_passes_a_damaged_file_off_as_empty_tables)
{
	file_write("state", "garbage");
	cr_assert_eq(run(KMSNAKE "scores --json --state state"), 1);
	cr_assert_str_empty(file_text("out"));
	assert_contains(file_text("log"), "state is damaged");

	file_write("state.previous", file_text("samples/state/format-1"));
	assert_prints(KMSNAKE "scores --state state", 0, "state: state.previous\n");
	cr_assert_str_eq(file_text("state"), "garbage");
	cr_assert_not(file_exists("state.lock"));
}

Test(subcommands, licenses_has_the_programs_and_the_fonts)
{
	assert_prints(KMSNAKE "--licenses", 0, "Permission is hereby granted, free of charge");
	assert_contains(file_text("out"), "Reserved Font Name Nanum");
	assert_contains(file_text("out"), "Reserved Font Name \"Comfortaa\"");
	assert_contains(file_text("out"), "\nSIL OPEN FONT LICENSE\n\nVersion 1.1");
	assert_contains(file_text("out"), "stb_truetype");
}
