#include "kmsnake/ui/screen.h"
#include "kmsnake/ui/stage.h"
#include "kmsnake/ui/status.h"

static void draw(const struct ui *ui, const struct model *model, const struct layout *layout,
		 const struct menu *menu)
{
	(void)ui, (void)menu;
	struct layout unpressed = *layout;
	unpressed.pointer = false;
	struct stage stage = stage_for_play(&unpressed, false);
	draw_run(layout, stage.board, model, &model->demo);
	if (stage.rest.h < 2 * layout_line(layout, TEXT_BODY)) {
		draw_invitation(layout, rect_union(stage.figures[0], stage.figures[1]), model);
		return;
	}
	draw_figure(layout, stage.figures[0], layout_word(layout, WORD_DEMO),
		    game_score(&model->demo.game), COLOUR_DARK);
	draw_figure(layout, stage.figures[1], layout_word(layout, WORD_BEST), model_best(model),
		    COLOUR_INK);
	draw_invitation(layout, stage.rest, model);
}

const struct screen screen_demo = {.name = "demo", .draw = draw};
