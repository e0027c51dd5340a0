#include <limits.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "kmsnake/base/utf8.h"
#include "kmsnake/gfx/painter.h"
#include "placement.h"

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
			rect_area(rect_union(damage->rects[i], rect)) - rect_area(damage->rects[i]);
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

static void add_piece(struct damage *damage, const struct board_place *place,
		      const struct piece *piece, struct rect screen)
{
	struct piece_place at = place_piece(place, piece);
	add(damage, at.box, piece_may_leave_grid(piece) ? screen : place->grid);
	if (at.echo.x || at.echo.y)
		add(damage, rect_shifted(at.box, at.echo), place->grid);
}

/* The neck is a limb that only grows, so only what lies between its two ends differs. */
static bool only_grew(const struct piece *before, const struct piece *after)
{
	struct piece stretched = *before;
	stretched.length = after->length;
	return after->kind == PIECE_LIMB && after->size == after->end_size &&
	       memcmp(&stretched, after, sizeof *after) == 0;
}

static void add_change(struct damage *damage, const struct board_place *place,
		       const struct piece *before, const struct piece *after, struct rect screen)
{
	if (memcmp(before, after, sizeof *after) == 0)
		return;
	if (!only_grew(before, after)) {
		add_piece(damage, place, before, screen);
		add_piece(damage, place, after, screen);
		return;
	}
	struct piece end = *after;
	end.offset += min_int(before->length, after->length);
	end.length = abs(after->length - before->length);
	end.is_rounded = false;
	add_piece(damage, place, &end, screen);
}

/* Both lists are in the same order of kinds, but either may have more of one: a taper takes two
 * limbs or four. Any pairing is correct, and this one keeps like with like. */
static void add_pieces(struct damage *damage, const struct board_place *place,
		       const struct scene_board *held, const struct scene_board *wanted,
		       struct rect screen)
{
	int before = held->piece_count - 1;
	int after = wanted->piece_count - 1;
	while (before >= 0 || after >= 0) {
		if (before >= 0 && after >= 0 &&
		    (before == after || held->pieces[before].kind == wanted->pieces[after].kind))
			add_change(damage, place, &held->pieces[before--], &wanted->pieces[after--],
				   screen);
		else
			add_piece(damage, place,
				  before > after ? &held->pieces[before--]
						 : &wanted->pieces[after--],
				  screen);
	}
}

/* Where a band's edge has passed, only the body's own width changes colour. */
static struct rect changed_part(const struct board_place *place, struct point at,
				struct skin before, struct skin after)
{
	struct rect box = place_cell(place, at, DIRECTION_UP, 0);
	if (before.shape != after.shape || after.shape & SKIN_BULGE ||
	    !(after.shape & SKIN_LINKS) || after.colour == COLOUR_WALL ||
	    before.colour == COLOUR_WALL || after.trail || before.trail)
		return box;
	bool reaches_side = after.shape & (skin_link(DIRECTION_LEFT) | skin_link(DIRECTION_RIGHT));
	bool reaches_end = after.shape & (skin_link(DIRECTION_UP) | skin_link(DIRECTION_DOWN));
	return rect_inset(box, reaches_side ? 0 : place->gap.x, reaches_end ? 0 : place->gap.y);
}

static void add_cells(struct damage *damage, const struct board_place *place,
		      const struct scene_board *held, const struct scene_board *wanted)
{
	int width = wanted->grid.width;
	size_t count = (size_t)board_cell_count(&wanted->grid);
	if (memcmp(held->skin, wanted->skin, count * sizeof *held->skin) == 0)
		return;
	for (int y = 0; y < wanted->grid.height; y++) {
		const struct skin *before = &held->skin[y * width];
		const struct skin *after = &wanted->skin[y * width];
		if (memcmp(before, after, (size_t)width * sizeof *after) == 0)
			continue;
		for (int x = 0; x < width; x++)
			if (memcmp(&before[x], &after[x], sizeof *after) != 0)
				add(damage,
				    changed_part(place, (struct point){x, y}, before[x], after[x]),
				    place->grid);
	}
}

/* Whether the boards differ in more than cells and pieces can account for. */
static bool boards_are_unlike(const struct scene_board *a, const struct scene_board *b)
{
	return a->grid.width != b->grid.width || a->grid.height != b->grid.height ||
	       a->wrap != b->wrap;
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
	struct rect screen = {0, 0, wanted->view.upright.x, wanted->view.upright.y};
	if (before && after && memcmp(before, after, sizeof *after) == 0) {
		if (after->kind != ITEM_BOARD)
			return;
		if (!boards_are_unlike(&held->board, &wanted->board)) {
			struct board_place place = place_board(wanted, after);
			add_pieces(damage, &place, &held->board, &wanted->board, screen);

			add_cells(damage, &place, &held->board, &wanted->board);
			return;
		}
	}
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
