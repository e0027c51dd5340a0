/* A test pattern: the edges, the primaries, and a disc that is round if the pixels are square. */

#include "ui/widgets/page.h"

static struct request take_input(const struct context *context, const struct input *input)
{
	(void)context;
	return input_accepts(input) || input->kind == INPUT_TAP
		       ? request_return(SCREEN_PICTURE_SETTINGS)
		       : request_of(REQUEST_NONE);
}

static void fill(const struct layout *layout, struct rect box, enum colour colour)
{
	scene_add(layout->scene, ITEM_PLATE, box, colour);
}

static void draw_edges(const struct layout *layout, struct rect screen)
{
	int thickness = layout_frame(layout);
	fill(layout, screen, COLOUR_WHITE);
	struct rect inside = rect_inset(screen, thickness, thickness);
	fill(layout, inside, COLOUR_BLACK);
	struct point size = {layout_across(layout, 18), layout_down(layout, 18)};
	for (enum direction edge = 0; edge < DIRECTION_COUNT; edge++) {
		struct rect box = rect_centred(inside, size.x, size.y);
		struct point at =
			point_moved((struct point){box.x, box.y}, edge,
				    direction_is_horizontal(edge) ? (inside.w - size.x) / 2
								  : (inside.h - size.y) / 2);
		draw_marker(layout, (struct rect){at.x, at.y, size.x, size.y}, (enum marker)edge,
			    style_of(TEXT_HEADING, COLOUR_WHITE));
	}
}

static void draw(const struct context *context, const struct layout *layout)
{
	static const enum colour bars[] = {COLOUR_RED, COLOUR_GREEN, COLOUR_BLUE, COLOUR_GREY,
					   COLOUR_WHITE};
	struct rect screen = {0, 0, context->model->view.layout.x, context->model->view.layout.y};
	layout->scene->background = COLOUR_BLACK;
	layout->scene->ruling = 0;
	draw_edges(layout, screen);

	struct rect area = rect_inset(screen, layout_across(layout, 25), layout_down(layout, 25));
	struct rect row = cut_top(&area, area.h / 3, layout->gap.y);
	for (int i = 0; i < COUNT_OF(bars); i++)
		fill(layout, share_across(row, i, COUNT_OF(bars), 0), bars[i]);
	draw_paragraph(layout, cut_bottom(&area, 2 * layout_line(layout, TEXT_BODY), layout->gap.y),
		       layout_word(layout, WORD_PATTERN_EDGES), style_of(TEXT_BODY, COLOUR_WHITE));
	draw_disc(layout, area, min_int(area.w, area.h), COLOUR_GREY, "");
}

const struct screen screen_pattern = {
	.parent = SCREEN_PICTURE_SETTINGS,
	.input = take_input,
	.draw = draw,
};
