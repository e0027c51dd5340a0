#include "ui/widgets/playfield.h"

#include "kmsnake/ui/ui.h"
#include "ui/widgets/board_layout.h"
#include "ui/widgets/hints.h"
#include "ui/widgets/hud.h"
#include "ui/widgets/rivals.h"

#define TARGET_PAUSE 1

struct request playfield_take_pause(const struct context *context, const struct input *input)
{
	(void)context;
	bool pauses = input_is_press_of(input, ACTION_PAUSE) ||
		      input_is_press_of(input, ACTION_START) || input_taps(input, TARGET_PAUSE);
	return request_if(pauses, REQUEST_PAUSE);
}

static void draw_dpad(const struct layout *layout, struct rect area)
{
	int gap = layout->gap.x / 2;
	int key = min_int((min_int(area.w, area.h) - 2 * gap) / 3,
			  max_int(layout_down(layout, 42), 2 * layout->touch));
	struct point middle = rect_centre(area);
	for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
		struct point at = point_moved(middle, direction, key + gap);
		draw_marker_button(layout, (struct rect){at.x - key / 2, at.y - key / 2, key, key},
				   (enum marker)direction, TARGET_DPAD + (int)direction);
	}
}

static void draw_pause_button(const struct layout *layout, struct rect room)
{
	struct rect box = rect_centred(layout_column(layout, room, 100),
				       min_int(room.w, layout_across(layout, 100)),
				       min_int(room.h, layout_button(layout)));
	const char *label = layout_word(layout, WORD_PAUSE);
	if (text_width(layout, label, TEXT_BODY) + layout->gap.x <= box.w)
		draw_button(layout, box, label, TARGET_PAUSE, false);
	else
		draw_marker_button(layout, box, MARKER_PAUSE, TARGET_PAUSE);
}

/* Takes a row off the top of the D-pad's room, if the keys stay large enough. */
static struct rect cut_above_dpad(const struct layout *layout, struct rect *dpad)
{
	int line = layout_line(layout, TEXT_SMALL);
	int spare = dpad->h - line - 3 * layout->touch - layout->gap.x;
	return spare < 0 ? (struct rect){0} : cut_top(dpad, line, min_int(spare, layout->gap.y));
}

/* The round's clock goes in `room`, or failing that in a sliver of the figures' own. */
static void draw_match(const struct layout *layout, const struct board_layout *boxes,
		       struct rect room, const struct model *model)
{
	struct rect sides[PLAYERS_MAX] = {boxes->figures[0], boxes->figures[1]};
	int line = layout_line(layout, TEXT_SMALL);
	if (!rect_is_empty(boxes->aside)) {
		struct rect clock = cut_bottom(&room, 2 * line, layout->gap.y);
		sides[0].h = sides[1].h = room.y + room.h - sides[0].y;
		room = clock;
	} else if (room.h < line) {
		int sliver = layout_down(layout, 3);
		room = cut_bottom(&sides[1], sliver, 0);
		if (sides[0].y == sides[1].y)
			room = rect_union(room, cut_bottom(&sides[0], sliver, 0));
	}
	rivals_draw(layout, sides, model);
	rivals_draw_clock(layout, room, model);
}

struct rect playfield_draw(const struct layout *layout, const struct model *model)
{
	struct board_layout boxes = board_layout_for_play(layout, model_takes_coins(model));
	struct board_controls controls = board_layout_controls(layout, &boxes, model);
	struct rect board = draw_run(layout, boxes.board, model, &model->current.run);
	enum word how_to_pause =
		model->current.pauses_left ? hint_controls(model)->pause : WORD_NONE;
	struct phrase status = hint_credits(model);
	struct rect progress = controls.spare;

	if (!rect_is_empty(boxes.aside)) {
		progress = boxes.aside;
		draw_paragraph(
			layout, cut_bottom(&progress, 3 * layout_line(layout, TEXT_SMALL), 0),
			layout_word(layout, how_to_pause), style_of(TEXT_SMALL, COLOUR_TEXT_SOFT));
	} else if (!status.text[0] && !layout->pointer && boxes.rest.h) {
		status = phrase_of_word(layout->language, how_to_pause);
	}
	if (!rect_is_empty(controls.dpad)) {
		progress = cut_above_dpad(layout, &controls.dpad);
		draw_dpad(layout, controls.dpad);
	}
	if (layout->pointer)
		draw_pause_button(layout, controls.pause);
	if (!rect_is_empty(controls.status))
		draw_hint(layout, controls.status, model, status.text);
	struct rect other_side = rect_is_empty(boxes.aside) ? (struct rect){0} : controls.spare;
	if (model_is_match(model))
		draw_match(layout, &boxes, progress, model);
	else
		hud_draw_game(layout, boxes.figures, progress, other_side, model);
	return board;
}
