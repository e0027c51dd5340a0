/* The four pages of settings, whose rows come from the settings table. */

#include "ui/widgets/page.h"
#include "ui/widgets/setting_entry.h"

static bool has_effect(const struct model *model, enum setting setting)
{
	if (setting == SETTING_OUTPUT)
		return model->display.outputs.count > 1 ||
		       settings_get(&model->settings, setting)->text[0];
	return setting != SETTING_BRIGHTNESS || model->display.dims;
}

static void list_settings(const struct model *model, struct menu *menu, enum setting_page page)
{
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
		if (setting_page(setting) == page && has_effect(model, setting))
			setting_entry_lock(setting_entry_add(menu, model, setting, REQUEST_SET),
					   model);
}

static void list_game(const struct context *context, struct menu *menu)
{
	list_settings(context->model, menu, SETTING_PAGE_GAME);
	menu_add_back(menu, ENTRY_HALF);
}

static void list_machine(const struct context *context, struct menu *menu)
{
	list_settings(context->model, menu, SETTING_PAGE_MACHINE);
	menu_add(menu, ENTRY_HALF, WORD_SET_UP_COIN, request_show(SCREEN_TEACH_COIN))->note =
		WORD_ABOUT_SET_UP_COIN;
	menu_add_back(menu, ENTRY_HALF);
}

static void list_controls(const struct context *context, struct menu *menu)
{
	const struct model *model = context->model;
	struct request calibrate = request_edit(SCREEN_CALIBRATE, SETTING_TOUCH_MATRIX);
	list_settings(model, menu, SETTING_PAGE_CONTROLS);
	menu_add(menu, ENTRY_BUTTON, WORD_SET_UP_PANEL, request_show(SCREEN_TEACH_PANEL))->note =
		WORD_ABOUT_SET_UP_PANEL;
	menu_add(menu, ENTRY_BUTTON, WORD_SWITCH_TEST, request_show(SCREEN_SWITCH_TEST));
	menu_add(menu, ENTRY_BUTTON, WORD_BINDINGS, request_show(SCREEN_BINDINGS));
	if (model->plugged.count[DEVICE_TOUCHSCREEN])
		setting_entry_lock(menu_add(menu, ENTRY_BUTTON, WORD_CALIBRATE, calibrate), model);
	menu_add_back(menu, ENTRY_HALF);
}

static void list_picture(const struct context *context, struct menu *menu)
{
	list_settings(context->model, menu, SETTING_PAGE_PICTURE);
	menu_add(menu, ENTRY_HALF, WORD_TEST_PATTERN, request_show(SCREEN_PATTERN));
	menu_add(menu, ENTRY_HALF, WORD_TEST_TONE, request_of(REQUEST_TONE));
	menu_add_back(menu, ENTRY_BUTTON);
}

const struct screen screen_game_settings = {
	.parent = SCREEN_OPERATOR, .heading = WORD_GAME, .list = list_game};
const struct screen screen_machine_settings = {
	.parent = SCREEN_OPERATOR, .heading = WORD_MACHINE, .list = list_machine};
const struct screen screen_control_settings = {
	.parent = SCREEN_OPERATOR, .heading = WORD_CONTROLS, .list = list_controls};
const struct screen screen_picture_settings = {
	.parent = SCREEN_OPERATOR, .heading = WORD_PICTURE, .list = list_picture};
