#include "kmsnake/gfx/painter.h"

#include "board_painter.h"
#include "canvas.h"
#include "copy_out.h"
#include "placement.h"

void painter_init(struct painter *painter)
{
	masks_init(&painter->masks);
}

static void paint_page(const struct canvas *canvas, const struct scene *scene)
{
	struct rect tile = canvas->tile;
	canvas_fill(canvas, tile, scene->background);
	int pitch = place_length(&scene->view, scene->ruling).y;
	if (pitch < 2)
		return;
	for (int y = max_int(1, tile.y / pitch) * pitch; y < tile.y + tile.h; y += pitch)
		canvas_fill(canvas, (struct rect){tile.x, y, tile.w, 1 + pitch / 56}, COLOUR_LINE);
}

static void paint_text(const struct canvas *canvas, const struct view *view,
		       const struct item *item)
{
	struct rect box = view_layout_to_upright(view, item->box);
	struct point em = place_length(view, item->size);
	int width = font_text_advance(&canvas->masks->font, item_face(item), item->text) * em.x /
		    FONT_EM;
	struct point pen = {place_pen(view, item, width), 0};
	/* Capitals, digits and Hangul all have their middle 0.36 em above the baseline. */
	pen.y = box.y + (box.h * 50 + em.y * 36 + 50) / 100;

	if (item->flags & ITEM_UNDERLINED) {
		int thickness = max_int(2, em.y / 13);
		pen.y -= em.y / 8;
		struct rect line = {pen.x - em.x / 10, pen.y + em.y * 29 / 100, width + em.x / 5,
				    thickness};
		canvas_rounded(canvas, rect_intersection(line, box),
			       (struct point){thickness / 2, thickness / 2}, item->colour);
	}
	canvas_text(canvas, pen, em, item_face(item), item->text, item->colour);
}

static void paint_panel(const struct canvas *canvas, const struct view *view,
			const struct item *item)
{
	struct rect box = view_layout_to_upright(view, item->box);
	struct point radius = place_length(view, item->size);
	struct point shadow = place_length(view, item->shadow);
	if (item->shadow)
		canvas_rounded(canvas,
			       (struct rect){box.x + shadow.x, box.y + shadow.y, box.w, box.h},
			       radius, COLOUR_SHADOW);
	canvas_rounded(canvas, box, radius, item->colour);
}

static void paint_item(const struct canvas *canvas, const struct scene *scene,
		       const struct item *item)
{
	switch (item->kind) {
	case ITEM_TEXT:
		paint_text(canvas, &scene->view, item);
		break;
	case ITEM_BUTTON:
	case ITEM_PLATE:
		if (item->colour != COLOUR_NONE)
			paint_panel(canvas, &scene->view, item);
		break;
	case ITEM_MARKER:
		canvas_marker(canvas, view_layout_to_upright(&scene->view, item->box), item->marker,
			      item->colour);
		break;
	case ITEM_BOARD:
		board_paint(canvas, scene, item);
		break;
	}
}

/* The board, if it hides the whole tile, as it does in most frames of play; else -1. */
static int item_hiding(const struct scene *scene, struct rect tile)
{
	for (int i = 0; i < scene->count; i++) {
		if (scene->items[i].kind != ITEM_BOARD)
			continue;
		struct rect hidden =
			rect_intersection(tile, board_opaque_box(scene, &scene->items[i]));
		return hidden.w == tile.w && hidden.h == tile.h ? i : -1;
	}
	return -1;
}

static void paint_tile(struct painter *painter, const struct scene *scene,
		       const struct rect places[], struct rect tile)
{
	struct canvas canvas = {painter->tile, tile, tile, &painter->masks, scene->theme->palette};
	int first = item_hiding(scene, tile);
	if (first < 0)
		paint_page(&canvas, scene);
	for (int i = max_int(0, first); i < scene->count; i++) {
		struct canvas clipped = canvas_clipped(&canvas, places[i]);
		if (!rect_is_empty(clipped.clip))
			paint_item(&clipped, scene, &scene->items[i]);
	}
}

/* Rows on the panel should be long, so a tile that is turned on its side is narrow. */
static struct point tile_size(struct rect area, int rotation)
{
	if (rotation % 180) {
		int height = min_int(area.h, COPY_OUT_ROW_MAX);
		return (struct point){PAINTER_TILE_PIXELS / height, height};
	}
	int width = min_int(area.w, rotation ? COPY_OUT_ROW_MAX : PAINTER_TILE_PIXELS);
	return (struct point){width, PAINTER_TILE_PIXELS / width};
}

void painter_paint(struct painter *painter, const struct scene *scene, const struct damage *damage,
		   const struct surface *surface)
{
	struct rect places[SCENE_ITEMS_MAX];
	for (int i = 0; i < scene->count; i++)
		places[i] = place_item(scene, &scene->items[i]);

	for (int i = 0; i < damage->count; i++) {
		struct rect area = view_panel_to_upright(&scene->view, damage->rects[i]);
		struct point size = tile_size(area, scene->view.rotation);
		for (int y = area.y; y < area.y + area.h; y += size.y) {
			for (int x = area.x; x < area.x + area.w; x += size.x) {
				struct rect tile = rect_intersection(
					(struct rect){x, y, size.x, size.y}, area);
				paint_tile(painter, scene, places, tile);
				copy_out(painter->tile, tile, &scene->view, surface);
			}
		}
	}
}
