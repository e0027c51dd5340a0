#include "ui/widgets/draw.h"

struct item *draw_plate(const struct layout *layout, struct rect box, enum colour colour,
			int target)
{
	struct item *item =
		scene_add(layout->scene, target ? ITEM_BUTTON : ITEM_PLATE, box, colour);
	item->target = target;
	if (layout->cells)
		return item;
	item->size = min_int(min_int(box.w, box.h) / 4, layout_down(layout, 6));
	if (target && (colour == COLOUR_BUTTON || colour == COLOUR_SELECTED))
		item->shadow = max_int(1, layout_shadow(layout) * 3 / 4);
	return item;
}

void draw_marker(const struct layout *layout, struct rect box, enum marker marker,
		 struct text_style style)
{
	int side = clamp_int(layout_down(layout, (int)style.size), 1, min_int(box.w, box.h));
	if (layout->cells)
		side = 1;
	scene_add(layout->scene, ITEM_MARKER, rect_centred(box, side, side), style.colour)->marker =
		marker;
}

struct rect disc_box(const struct layout *layout, struct rect box, int width)
{
	return layout->cells ? rect_centred(box, 9, 5) : rect_centred(box, width, width);
}

void draw_disc(const struct layout *layout, struct rect box, int width, enum colour colour,
	       const char *text)
{
	if (layout->cells && !text[0])
		return;
	box = disc_box(layout, box, width);
	draw_plate(layout, box, colour, 0)->size = layout->cells ? 0 : width / 2;
	draw_text(layout, box, text, style_of(TEXT_LOGO, COLOUR_ON_BUTTON));
}

/* A terminal's painter marks only a button as selected. */
void draw_highlight(const struct layout *layout, struct rect row, int target)
{
	draw_plate(layout, row, COLOUR_SELECTED, layout->cells ? target : 0)->flags = ITEM_SELECTED;
}

void draw_dots(const struct layout *layout, struct rect row, int entered, int places)
{
	int count = max_int(places, entered);
	row = layout_column(layout, row, 15 * count);
	for (int i = 0; i < count; i++)
		draw_marker(layout, share_across(row, i, count, 0),
			    i < entered || !layout->cells ? MARKER_DOT : MARKER_STEM,
			    style_of(TEXT_BODY, i < entered ? COLOUR_TEXT : COLOUR_TRACE));
}

static void add_gauge(const struct layout *layout, enum item_kind kind, struct rect box, int filled,
		      int whole, enum colour colour)
{
	struct item *item = scene_add(layout->scene, kind, box, colour);
	item->filled = clamp_int(filled, 0, whole);
	item->size = whole;
}

void draw_pips(const struct layout *layout, struct rect row, int filled, int places,
	       enum colour colour)
{
	int pitch = clamp_int(row.w / places, 1, layout_across(layout, places > 5 ? 7 : 13));
	int height = layout->cells ? 1 : clamp_int(pitch * 7 / 10, 1, row.h);
	add_gauge(layout, ITEM_PIPS, rect_centred(row, pitch * places, height), filled, places,
		  colour);
}

void draw_bar(const struct layout *layout, struct rect row, int filled, int whole,
	      enum colour colour)
{
	struct rect box = layout_column(layout, row, 70);
	box = rect_centred(box, box.w, clamp_int(layout_down(layout, 4), 1, box.h));
	add_gauge(layout, ITEM_BAR, box, filled, whole, colour);
}

/* A line inside the edge of a selected button. Returns the room that it leaves. */
static struct rect draw_ring(const struct layout *layout, struct rect box)
{
	int line = max_int(1, layout->em.y / 16);
	draw_plate(layout, rect_inset(box, line, line), COLOUR_ON_BUTTON, 0)->size -= line;
	box = rect_inset(box, 2 * line, 2 * line);
	draw_plate(layout, box, COLOUR_SELECTED, 0)->size -= 2 * line;
	return box;
}

void draw_button(const struct layout *layout, struct rect box, const char *label, int target,
		 bool selected)
{
	draw_plate(layout, box, selected ? COLOUR_SELECTED : COLOUR_BUTTON, target)->flags =
		selected ? ITEM_SELECTED : 0;
	enum colour ink = selected ? COLOUR_ON_BUTTON : COLOUR_BUTTON_TEXT;
	bool tall = !layout->cells && box.h >= layout_down(layout, 27);
	struct text_style style = style_of(tall ? TEXT_LARGE : TEXT_BODY, ink);
	struct rect inside = rect_inset(box, layout->cells ? 1 : layout->gap.x / 2, 0);

	/* A selection is never told by its colour alone. A terminal's painter marks it itself. */
	int flank = layout_across(layout, 16);
	if (selected && !layout->cells) {
		if (text_width(layout, label, style.size) + 2 * flank <= inside.w)
			draw_marker(layout, (struct rect){inside.x, box.y, flank, box.h},
				    MARKER_RIGHT, style_of(TEXT_BODY, ink));
		else
			inside = rect_intersection(inside, draw_ring(layout, box));
	}
	if (text_width(layout, label, TEXT_SMALL) <= inside.w)
		draw_text(layout, inside, label, style);
	else
		draw_paragraph(layout, inside, label, style_of(TEXT_BODY, ink));
}

void draw_marker_button(const struct layout *layout, struct rect box, enum marker marker,
			int target)
{
	draw_plate(layout, box, COLOUR_BUTTON, target);
	struct rect inside = layout->cells ? box : rect_inset(box, box.w / 4, box.h / 4);
	draw_marker(layout, inside, marker, style_of(TEXT_HEADING, COLOUR_BUTTON_TEXT));
}

static int rows_of(const struct key_grid *grid)
{
	return (grid->count + grid->columns - 1) / grid->columns;
}

/* Keys close up before they get too small to touch. */
static int key_gap(const struct layout *layout, int room, int count, int usual)
{
	return clamp_int((room - count * layout->touch) / (count - 1), 1, usual);
}

bool key_grid_fits(const struct layout *layout, struct rect area, const struct key_grid *grid)
{
	return area.w >= grid->columns * (layout->touch + 1) &&
	       area.h >= rows_of(grid) * (layout->touch + 1);
}

void draw_key_grid(const struct layout *layout, struct rect area, const struct key_grid *grid)
{
	int rows = rows_of(grid);
	int tallest = layout->cells ? 1 : max_int(layout->touch, layout_down(layout, 32));
	area = middle_row(area, rows * (tallest + layout->gap.y) - layout->gap.y);
	int across = key_gap(layout, area.w, grid->columns, layout->gap.x);
	int down = key_gap(layout, area.h, rows, layout->gap.y);
	for (int i = 0; i < grid->count; i++) {
		struct rect row = share_down(area, i / grid->columns, rows, down);
		draw_button(layout, share_across(row, i % grid->columns, grid->columns, across),
			    grid->labels[i], i + 1, grid->focus == i + 1);
	}
}
