#include "ui/screen.h"
#include "ui/widgets/board_layout.h"
#include "ui/widgets/status.h"

static void draw(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	struct layout unpressed = *layout;
	unpressed.pointer = false;
	struct board_layout boxes = board_layout_for_play(&unpressed, false);
	draw_run(layout, boxes.board, model, &model->demo);
	if (boxes.rest.h < 2 * layout_line(layout, TEXT_BODY)) {
		draw_invitation(layout, rect_union(boxes.figures[0], boxes.figures[1]), model);
		return;
	}
	draw_figure(layout, boxes.figures[0], layout_word(layout, WORD_DEMO),
		    game_score(&model->demo.game), COLOUR_TEXT);
	draw_figure(layout, boxes.figures[1], layout_word(layout, WORD_BEST), model_best(model),
		    COLOUR_TEXT_SOFT);
	draw_invitation(layout, boxes.rest, model);
}

const struct screen screen_demo = {.draw = draw};
