#include "ui/operator/status_page.h"
#include "ui/widgets/hints.h"
#include "ui/widgets/page.h"

static void list_exits(const struct model *model, struct menu *menu)
{
	if (model->exits.power) {
		menu_add(menu, ENTRY_HALF, WORD_SHUT_DOWN,
			 request_confirm((struct task){.kind = TASK_SHUT_DOWN}));
		menu_add(menu, ENTRY_HALF, WORD_REBOOT,
			 request_confirm((struct task){.kind = TASK_REBOOT}));
	}
	const int *plugged = model->plugged.count;
	if (model->exits.login && (plugged[DEVICE_KEYBOARD] || plugged[DEVICE_TERMINAL]))
		menu_add(menu, ENTRY_BUTTON, WORD_EXIT_TO_LOGIN, request_show(SCREEN_EXIT));
}

static void list(const struct context *context, struct menu *menu)
{
	const struct model *model = context->model;
	int faults = status_page_count_faults(model);
	menu_add(menu, ENTRY_FACT, WORD_HEALTH, request_show(SCREEN_STATUS))->value =
		phrase_counting(menu->language, faults ? WORD_FAULTS : WORD_NO_FAULTS, faults);
	menu_add(menu, ENTRY_HALF, WORD_GAME, request_show(SCREEN_GAME_SETTINGS));
	menu_add(menu, ENTRY_HALF, WORD_MACHINE, request_show(SCREEN_MACHINE_SETTINGS));
	menu_add(menu, ENTRY_HALF, WORD_CONTROLS, request_show(SCREEN_CONTROL_SETTINGS));
	menu_add(menu, ENTRY_HALF, WORD_PICTURE, request_show(SCREEN_PICTURE_SETTINGS));
	menu_add(menu, ENTRY_HALF, WORD_BOOKKEEPING, request_show(SCREEN_BOOKS));
	menu_add(menu, ENTRY_HALF, WORD_HOUSEKEEPING, request_show(SCREEN_HOUSEKEEPING));
	if (model->offers_stick) {
		menu_add(menu, ENTRY_BUTTON, WORD_SAVE_TO_STICK,
			 (struct request){REQUEST_TASK, .task.kind = TASK_SAVE_BACKUP});
		menu_add(menu, ENTRY_BUTTON, WORD_RESTORE_FROM_STICK,
			 (struct request){REQUEST_TASK, .task.kind = TASK_LIST_BACKUPS});
	}
	if (model_is_kiosk(model))
		list_exits(model, menu);
	menu_add(menu, ENTRY_BUTTON, WORD_CLOSE, request_return(SCREEN_TITLE));
	for (int i = 0; model->storage != STORAGE_FINE && i < menu->count; i++)
		menu->entries[i].note = hint_storage(model->storage);
}

static void draw(const struct context *context, const struct layout *layout)
{
	page_draw_menu(context, layout,
		       model_is_kiosk(context->model) ? WORD_OPERATOR : WORD_SETTINGS);
}

const struct screen screen_operator_menu = {.parent = SCREEN_TITLE, .list = list, .draw = draw};
