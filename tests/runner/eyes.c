/* The commands that show what is on screen. */

#include <stdlib.h>

#include "kmsnake/gfx/painter.h"
#include "proofread.h"
#include "script.h"

#define STB_IMAGE_WRITE_STATIC
#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb/stb_image_write.h>

static bool show(struct script *script, const char *arguments)
{
	char line[SCRIPT_LINE_SIZE];
	char rows[BOARD_TEXT_SIZE] = "";
	const struct game *game = machine_game(script->machine);
	expect_summarise(script->machine, line);
	if (game)
		board_format(&game->board, '\n', rows);
	fprintf(script->out, "%s\n%s\n", line, rows);
	return script_numbers(script, arguments, 0, 0, 0, NULL);
}

static bool texts(struct script *script, const char *arguments)
{
	const struct scene *scene = app_scene(&script->machine->app);
	const struct view *view = &scene->view;
	for (const struct item *item = scene->items; item < scene->items + scene->count; item++) {
		struct rect box =
			view_upright_to_panel(view, view_layout_to_upright(view, item->box));
		if (item->kind == ITEM_TEXT)
			fprintf(script->out, "%d %d %d %d %s\n", box.x, box.y, box.w, box.h,
				item->text);
	}
	fputc('\n', script->out);
	return script_numbers(script, arguments, 0, 0, 0, NULL);
}

static bool shot(struct script *script, const char *path)
{
	static struct painter painter;
	const struct scene *scene = app_scene(&script->machine->app);
	struct point size = scene->view.panel;
	size_t count = (size_t)size.x * (size_t)size.y;
	uint32_t *pixels = malloc(count * sizeof *pixels);
	if (!pixels)
		return script_fail(script, "out of memory");
	struct damage damage;
	painter_init(&painter);
	damage_between(&damage, &painter.masks.font, NULL, scene);
	painter_paint(&painter, scene, &damage,
		      &(struct surface){.pixels = pixels,
					.pitch = (size_t)size.x * sizeof *pixels,
					.format = PIXEL_XRGB8888});

	uint8_t *rgb = (uint8_t *)pixels;
	for (size_t i = 0; i < count; i++) {
		uint32_t pixel = pixels[i];
		for (size_t channel = 0; channel < 3; channel++)
			rgb[3 * i + channel] = (uint8_t)(pixel >> (16 - 8 * channel));
	}
	bool written = stbi_write_png(path, size.x, size.y, 3, rgb, 3 * size.x);
	free(pixels);
	return written || script_fail(script, "cannot write \"%s\"", path);
}

static bool shots(struct script *script, const char *prefix)
{
	snprintf(script->shots, sizeof script->shots, "%s", prefix);
	return true;
}

static bool film(struct script *script, const char *arguments)
{
	int64_t numbers[2];
	if (!script_numbers(script, arguments, 2, 0, HOUR_MS, numbers))
		return false;
	script->film.every = (int)numbers[0];
	script->film.due = script->machine->now + numbers[1];
	return true;
}

bool script_wait(struct script *script, int64_t milliseconds)
{
	struct machine *machine = script->machine;
	int64_t end = machine->now + milliseconds;
	while (script->film.every && script->film.due < end) {
		char path[SCRIPT_LINE_SIZE + 16];
		machine_wait(machine, time_later(0, script->film.due - machine->now));
		script->film.due = machine->now + script->film.every;
		snprintf(path, sizeof path, "%s%04d.png", script->shots, script->film.frames++);
		if (!shot(script, path))
			return false;
	}
	machine_wait(machine, end - machine->now);
	return true;
}

static bool look(struct script *script, const char *name)
{
	char path[2 * SCRIPT_LINE_SIZE + 8];
	snprintf(path, sizeof path, "%s%s.png", script->shots, name);
	if (script->shots[0] && !shot(script, path))
		return false;
	const char *fault = proofread_every_language(&script->machine->app);
	return !fault || script_fail(script, "%s: %s", name, fault);
}

const struct command eye_commands[] = {
	{"show", show},
	{"texts", texts},
	{"shot", shot},
	{"shots", shots},
	{"look", look},
	{"film", film},
	{"expect", expect_follow},
	{0},
};
