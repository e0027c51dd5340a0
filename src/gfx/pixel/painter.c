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

/* An empty place is smaller as well as paler. */
static void paint_pips(const struct canvas *canvas, const struct view *view,
		       const struct item *item)
{
	struct rect box = view_layout_to_upright(view, item->box);
	int pitch = box.w / item->size;
	int width = min_int(pitch * 4 / 5, place_length(view, item->box.h).x);
	for (int i = 0; i < item->size; i++) {
		struct rect pip = rect_centred(
			(struct rect){box.x + i * pitch, box.y, pitch, box.h}, width, box.h);
		if (i < item->filled)
			canvas_disc(canvas, pip, item->colour);
		else
			canvas_disc(canvas, rect_inset(pip, pip.w / 5, pip.h / 5), COLOUR_TRACE);
	}
}

static void paint_bar(const struct canvas *canvas, const struct view *view, const struct item *item)
{
	struct rect box = view_layout_to_upright(view, item->box);
	struct point radius = {box.h / 2, box.h / 2};
	canvas_rounded(canvas, rect_inset(box, 0, box.h / 5), radius, COLOUR_TRACE);
	box.w = (box.w * item->filled + item->size - 1) / item->size;
	canvas_rounded(canvas, box, radius, item->colour);
}

/* Where everything falls, for all the tiles of a frame. */
struct plan {
	struct rect items[SCENE_ITEMS_MAX];
	int board_index;
	struct board_plan board;
};

static void paint_item(const struct canvas *canvas, const struct scene *scene,
		       const struct item *item, const struct plan *plan)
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
	case ITEM_PIPS:
		paint_pips(canvas, &scene->view, item);
		break;
	case ITEM_BAR:
		paint_bar(canvas, &scene->view, item);
		break;
	case ITEM_PICTURE:
		canvas_picture(canvas, view_layout_to_upright(&scene->view, item->box),
			       scene->picture);
		break;
	case ITEM_BOARD:
		board_paint(canvas, scene, item, &plan->board);
		break;
	}
}

static void paint_tile(struct painter *painter, const struct scene *scene, const struct plan *plan,
		       struct rect tile)
{
	struct canvas canvas = {painter->tile, tile, tile, &painter->masks, scene->theme->palette};
	/* In most frames of play, the board hides all that lies under it. */
	bool is_hidden = rect_holds(plan->board.opaque, tile);
	if (!is_hidden)
		paint_page(&canvas, scene);
	for (int i = is_hidden ? plan->board_index : 0; i < scene->count; i++) {
		struct canvas clipped = canvas_clipped(&canvas, plan->items[i]);
		if (!rect_is_empty(clipped.clip))
			paint_item(&clipped, scene, &scene->items[i], plan);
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
	struct plan plan;
	plan.board_index = 0;
	plan.board.opaque = (struct rect){0};
	for (int i = 0; i < scene->count; i++) {
		plan.items[i] = place_item(scene, &scene->items[i]);
		if (scene->items[i].kind == ITEM_BOARD) {
			plan.board_index = i;
			board_plan(&plan.board, scene, &scene->items[i]);
		}
	}

	for (int i = 0; i < damage->count; i++) {
		struct rect area = view_panel_to_upright(&scene->view, damage->rects[i]);
		struct point size = tile_size(area, scene->view.rotation);
		for (int y = area.y; y < area.y + area.h; y += size.y) {
			for (int x = area.x; x < area.x + area.w; x += size.x) {
				struct rect tile = rect_intersection(
					(struct rect){x, y, size.x, size.y}, area);
				paint_tile(painter, scene, &plan, tile);
				copy_out(painter->tile, tile, &scene->view, surface);
			}
		}
	}
}
