#include <criterion/criterion.h>
#include <limits.h>
#include <stdlib.h>

#include "runner/machine.h"

static int smallest_button_of_title(struct point size, struct point millimetres)
{
	struct machine *machine = machine_create();
	machine_plug(machine, DEVICE_TOUCHSCREEN, "panel");
	machine_show(machine, (struct display_facts){.size = size, .millimetres = millimetres});
	const struct scene *scene = app_scene(&machine->app);
	int smallest = INT_MAX;
	for (const struct item *item = scene->items; item < scene->items + scene->count; item++)
		if (item->kind == ITEM_BUTTON)
			smallest = min_int(smallest, min_int(item->box.w, item->box.h));
	free(machine);
	return smallest;
}

Test(touch_size, a_dense_panel_gets_nine_millimetres)
{
	int pixels = smallest_button_of_title((struct point){720, 720}, (struct point){72, 72});
	cr_assert(pixels >= 90 && pixels < 120, "%d", pixels);
}

Test(touch_size, an_unbelievable_size_is_ignored)
{
	struct point size = {720, 720};
	cr_assert_eq(smallest_button_of_title(size, (struct point){16, 9}),
		     smallest_button_of_title(size, (struct point){0, 0}));
}
