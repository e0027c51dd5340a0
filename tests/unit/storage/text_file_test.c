/* Files as Notepad and PowerShell save them. */

#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "kmsnake/platform/setup.h"
#include "support/scratch.h"

static struct setup setup, expected;

static void start(void)
{
	cr_redirect_stderr();
	scratch_enter();
	cr_assert_eq(mkdir("mazes", 0755), 0);
}

TestSuite(text_file, .init = start, .fini = scratch_leave);

/* `convert` is a shell command, from its standard input to its output. */
static void load_converted(struct setup *into, const char *convert)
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
	setup_load(into, &(struct setup_request){"kmsnake.conf", "state", sets, .set_count = 1});
	setup_find_state(into, &file);
	cr_assert_eq(setup_load_state(into, &file).status, STORAGE_FINE);
	cr_assert(into->config_faults.count == 0 && into->maze_folder.set.count == 1);
}

Test(text_file, utf16_in_either_byte_order_gives_the_same_settings_maze_and_state)
{
	static const char *const converters[] = {
		"printf '\\377\\376'; iconv -f UTF-8 -t UTF-16LE",
		"printf '\\376\\377'; iconv -f UTF-8 -t UTF-16BE",
	};
	load_converted(&expected, "cat");
	for (int i = 0; i < COUNT_OF(converters); i++) {
		load_converted(&setup, converters[i]);
		cr_assert_arr_eq(&setup.settings, &expected.settings, sizeof setup.settings);
		cr_assert_arr_eq(&setup.records, &expected.records, sizeof setup.records);
		cr_assert_arr_eq(setup.maze_folder.mazes, expected.maze_folder.mazes,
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
		setup_load(&setup, &(struct setup_request){.config_path = "kmsnake.conf"});
		cr_assert_eq(setup.config_faults.count, 1);
		assert_contains(setup.config_faults.first[0].message, cases[i][1]);
	}
}
