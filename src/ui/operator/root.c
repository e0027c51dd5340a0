#include "ui/widgets/page.h"
#include "ui/widgets/status.h"

static void list(const struct ui *ui, const struct model *model, struct menu *menu)
{
	(void)ui;
	menu_add(menu, SCREEN_GAME_SETTINGS, ENTRY_HALF, WORD_GAME);
	menu_add(menu, SCREEN_MACHINE_SETTINGS, ENTRY_HALF, WORD_MACHINE);
	menu_add(menu, SCREEN_CONTROL_SETTINGS, ENTRY_HALF, WORD_CONTROLS);
	menu_add(menu, SCREEN_PICTURE_SETTINGS, ENTRY_HALF, WORD_PICTURE);
	menu_add(menu, SCREEN_BOOKS, ENTRY_HALF, WORD_BOOKKEEPING);
	menu_add(menu, SCREEN_HOUSEKEEPING, ENTRY_HALF, WORD_HOUSEKEEPING);
	if (model_is_kiosk(model))
		menu_add(menu, SCREEN_EXIT, ENTRY_BUTTON, WORD_EXIT_TO_LOGIN);
	menu_add(menu, ENTRY_BACK, ENTRY_BUTTON, WORD_CLOSE);
	for (int i = 0; model->storage != STORAGE_FINE && i < menu->count; i++)
		menu->entries[i].note = status_storage(model->storage);
}

static void draw(const struct ui *ui, const struct model *model, const struct layout *layout,
		 const struct menu *menu)
{
	page_draw_menu(ui, model, layout, menu,
		       model_is_kiosk(model) ? WORD_OPERATOR : WORD_SETTINGS);
}

const struct screen screen_operator = {
	OPERATOR_PAGE(SCREEN_TITLE),
	.menu = list,
	.draw = draw,
};
