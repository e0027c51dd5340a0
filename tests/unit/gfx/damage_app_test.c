#include <criterion/criterion.h>

#include "runner/machine.h"
#include "support/sheet.h"

#define FRAMES 100

static void act_at_random(struct machine *machine, struct random *random)
{
	static const int keys[] = {KEY_UP,    KEY_LEFT,  KEY_DOWN, KEY_DOWN, KEY_RIGHT,
				   KEY_ENTER, KEY_ENTER, KEY_ESC,  KEY_W,    KEY_VOLUMEUP};
	if (random_below(random, 3) == 0)
		machine_key(machine, keys[random_below(random, COUNT_OF(keys))]);
	/* Mostly a frame or a few; at times enough for a death, or for attract mode. */
	int longest = random_below(random, 8) ? 60 : 2000;
	machine_wait(machine, random_below(random, 60) ? random_below(random, longest) : 21000);
}

/* Returns a bit for each screen that was seen. */
static uint64_t check_run(struct display_facts display, enum pixel_format format, int seed)
{
	struct machine *machine = machine_create();
	struct random random = {(uint64_t)seed};
	struct sheet *sheets[] = {sheet_create(display.size, format),
				  sheet_create(display.size, format)};
	cr_assert(machine_set(machine, "wrap", seed % 3 ? "off" : "on"));
	cr_assert(machine_set(machine, "margin", seed % 5 ? "0" : "6"));
	cr_assert(machine_set(machine, "aspect",
			      display.size.x > 2 * display.size.y ? "4:3" : "auto"));
	machine_show(machine, display);
	if (seed % 4 != 3)
		machine_key(machine, KEY_ENTER);

	uint64_t seen = 0;
	for (int frame = 0; frame < FRAMES; frame++) {
		act_at_random(machine, &random);
		const struct scene *scene = app_scene(&machine->app);
		struct point at;
		sheet_update(sheets[frame % 2], scene);
		if (!surface_shows(&sheets[frame % 2]->surface, scene, &at))
			cr_assert_fail("seed %d, frame %d, on %s: pixel %d, %d is stale", seed,
				       frame, app_screen_name(&machine->app), at.x, at.y);
		seen |= UINT64_C(1) << machine->app.ui.screen;
	}
	sheet_destroy(sheets[0]);
	sheet_destroy(sheets[1]);
	free(machine);
	return seen;
}

Test(damage, a_partial_redraw_equals_a_full_one_whatever_the_player_does)
{
	const struct point sizes[] = {{161, 123}, {240, 100}};
	uint64_t seen = 0;
	int seed = 0;
	for (int i = 0; i < COUNT_OF(sizes); i++)
		for (int format = PIXEL_XRGB8888; format <= PIXEL_RGB565; format++)
			for (int rotation = 0; rotation < 360; rotation += 90)
				seen |= check_run((struct display_facts){.size = sizes[i],
									 .rotation = rotation},
						  (enum pixel_format)format, seed++);
	const enum screen_id wanted[] = {SCREEN_TITLE,  SCREEN_COUNTDOWN, SCREEN_PLAY,
					 SCREEN_PAUSED, SCREEN_OVER,      SCREEN_DEMO};
	for (int i = 0; i < COUNT_OF(wanted); i++)
		cr_expect(seen & UINT64_C(1) << wanted[i], "%s never came up",
			  screen_facts[wanted[i]].name);
}
