#include <criterion/criterion.h>
#include <criterion/parameterized.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "runner/proofread.h"
#include "runner/script.h"
#include "support/screen_shapes.h"
#include "ui/widgets/draw.h"

struct scenario_file {
	char path[128];
};

/* Runs `preamble`, which may be "", and then the stream. */
static bool follow(struct script *script, const char *preamble, FILE *in, FILE *out)
{
	cr_assert_not_null(in);
	*script = (struct script){.machine = machine_create(), .in = in, .out = out};
	bool followed = script_follow(script, preamble) && script_run(script);
	free(script->machine);
	fclose(in);
	return followed;
}

static bool follow_text(struct script *script, const char *text, FILE *out)
{
	return follow(script, "", fmemopen((void *)text, strlen(text), "r"), out);
}

ParameterizedTestParameters(scenarios, passes)
{
	static struct scenario_file files[256];
	glob_t found;
	if (glob("tests/scenarios/*.scenario", 0, NULL, &found) || found.gl_pathc > COUNT_OF(files))
		abort();
	size_t count = found.gl_pathc;
	for (size_t i = 0; i < count; i++)
		snprintf(files[i].path, sizeof files[i].path, "%s", found.gl_pathv[i]);
	globfree(&found);
	return cr_make_param_array(struct scenario_file, files, count);
}

ParameterizedTest(struct scenario_file *file, scenarios, passes)
{
	struct script script;
	bool followed = follow(&script, "", fopen(file->path, "r"), stdout);
	cr_assert(followed, "%s:%d: %s", file->path, script.line_number, script.fault);
}

static void follow_all(const char *pattern, const char *display, int language, const char *hands)
{
	glob_t files;
	cr_assert_eq(glob(pattern, 0, NULL, &files), 0);
	for (char **path = files.gl_pathv; *path; path++) {
		char preamble[SCRIPT_LINE_SIZE];
		snprintf(preamble, sizeof preamble,
			 "repeat 1 %s;set language %s;unplug keyboard;plug %s", display,
			 language_rows[language].code, hands);
		struct script script;
		bool followed = follow(&script, preamble, fopen(*path, "r"), stdout);
		cr_expect(followed, "%s\n%s:%d: %s", preamble, *path, script.line_number,
			  script.fault);
	}
	globfree(&files);
}

/* The tours work every screen in one language, and proofread each in all. */
static void take_tours(const char *display, int language, const char *hands)
{
	follow_all("tests/scenarios/tour_*.scenario", display, language, hands);
}

static void take_tours_everywhere(const char *hands)
{
	for (int i = 0; i < SCREEN_SHAPES; i++)
		take_tours(screen_shapes[i], i % language_count, hands);
}

Test(scenarios, every_screen_works_and_fits_by_keyboard_alone)
{
	take_tours_everywhere("keyboard");
}

Test(scenarios, every_screen_works_and_fits_by_touch_alone)
{
	take_tours_everywhere("touchscreen");
}

Test(scenarios, every_screen_works_and_fits_by_stick_and_one_button_alone)
{
	take_tours("size 240 240", LANGUAGE_ENGLISH, "pad");
	take_tours("size 800 480", LANGUAGE_KOREAN, "pad");
}

Test(scenarios, every_screen_works_and_fits_in_a_terminal)
{
	take_tours("terminal 80 24", LANGUAGE_KOREAN, "terminal");
	take_tours("terminal 80 23", LANGUAGE_ENGLISH, "terminal");
	take_tours("terminal 200 60", language_count - 1, "terminal");
}

Test(scenarios, the_hints_for_every_kind_of_control_fit)
{
	for (int i = 0; i < SCREEN_SHAPES; i++)
		follow_all("tests/scenarios/hints.scenario", screen_shapes[i], LANGUAGE_ENGLISH,
			   "keyboard");
}

Test(scenarios, a_line_that_cannot_be_followed_ends_the_run)
{
	static const char *const lines[] = {
		"dance",          "key KEY_NONSUCH",     "wait soon",     "wait -1",
		"size 800",       "touch 1 1",           "board\n.@\n",   "choose Nothing",
		"expect score=1", "expect text Nothing", "expect log no", "expect setting wrap on",
		"wait 1;dance",
	};
	for (int i = 0; i < COUNT_OF(lines); i++) {
		struct script script;
		cr_expect_not(follow_text(&script, lines[i], stdout), "%s", lines[i]);
	}
}

Test(scenarios, show_prints_the_summary_and_the_board)
{
	char printed[256] = "";
	FILE *out = fmemopen(printed, sizeof printed, "w");
	struct script script;
	cr_assert(follow_text(
		&script, "show\nboard\n....*\n.>v..\n.@<..\n.....\n\nkey KEY_UP\nwait 170\nshow",
		out));
	fclose(out);
	cr_assert_str_eq(printed, "screen=title score=0 best=0 step_ms=170 credits=0\n\n"
				  "screen=play score=1 best=1 step_ms=170 credits=0\n"
				  "....*\n.@v..\n.^<..\n.....\n\n");
}

Test(scenarios, look_fails_on_a_text_that_had_no_room)
{
	struct machine *machine = machine_create();
	struct scene *scene = &machine->app.model.shown;
	struct layout layout = layout_make(&machine->app.model, &machine->app.font, scene);
	cr_assert_null(proofread_scene(&machine->app, app_scene(&machine->app)));
	draw_text(&layout, (struct rect){10, 10, 100, 0}, "lost", style_of(TEXT_BODY, COLOUR_TEXT));
	cr_assert_not_null(proofread_scene(&machine->app, scene));
	free(machine);
}
