/* Files as Notepad and PowerShell save them. */

#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "kmsnake/platform/startup.h"
#include "support/scratch.h"

static struct startup startup, expected;

static void start(void)
{
	cr_redirect_stderr();
	scratch_enter();
	cr_assert_eq(mkdir("mazes", 0755), 0);
}

TestSuite(text_file, .init = start, .fini = scratch_leave);

/* `convert` is a shell command, from its standard input to its output. */
static void load_converted(struct startup *into, const char *convert)
{
	static const char *const files[][2] = {{"samples/config/typed.conf", "kmsnake.conf"},
					       {"samples/maze/typed.maze", "mazes/a.maze"},
					       {"samples/state/format-2", "state"}};
	static struct state_file file;
	for (int i = 0; i < COUNT_OF(files); i++) {
		char command[256];
		snprintf(command, sizeof command, "(%s) <%s >%s", convert, files[i][0],
			 files[i][1]);
		cr_assert_eq(system(command), 0);
	}
	const char *const sets[] = {"mazes=mazes"};
	startup_load(into,
		     &(struct startup_request){"kmsnake.conf", "state", sets, .set_count = 1});
	startup_find_state(into, &file);
	cr_assert_eq(startup_load_state(into, &file).status, STORAGE_FINE);
	cr_assert(into->config_faults.count == 0 && into->maze_directory.set.count == 1);
}

Test(text_file, utf16_in_either_byte_order_gives_the_same_settings_maze_and_state)
{
	static const char *const converters[] = {
		"printf '\\377\\376'; iconv -f UTF-8 -t UTF-16LE",
		"printf '\\376\\377'; iconv -f UTF-8 -t UTF-16BE",
	};
	load_converted(&expected, "cat");
	for (int i = 0; i < COUNT_OF(converters); i++) {
		load_converted(&startup, converters[i]);
		cr_assert_arr_eq(&startup.settings, &expected.settings, sizeof startup.settings);
		cr_assert_arr_eq(&startup.records, &expected.records, sizeof startup.records);
		cr_assert_arr_eq(startup.maze_directory.mazes, expected.maze_directory.mazes,
				 sizeof(struct maze));
	}
}

Test(text_file, utf16_that_is_cut_short_or_too_large_is_refused_whole)
{
	static const char *const cases[][2] = {
		{"printf '\\377\\376w\\0r\\0a\\0p\\0=\\0y\\0\\n' >kmsnake.conf", "not text"},
		{"yes 뱀뱀뱀뱀뱀뱀뱀 | head -n 4000 | iconv -f UTF-8 -t UTF-16 >kmsnake.conf",
		 "over 64 KiB"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		cr_assert_eq(system(cases[i][0]), 0);
		startup_load(&startup, &(struct startup_request){.config_path = "kmsnake.conf"});
		cr_assert_eq(startup.config_faults.count, 1);
		assert_contains(startup.config_faults.first[0].message, cases[i][1]);
	}
}
