#include "proofread.h"

#include <stdio.h>
#include <string.h>

#include "kmsnake/base/utf8.h"
#include "ui/widgets/layout.h"

static const char *text_fault(const struct app *app, const struct item *item)
{
	if (strstr(item->text, "…"))
		return "is cut short";
	if (strstr(item->text, "{}"))
		return "has a gap that nothing filled";
	if (app->model.display.cells)
		return utf8_columns(item->text) > item->box.w ? "is wider than its box" : NULL;
	if (item->size < TEXT_PIXELS_MIN)
		return "is too small to read";
	if (font_text_advance(&app->font, item_face(item), item->text) * item->size / FONT_EM >
	    item->box.w)
		return "is wider than its box";
	return item->box.h * 10 < item->size * 12 ? "is taller than its box" : NULL;
}

static const char *own_fault(const struct app *app, const struct item *item)
{
	const struct view *view = &app->model.view;
	if (rect_is_empty(item->box))
		return "has no room";
	if (!rect_holds((struct rect){0, 0, view->layout.x, view->layout.y}, item->box))
		return "leaves the screen";
	if (item->kind == ITEM_BUTTON && !app->model.display.cells &&
	    app->model.plugged.count[DEVICE_TOUCHSCREEN] &&
	    min_int(item->box.w, item->box.h) < TOUCH_PIXELS_MIN)
		return "is too small to touch";
	return item->kind == ITEM_TEXT ? text_fault(app, item) : NULL;
}

static bool has_plate(const struct item *board, const struct item *above)
{
	for (const struct item *plate = board + 1; plate <= above; plate++)
		if (plate->kind == ITEM_PLATE && rect_holds(board->box, plate->box) &&
		    rect_holds(plate->box, above->box))
			return true;
	return false;
}

/* A label may lie on its plate. So may the countdown on the board, and the words of a result. */
static bool clash(const struct item *below, const struct item *above, enum screen_id screen)
{
	if (!rect_overlaps(below->box, above->box) || below->colour == COLOUR_NONE ||
	    above->colour == COLOUR_NONE || above->kind == ITEM_MARKER)
		return false;
	if (below->kind == ITEM_BOARD)
		return above->kind == ITEM_BUTTON ||
		       !(screen == SCREEN_COUNTDOWN ||
			 ((screen_has(screen, SCREEN_RESULT) || screen == SCREEN_ROUND ||
			   screen == SCREEN_HALT || screen == SCREEN_PLAY) &&
			  has_plate(below, above)));
	if (below->kind == ITEM_TEXT || below->kind == ITEM_MARKER)
		return true;
	return !rect_holds(below->box, above->box);
}

static const char *describe(const struct item *item, const char *fault)
{
	static const char *const kinds[] = {"text", "button", "panel", "marker",
					    "pips", "bar",    "board", "picture"};
	static char text[2 * ITEM_TEXT_SIZE];
	snprintf(text, sizeof text, "the %s \"%s\" at %d,%d %dx%d %s", kinds[item->kind],
		 item->text, item->box.x, item->box.y, item->box.w, item->box.h, fault);
	return text;
}

const char *proofread_scene(const struct app *app, const struct scene *scene)
{
	for (const struct item *item = scene->items; item < scene->items + scene->count; item++) {
		bool follows_pointer =
			item->kind == ITEM_MARKER &&
			(item->marker == MARKER_CURSOR || item->marker == MARKER_PLUS);
		const char *fault = follows_pointer ? NULL : own_fault(app, item);
		for (const struct item *below = scene->items; !fault && below < item; below++)
			if (clash(below, item, app->ui.screen))
				fault = "overlaps something";
		if (fault)
			return describe(item, fault);
	}
	return scene->dropped ? "a text was given no room, and is not shown" : NULL;
}

const char *proofread(struct app *app)
{
	return proofread_scene(app, app_scene(app));
}

const char *proofread_every_language(struct app *app)
{
	static char text[3 * ITEM_TEXT_SIZE];
	struct settings *settings = &app->model.settings;
	struct settings_layer before = settings->layers[ORIGIN_TEMPORARY];
	const char *fault = NULL;
	for (int language = 0; !fault && language < language_count; language++) {
		settings_set(settings, ORIGIN_TEMPORARY, SETTING_LANGUAGE,
			     &(struct setting_value){.number = language});
		fault = proofread(app);
		if (fault)
			snprintf(text, sizeof text, "in %s, %s", language_rows[language].code,
				 fault);
	}
	settings->layers[ORIGIN_TEMPORARY] = before;
	app_scene(app);
	return fault ? text : NULL;
}
