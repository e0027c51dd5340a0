#include <limits.h>
#include <stddef.h>
#include <string.h>

#include "kmsnake/base/utf8.h"
#include "kmsnake/gfx/painter.h"
#include "placement.h"

static int area_of(struct rect rect)
{
	return rect.w * rect.h;
}

/* One that it overlaps; with the list full, the one that grows least by taking it in; else -1. */
static int partner_for(const struct damage *damage, struct rect rect)
{
	for (int i = 0; i < damage->count; i++)
		if (rect_overlaps(damage->rects[i], rect))
			return i;
	int partner = -1;
	int least = INT_MAX;
	for (int i = 0; damage->count == DAMAGE_RECTS_MAX && i < damage->count; i++) {
		int growth =
			area_of(rect_union(damage->rects[i], rect)) - area_of(damage->rects[i]);
		if (growth < least) {
			least = growth;
			partner = i;
		}
	}
	return partner;
}

static void add(struct damage *damage, struct rect rect, struct rect within)
{
	rect = rect_intersection(rect, within);
	if (rect_is_empty(rect))
		return;
	for (int i; (i = partner_for(damage, rect)) >= 0;) {
		rect = rect_union(rect, damage->rects[i]);
		damage->rects[i] = damage->rects[--damage->count];
	}
	damage->rects[damage->count++] = rect;
}

/* What hangs over an edge of the grid shows at the opposite one. */
static void add_on_grid(struct damage *damage, struct rect rect, struct rect grid)
{
	add(damage, rect, grid);
	int right = (rect.x < grid.x) - (rect.x + rect.w > grid.x + grid.w);
	int down = (rect.y < grid.y) - (rect.y + rect.h > grid.y + grid.h);
	if (right || down)
		add(damage,
		    (struct rect){rect.x + right * grid.w, rect.y + down * grid.h, rect.w, rect.h},
		    grid);
}

static void add_sweep(struct damage *damage, const struct board_place *place, struct point cell,
		      enum direction heading, int from, int to)
{
	add_on_grid(damage,
		    rect_union(place_cell(place, cell, heading, from),
			       place_cell(place, cell, heading, to)),
		    place->grid);
}

static void add_ends(struct damage *damage, const struct board_place *place,
		     const struct snake_ends *ends, int from, int to)
{
	if (!ends->present)
		return;
	add_sweep(damage, place, ends->head, ends->heading, from, to);
	if (ends->tail_slides)
		add_sweep(damage, place, ends->tail, ends->tail_heading, from, to);
}

/* A cell of the body draws as far as the next one. */
static void add_cell(struct damage *damage, const struct board_place *place, struct point at,
		     uint8_t cell)
{
	enum direction way = cell_direction(cell);
	if ((cell & (CELL_SNAKE | CELL_HEAD)) == CELL_SNAKE)
		add_sweep(damage, place, point_moved(at, way, 1), way, 0, SLIDE_DONE);
	else if (cell != CELL_FREE)
		add_sweep(damage, place, at, way, SLIDE_DONE, SLIDE_DONE);
}

static void add_changed_cells(struct damage *damage, const struct board_place *place,
			      const struct board *held, const struct board *wanted)
{
	int count = wanted->width * wanted->height;
	if (memcmp(held->cells, wanted->cells, (size_t)count) == 0)
		return;
	for (int i = 0; i < count; i++) {
		if (held->cells[i] == wanted->cells[i])
			continue;
		struct point at = {i % wanted->width, i / wanted->width};
		add_cell(damage, place, at, held->cells[i]);
		add_cell(damage, place, at, wanted->cells[i]);
	}
}

static void add_board_changes(struct damage *damage, const struct board_place *place,
			      const struct scene_board *held, const struct scene_board *wanted)
{
	add_changed_cells(damage, place, &held->grid, &wanted->grid);
	for (int player = 0; player < PLAYERS_MAX; player++) {
		const struct snake_ends *before = &held->ends[player];
		const struct snake_ends *after = &wanted->ends[player];
		if (memcmp(before, after, sizeof *after) != 0) {
			/* At the end of their slides, the two differ only cell by cell. */
			add_ends(damage, place, before, held->slide, SLIDE_DONE);
			add_ends(damage, place, after, wanted->slide, SLIDE_DONE);
		} else if (held->slide != wanted->slide) {
			add_ends(damage, place, after, held->slide, wanted->slide);
		}
	}
}

/* Whether the boards differ in more than cells and ends can account for. */
static bool boards_are_unlike(const struct scene_board *a, const struct scene_board *b)
{
	bool crash = a->ends[0].crashed || a->ends[1].crashed || b->ends[0].crashed ||
		     b->ends[1].crashed;
	return a->grid.width != b->grid.width || a->grid.height != b->grid.height ||
	       (crash && memcmp(a->ends, b->ends, sizeof a->ends) != 0);
}

/* When a score goes from 127 to 128, only the last digit is painted again. */
static struct rect changed_text(const struct font *font, const struct scene *scene,
				const struct item *before, const struct item *after)
{
	struct rect box = place_item(scene, after);
	enum face face = item_face(after);
	int whole = font_text_advance(font, face, after->text);
	if (whole != font_text_advance(font, face, before->text))
		return box;
	int same = 0;
	for (const char *old = before->text, *new = after->text; *new;) {
		uint32_t character = utf8_next(&new);
		if (!*old || character != utf8_next(&old))
			break;
		same += font_advance(font, face, character);
	}
	int em = place_length(&scene->view, after->size).x;
	int left = place_pen(&scene->view, after, whole * em / FONT_EM) + same * em / FONT_EM -
		   glyph_lean(em) - 1;
	return rect_intersection(box, (struct rect){left, box.y, box.x + box.w - left, box.h});
}

static void add_item_changes(struct damage *damage, const struct font *font,
			     const struct scene *held, const struct scene *wanted, int i)
{
	const struct item *before = i < held->count ? &held->items[i] : NULL;
	const struct item *after = i < wanted->count ? &wanted->items[i] : NULL;
	if (before && after && memcmp(before, after, sizeof *after) == 0) {
		if (after->kind != ITEM_BOARD)
			return;
		if (!boards_are_unlike(&held->board, &wanted->board)) {
			struct board_place place = place_board(wanted, after);
			add_board_changes(damage, &place, &held->board, &wanted->board);
			return;
		}
	}
	struct rect screen = {0, 0, wanted->view.upright.x, wanted->view.upright.y};
	if (before && after && after->kind == ITEM_TEXT &&
	    memcmp(before, after, offsetof(struct item, text)) == 0) {
		add(damage, changed_text(font, wanted, before, after), screen);
		return;
	}
	if (before)
		add(damage, place_item(held, before), screen);
	if (after)
		add(damage, place_item(wanted, after), screen);
}

void damage_between(struct damage *damage, const struct font *font, const struct scene *held,
		    const struct scene *wanted)
{
	const struct view *view = &wanted->view;
	struct rect panel = {0, 0, view->panel.x, view->panel.y};
	damage->count = 0;
	if (!held || memcmp(&held->view, view, sizeof *view) != 0 || held->theme != wanted->theme ||
	    held->background != wanted->background || held->ruling != wanted->ruling) {
		add(damage, panel, panel);
		return;
	}
	for (int i = 0; i < max_int(held->count, wanted->count); i++)
		add_item_changes(damage, font, held, wanted, i);

	int kept = 0;
	for (int i = 0; i < damage->count; i++) {
		struct rect rect =
			rect_intersection(view_upright_to_panel(view, damage->rects[i]), panel);
		if (!rect_is_empty(rect))
			damage->rects[kept++] = rect;
	}
	damage->count = kept;
}
