#include "piece_painter.h"

#include <stdio.h>

static const struct point middle = {0, 0};

static void paint_apple(const struct canvas *canvas, struct rect box)
{
	canvas_marker(canvas, place_part(box, (struct point){9, -33}, 34), MARKER_STEM,
		      COLOUR_BODY);
	struct rect fruit = place_part(box, (struct point){0, 9}, 76);
	canvas_disc(canvas, fruit, COLOUR_FOOD);
	if (fruit.w >= 12)
		canvas_disc(canvas, place_part(fruit, (struct point){-19, -19}, 19), COLOUR_SHINE);
}

static void paint_head(const struct canvas *canvas, struct rect box, const struct piece *head)
{
	bool is_wide_eyed = head->eyes == EYES_WIDE;
	int forward = is_wide_eyed ? 8 : 14;
	int apart = is_wide_eyed ? 24 : 21;
	if (head->is_gaping) {
		canvas_marker(canvas, box, MARKER_JAWS + (int)head->look, head->colour);
		forward = -8;
		apart = 25;
	} else {
		canvas_disc(canvas, box, head->colour);
	}
	for (int side = -1; side <= 1; side += 2) {
		struct point offset = point_moved(middle, head->look, forward);
		offset = point_moved(offset, (head->look + 1) % DIRECTION_COUNT, apart * side);
		struct rect eye = place_part(box, offset, is_wide_eyed ? 48 : 34);
		if (head->eyes == EYES_CROSSED) {
			canvas_marker(canvas, eye, MARKER_CROSS, COLOUR_EYE);
			continue;
		}
		canvas_disc(canvas, eye, COLOUR_EYE);
		canvas_disc(canvas,
			    is_wide_eyed ? place_part(eye, middle, 28)
					 : place_part(eye, point_moved(middle, head->look, 18), 50),
			    COLOUR_PUPIL);
	}
}

static void paint_limb(const struct canvas *canvas, const struct board_place *place,
		       const struct piece *limb, struct rect start, struct point shift)
{
	struct point from = place_girth(place, limb->size);
	struct point to = place_girth(place, limb->end_size);
	if (limb->is_rounded)
		canvas_disc(canvas, rect_inset(start, from.x, from.y), limb->colour);
	struct rect box = rect_shifted(place_limb(place, limb), shift);
	bool is_level = direction_is_horizontal(limb->way);
	canvas_wedge(canvas, box, limb->way, is_level ? from.y : from.x, is_level ? to.y : to.x,
		     limb->colour);
}

static void paint_points(const struct canvas *canvas, struct rect box, const struct piece *piece)
{
	char text[16];
	snprintf(text, sizeof text, "+%d", piece->points);
	struct point em = {box.w * 52 / 100, box.h * 52 / 100};
	int width = font_text_advance(&canvas->masks->font, FACE_PLAIN, text) * em.x / FONT_EM;
	struct canvas own = canvas_clipped(canvas, box);
	canvas_text(&own, (struct point){box.x + (box.w - width) / 2, box.y + box.h * 7 / 10}, em,
		    FACE_PLAIN, text, piece->colour);
}

/* A marker on a disc. */
static void paint_badge(const struct canvas *canvas, struct rect box, enum marker marker,
			enum colour colour)
{
	canvas_disc(canvas, box, colour);
	canvas_marker(canvas, place_part(box, middle, 56), marker, COLOUR_ON_BUTTON);
}

void piece_paint(const struct canvas *canvas, const struct board_place *place,
		 const struct piece *piece, struct point shift)
{
	struct rect box =
		rect_shifted(piece->kind == PIECE_LIMB
				     ? place_cell(place, piece->cell, piece->way, piece->offset)
				     : place_sprite(place, piece),
			     shift);
	switch (piece->kind) {
	case PIECE_APPLE:
		paint_apple(canvas, box);
		break;
	case PIECE_LIMB:
		paint_limb(canvas, place, piece, box, shift);
		break;
	case PIECE_CRUMB:
	case PIECE_DISC:
		canvas_disc(canvas, box, piece->colour);
		break;
	case PIECE_HEAD:
		paint_head(canvas, box, piece);
		break;
	case PIECE_POINTS:
		paint_points(canvas, box, piece);
		break;
	case PIECE_ARROW:
		paint_badge(canvas, box, (enum marker)piece->way, piece->colour);
		break;
	case PIECE_TICK:
	case PIECE_CRASH:
		paint_badge(canvas, box, piece->kind == PIECE_TICK ? MARKER_TICK : MARKER_CROSS,
			    piece->colour);
		break;
	case PIECE_CROSS:
		canvas_marker(canvas, box, MARKER_CROSS, piece->colour);
		break;
	case PIECE_CROWN:
		canvas_marker(canvas, box, MARKER_CROWN_RIM, COLOUR_CROWN_RIM);
		canvas_marker(canvas, box, MARKER_CROWN, piece->colour);
		break;
	}
}
