#ifndef KMSNAKE_BASE_EXIT_STATUS_H
#define KMSNAKE_BASE_EXIT_STATUS_H

#include <stdbool.h>

enum exit_status {
	STATUS_NONE = -1, /* no exit: the program goes on */
	STATUS_FINE,
	STATUS_FAILURE,
	STATUS_USAGE,
	STATUS_OPERATOR_EXIT, /* the unit does not restart it */
	STATUS_SHUT_DOWN,     /* the unit powers the machine off */
	STATUS_REBOOT,
};

/* Which of the operator's exits lead anywhere on this machine. */
struct exits {
	bool power; /* STATUS_SHUT_DOWN and STATUS_REBOOT */
	bool login; /* STATUS_OPERATOR_EXIT */
};

#endif
