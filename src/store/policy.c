#include "kmsnake/store/policy.h"

enum menu_access policy_menu_access(struct access_facts facts)
{
	enum pin_state pin = facts.configured_pin ? facts.configured_pin : facts.saved_pin;
	if (pin == PIN_OFF)
		return ACCESS_BY_SERVICE_KEY;
	if (pin == PIN_SET)
		return ACCESS_BY_PIN;
	if (pin == PIN_LOST || pin == PIN_UNREADABLE)
		return ACCESS_LOCKED_BY_LOSS;
	if (facts.configuration_is_faulty)
		return ACCESS_LOCKED_BY_FAULT;
	if (facts.takes_money)
		return ACCESS_LOCKED_BY_MONEY;
	if (facts.unguarded_ms >= UNGUARDED_LIMIT_MS)
		return ACCESS_LOCKED_BY_AGE;
	if (facts.since_boot_ms >= OWNER_PRESENT_MS)
		return ACCESS_LOCKED_UNTIL_RESTART;
	return ACCESS_BY_CHOOSING_PIN;
}

static enum pin_state saved_pin(const struct settings *settings)
{
	return (enum pin_state)settings->layers[ORIGIN_STATE].values[SETTING_OPERATOR_PIN].number;
}

struct access_facts policy_access_facts(const struct settings *settings,
					const struct records *records, int64_t since_boot_ms)
{
	bool is_configured = settings_is_locked(settings, SETTING_OPERATOR_PIN);
	int pin = is_configured ? settings_number(settings, SETTING_OPERATOR_PIN) : PIN_UNSET;
	return (struct access_facts){
		.configured_pin = (enum pin_state)pin,
		.saved_pin = saved_pin(settings),
		.configuration_is_faulty = settings->layers[ORIGIN_FILE].has_fault,
		.takes_money = settings_number(settings, SETTING_COINS_PER_GAME) > 0 &&
			       settings_know_coin(settings),
		.unguarded_ms = records->unguarded_ms,
		.since_boot_ms = since_boot_ms,
	};
}

bool policy_doubts_price(const struct settings *settings, const struct records *records)
{
	const struct settings_layer *file = &settings->layers[ORIGIN_FILE];
	enum origin origin = settings_origin(settings, SETTING_COINS_PER_GAME);
	if (!settings_number(settings, SETTING_KIOSK) || origin == ORIGIN_COMMAND_LINE)
		return false;
	if (file->has_faulty_price)
		return true;
	/* The price may have stood in what could not be read. */
	bool may_have_missed_it = file->has_fault || records->unseen_loss == LOSS_TOTAL ||
				  saved_pin(settings) == PIN_UNREADABLE;
	return origin == ORIGIN_DEFAULT && may_have_missed_it &&
	       (records_coins_ever(records) > 0 || settings_know_coin(settings));
}
