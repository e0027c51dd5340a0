#ifndef KMSNAKE_BASE_EXIT_STATUS_H
#define KMSNAKE_BASE_EXIT_STATUS_H

enum exit_status {
	STATUS_NONE = -1, /* no exit: the program goes on */
	STATUS_FINE,
	STATUS_FAILURE,
	STATUS_USAGE,
	STATUS_OPERATOR_EXIT, /* the unit does not restart it */
};

#endif
