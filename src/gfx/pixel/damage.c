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

static void add_piece(struct damage *damage, const struct board_place *place,
		      const struct piece *piece, struct rect screen)
{
	struct piece_place at = place_piece(place, piece);
	add(damage, at.box, piece->kind == PIECE_CRASH ? screen : place->grid);
	if (at.echo.x || at.echo.y)
		add(damage, rect_shifted(at.box, at.echo), place->grid);
}

static bool has_piece(const struct scene_board *board, const struct piece *piece)
{
	for (int i = 0; i < board->piece_count; i++)
		if (board->pieces[i].kind == piece->kind &&
		    memcmp(&board->pieces[i], piece, sizeof *piece) == 0)
			return true;
	return false;
}

/* The neck is a limb that only grows: then just the part that the other board lacks is left. */
static struct piece lacking_from(const struct scene_board *other, struct piece piece)
{
	for (int i = 0;
	     piece.kind == PIECE_LIMB && piece.size == piece.end_size && i < other->piece_count;
	     i++) {
		struct piece twin = other->pieces[i];
		int shared = min_int(twin.length, piece.length);
		twin.length = piece.length;
		if (twin.kind == PIECE_LIMB && memcmp(&twin, &piece, sizeof piece) == 0) {
			piece.offset += shared;
			piece.length -= shared;
			piece.is_rounded = false;
			break;
		}
	}
	return piece;
}

static void add_pieces(struct damage *damage, const struct board_place *place,
		       const struct scene_board *board, const struct scene_board *other,
		       struct rect screen)
{
	for (int i = 0; i < board->piece_count; i++) {
		if (has_piece(other, &board->pieces[i]))
			continue;
		struct piece lacking = lacking_from(other, board->pieces[i]);
		add_piece(damage, place, &lacking, screen);
	}
}

static void add_cells(struct damage *damage, const struct board_place *place,
		      const struct scene_board *held, const struct scene_board *wanted)
{
	int width = wanted->grid.width;
	size_t count = (size_t)width * (size_t)wanted->grid.height;
	if (memcmp(held->skin, wanted->skin, count * sizeof *held->skin) == 0 &&
	    memcmp(held->trail, wanted->trail, count) == 0 &&
	    memcmp(held->grid.cells, wanted->grid.cells, count) == 0)
		return;
	for (int i = 0; i < (int)count; i++) {
		bool wall_differs = (held->grid.cells[i] ^ wanted->grid.cells[i]) & CELL_WALL;
		if (wall_differs) {
			add(damage, place->grid, place->grid);
			return;
		}
		if (memcmp(&held->skin[i], &wanted->skin[i], sizeof(struct skin)) != 0 ||
		    held->trail[i] != wanted->trail[i])
			add(damage,
			    place_cell(place, (struct point){i % width, i / width}, DIRECTION_UP,
				       0),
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
			add_pieces(damage, &place, &wanted->board, &held->board, screen);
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
