#ifndef KMSNAKE_STORE_POLICY_H
#define KMSNAKE_STORE_POLICY_H

/* The two rules by which a kiosk fails closed: who may open the operator's menu, and when the price
 * cannot be trusted. docs/operator.md gives both as tables. */

#include "kmsnake/store/records.h"
#include "kmsnake/store/settings.h"

/* For this long after a boot, the owner is taken to be standing at the machine. */
#define OWNER_PRESENT_MS (2 * MINUTE_MS)
#define UNGUARDED_LIMIT_MS (12 * HOUR_MS)

struct access_facts {
	enum pin_state configured_pin; /* by a file or the command line */
	enum pin_state saved_pin;
	bool configuration_is_faulty;
	bool takes_money; /* it has a price, and knows its coin */
	int64_t unguarded_ms;
	int64_t since_boot_ms;
};

enum menu_access {
	ACCESS_BY_SERVICE_KEY,
	ACCESS_BY_PIN,
	ACCESS_LOCKED_BY_LOSS,
	ACCESS_LOCKED_BY_FAULT,
	ACCESS_LOCKED_BY_MONEY,
	ACCESS_LOCKED_BY_AGE,
	ACCESS_LOCKED_UNTIL_RESTART,
	ACCESS_BY_CHOOSING_PIN,
};

enum menu_access policy_menu_access(struct access_facts facts);

struct access_facts policy_access_facts(const struct settings *settings,
					const struct records *records, int64_t since_boot_ms);

/* The owner of this kiosk may have meant to charge, but the game cannot tell how much. */
bool policy_doubts_price(const struct settings *settings, const struct records *records);

#endif
